"""A sample of a solved duel's decisions, described by what a player can see at each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from counterplay.analysis.solver.graph import ENDINGS, Graph
from counterplay.analysis.solver.transitions import DRAW
from counterplay.analysis.solver.values import Values
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.gauges import HARM, HEALTH
from counterplay.engine.questions import DEFENSE
from counterplay.engine.reactions.windows import NO_REACTION, Offer

SAMPLE = 3000


@dataclass(frozen=True)
class Case:
    """`losses` is the chance to win that each reply gives up, over all such cases in a fight."""

    fighter: str
    occasion: str
    declining: str
    facts: dict[str, float]
    losses: dict[str, float]
    costly: frozenset[str]
    """The replies that cost an attack."""


def cases(graph: Graph, values: Values) -> Iterator[Case]:
    """Sampled by how much is at stake, so that rare but grave decisions are among them."""
    visits, nodes = values.visits(), list(graph.decisions)

    def worths(node: int) -> list[float]:
        return [values.chances[target, graph.choosers[node]] for target, _ in graph.edges(node)]

    spreads = np.array([max(each) - min(each) for each in map(worths, nodes)])
    stakes = np.cumsum(visits[nodes] * spreads)
    if not nodes or stakes[-1] <= 0:
        return
    share = stakes[-1] / SAMPLE
    places = np.searchsorted(stakes, (np.arange(SAMPLE) + 0.5) * share)
    expected = _ExpectedDamage(graph)
    for place, times in zip(*np.unique(places, return_counts=True), strict=True):
        node, weight = nodes[place], times * share / spreads[place]
        worth = worths(node)
        yield _case(graph, expected, node, [weight * (max(worth) - each) for each in worth])


def _case(graph: Graph, expected: "_ExpectedDamage", node: int, losses: list[float]) -> Case:
    decision = graph.decisions[node]
    own, foes = (expected.damage(node, side) for side in (decision.side, 1 - decision.side))
    with graph.transitions.offer_at(decision, graph.states[node]) as offer:
        fight, who = offer.fight, offer.who
        foe = next(each for each in who.rivals if not each.reserve)
        labels = {option.value: option.label for option in offer.options()}
        facts = {
            **{gauge.name: gauge.value for gauge in who.gauges()},
            **{f"{foe.name}'s {gauge.name}": gauge.value for gauge in foe.gauges()},
            "the damage to expect": round(own, 1),
            f"{foe.name}'s damage to expect": round(foes, 1),
        }
        prices = {reply: reply.cost_in(fight).points for reply in decision.replies}
        return Case(
            who.name,
            _occasion(offer),
            labels[NO_REACTION],
            facts,
            {labels[reply]: loss for reply, loss in zip(decision.replies, losses, strict=True)},
            frozenset(labels[w] for w, n in prices.items() if n and fight.forfeits_attack(who, n)),
        )


def _occasion(offer: Offer) -> str:
    if offer.topic == DEFENSE:
        return "Attacked"
    trigger = offer.legal()[0].reactions[0].trigger
    return f"{trigger} ({offer.about})" if offer.about else trigger


class _ExpectedDamage:
    """The mean damage from a decision to the end of its action, if it is declined."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._fitness = cache(self._fitness_in)
        self._after = cache(self._mean_after)

    def damage(self, node: int, side: int) -> float:
        declined, _ = self._graph.edges(node)[0]
        fitness, left = self._fitness(self._graph.states[node], side)
        stands, falls, mean = self._after(declined, side)
        return stands * fitness - mean + falls * left

    def _mean_after(self, node: int, side: int) -> tuple[float, float, float]:
        """The chances that the fight goes on and that the side loses, and its share of fitness."""
        graph = self._graph
        if node < ENDINGS:
            return 0.0, float(node not in (side, DRAW)), 0.0
        if graph.ends_an_action(node):
            return 1.0, 0.0, self._fitness(graph.states[node], side)[0]
        stands = falls = mean = 0.0
        for target, chance in graph.edges(node):
            if chance:
                a, b, c = self._after(target, side)
                stands, falls, mean = stands + chance * a, falls + chance * b, mean + chance * c
        return stands, falls, mean

    def _fitness_in(self, state: int, side: int) -> tuple[int, int]:
        """A number that all damage takes away from, and the damage that would end the fight."""
        with self._graph.transitions.fight_at(state) as fight:
            who = _fighter(fight, self._graph.transitions.sides[side])
            signs = {HEALTH: 1, HARM: -1}
            fitness = sum(signs.get(gauge.kind, 0) * gauge.value for gauge in who.gauges())
            return fitness, who.damage_left()


def _fighter(fight: Fight[Any], side: str) -> Fighter:
    who: Fighter = next(each for each in fight.fighters if each.side == side and not each.reserve)
    return who
