"""Every state that a duel can reach, and the edges between them, in flat arrays."""

from array import array
from collections import deque
from collections.abc import Iterable
from time import monotonic

from counterplay.analysis.solver.duel import TRY_SIM, OnProgress
from counterplay.analysis.solver.transitions import (
    DRAW,
    Decision,
    Outcomes,
    PendingStep,
    Successor,
    Transitions,
)
from counterplay.errors import SolverError

CHANCE = -1
"""In place of a side, for a node at which nobody chooses."""
ENDINGS = DRAW + 1
START = ENDINGS
"""The first nodes are the endings, and the next is the start of the fight."""
EDGES_PER_STATE = 10
"""On top of the states, this bounds memory where each has very many successors."""
_REPORT_EVERY = 0.1

_Edges = tuple[tuple[int, float], ...]


class Graph:
    """A node is a state between two actions, or a decision or a roll within one.

    A node's edges are `counts[node]` entries of `targets` and `chances`, from `firsts[node]` on.
    Those of a decision are its replies in order, and the one with the chance 1 is taken.
    """

    def __init__(self, transitions: Transitions, most: int, on_progress: OnProgress | None) -> None:
        self.transitions = transitions
        self.choosers, self.firsts, self.counts = array("b"), array("q"), array("i")
        self.targets, self.chances = array("i"), array("d")
        self.states: list[int] = []
        self.decisions: dict[int, Decision] = {}
        self._most = most
        self._between_actions: dict[int, int] = {}
        self._first_rolls: dict[tuple[int, PendingStep], int] = {}
        self._unexplored: deque[int] = deque()
        self._in_this_action: dict[object, int] = {}
        for _ in range(ENDINGS):
            self._add(0)
        self._node(0, transitions.next_action)
        self._explore(on_progress)

    def __len__(self) -> int:
        return len(self.states)

    def edges(self, node: int) -> list[tuple[int, float]]:
        span = slice(self.firsts[node], self.firsts[node] + self.counts[node])
        return list(zip(self.targets[span], self.chances[span], strict=True))

    def ends_an_action(self, node: int) -> bool:
        return node < ENDINGS or self._between_actions.get(self.states[node]) == node

    def _explore(self, on_progress: OnProgress | None) -> None:
        unexplored, report_at = self._unexplored, 0.0
        while unexplored:
            self._in_this_action.clear()
            self._expand(unexplored.popleft())
            if on_progress is not None and monotonic() > report_at:
                on_progress(len(self) - len(unexplored), len(self))
                report_at = monotonic() + _REPORT_EVERY

    def _expand(self, node: int) -> None:
        """Add a node's edges. States that lead straight to the same roll share one set."""
        state, pending = self.states[node], self.transitions.next_action
        outcomes = self.transitions.outcomes(pending, state)
        _, written, bits, successor = outcomes[0]
        if len(outcomes) == 1 and type(successor) is PendingStep and successor is not pending:
            twin = self._first_rolls.setdefault((state & ~written.bits | bits, successor), node)
            if twin != node:
                return self._link(node, [(twin, 1.0)])
            state = state & ~written.bits | bits
            outcomes = self.transitions.outcomes(successor, state)
        return self._link(node, self._targets(state, outcomes).items())

    def _targets(self, state: int, outcomes: Outcomes) -> dict[int, float]:
        chances: dict[int, float] = {}
        for chance, written, bits, successor in outcomes:
            node = self._node(state & ~written.bits | bits, successor)
            chances[node] = chances.get(node, 0.0) + chance
        return chances

    def _node(self, state: int, successor: Successor) -> int:
        if successor is self.transitions.next_action:
            node = self._between_actions.get(state)
            if node is None:
                node = self._between_actions[state] = self._add(state)
                self._unexplored.append(node)
            return node
        if isinstance(successor, int):
            return successor
        node = self._in_this_action.get((state, successor))
        if node is None:
            if isinstance(successor, PendingStep):
                node = self._roll(state, self.transitions.outcomes(successor, state))
            else:
                node = self._choice(state, successor)
            self._in_this_action[state, successor] = node
        return node

    def _roll(self, state: int, outcomes: Outcomes) -> int:
        if len(outcomes) == 1:
            _, written, bits, successor = outcomes[0]
            return self._node(state & ~written.bits | bits, successor)
        chances = self._targets(state, outcomes)
        if len(chances) == 1:
            return next(iter(chances))
        return self._shared(state, tuple(chances.items()), None)

    def _choice(self, state: int, decision: Decision) -> int:
        first, *others = [self._roll(state, outcomes) for outcomes in decision.answers]
        if others.count(first) == len(others):
            return first
        return self._shared(state, ((first, 1.0), *[(node, 0.0) for node in others]), decision)

    def _shared(self, state: int, edges: _Edges, decision: Decision | None) -> int:
        """One node for equal edges: many rolls leave the same choice, as all deadly blows do."""
        key = edges, None if decision is None else (decision.side, decision.replies)
        node = self._in_this_action.get(key)
        if node is None:
            node = self._in_this_action[key] = self._add(state)
            self._link(node, edges)
            if decision is not None:
                self.decisions[node], self.choosers[node] = decision, decision.side
        return node

    def _add(self, state: int) -> int:
        node = len(self.states)
        if node >= self._most:
            raise self._too_large(f"{self._most:,} states")
        self.states.append(state)
        self.choosers.append(CHANCE)
        self.firsts.append(0)
        self.counts.append(0)
        return node

    def _link(self, node: int, edges: Iterable[tuple[int, float]]) -> None:
        first = self.firsts[node] = len(self.targets)
        if first > EDGES_PER_STATE * self._most:
            raise self._too_large(f"{EDGES_PER_STATE * self._most:,} ways between its states")
        for target, chance in edges:
            self.targets.append(target)
            self.chances.append(chance)
        self.counts[node] = len(self.targets) - first

    def _too_large(self, size: str) -> SolverError:
        return SolverError(
            f"This duel has more than {size}. --no-luck makes fewer, and --max-states "
            f"allows more. {TRY_SIM}"
        )
