"""The exact chances of a duel."""

from collections.abc import Iterable

from counterplay.analysis.api import is_compiled
from counterplay.analysis.solver.duel import MAX_STATES, Duel, Watcher
from counterplay.analysis.solver.solution import Plan, Solution
from counterplay.analysis.solver.uncompiled import work_out_uncompiled
from counterplay.engine.arguments import require_loaded
from counterplay.engine.game.ruleset import Encounter
from counterplay.words import folded

__all__ = ["Plan", "Solution", "solve"]


def solve(
    encounter: Encounter,
    *,
    best: str | Iterable[str] = (),
    tactic: str | None = None,
    luck: bool = True,
    max_states: int | None = None,
    progress: Watcher | None = None,
) -> Solution:
    """Each side's exact chance to win a one-on-one fight without a map, however long it lasts.

    Args:
        best: A side or both, which keep their tactic's actions but react and spend luck perfectly.
        tactic: Overrides the file's tactics and standing orders.
        luck: False takes it from both, which leaves far fewer states.
        max_states: Past this many, or 3 million, a `SolverError` is raised.
        progress: Called now and then with the numbers of states explored and found.
    """
    require_loaded(encounter)
    named = {encounter.side(name) for name in ([best] if isinstance(best, str) else best)}
    sides = tuple(side for side in encounter.sides if side in named)
    most = MAX_STATES if max_states is None else max_states
    duel = Duel(encounter, sides, None if tactic is None else folded(tactic), luck, most)
    if is_compiled():
        return work_out_uncompiled(duel, progress)
    from counterplay.analysis.solver.working import work_out  # SciPy is slow to import

    return work_out(duel, progress)
