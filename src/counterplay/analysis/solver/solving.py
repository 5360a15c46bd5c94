"""From a duel to its solution, in this process, whose rules must be uncompiled."""

from time import perf_counter

from counterplay.analysis.forecast import gc_paused
from counterplay.analysis.solver.cases import cases
from counterplay.analysis.solver.duel import Duel, OnProgress
from counterplay.analysis.solver.graph import START, Graph
from counterplay.analysis.solver.plans import plans
from counterplay.analysis.solver.solution import Solution
from counterplay.analysis.solver.transitions import DRAW, Transitions
from counterplay.analysis.solver.values import Values
from counterplay.engine.dice.distribution import clamp_chance


def solve_here(duel: Duel, on_progress: OnProgress | None) -> Solution:
    began = perf_counter()
    with gc_paused():
        graph = Graph(Transitions(duel), duel.max_states, on_progress)
    values = Values(graph)
    found = values.chances[START].clip(0.0, 1.0).tolist()
    possible = [ending for ending, chance in enumerate(found) if chance]
    chances = [clamp_chance(possible == [ending], chance) for ending, chance in enumerate(found)]
    return Solution(
        win=dict(zip(duel.encounter.sides, chances[:DRAW], strict=True)),
        draw=chances[DRAW],
        playing=duel.playing(),
        best=duel.best,
        plans=plans(cases(graph, values)) if graph.decisions else (),
        states=len(graph),
        seconds=perf_counter() - began,
    )
