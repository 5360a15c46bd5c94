"""The exact driver: every outcome of every roll, with its chance."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar

from counterplay.engine.dice.checks import Check, DicePaths
from counterplay.engine.dice.distribution import Distribution, clamp_chance
from counterplay.engine.dice.roll import Roll
from counterplay.engine.dice.tally import Tally
from counterplay.engine.drivers.base import ActionResults, Driver
from counterplay.engine.drivers.usage import UsageSoFar
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import FLED, Fighter
from counterplay.engine.questions import Question
from counterplay.engine.state import Change, Snapshot
from counterplay.engine.steps import Step
from counterplay.engine.tactics import PASSIVE, RANDOM

T = TypeVar("T")

_STATUS: Final = Fighter.STATE.index("status")

Wishes = dict[tuple[int, str, str], str]
"""Option ids to answer with, by the fighter's place and the question's topic and `about`."""


class Position(NamedTuple):
    """A point inside an action: the start of a step, and the rolls and answers since."""

    state: Snapshot
    step: Step
    action_results: ActionResults = ()
    given: tuple[Any, ...] = ()
    usage: UsageSoFar | None = None
    """What the action has used of the GM's rulings, if any are in force."""


def after_answer(position: Position, answer: Any) -> Position:
    """The position just after the question that is asked in `position`."""
    return Position(
        position.state,
        position.step,
        position.action_results,
        (*position.given, answer),
        position.usage,
    )


class Interlude:
    """A GM's ruling among a position's given inputs. It applies just before the next one."""

    def __init__(self, apply: Callable[[Fight[Any]], None]) -> None:
        self.apply = apply


class Ending(NamedTuple):
    state: Snapshot
    action_results: ActionResults


def fate_of(endings: Distribution[Ending], who: Fighter) -> tuple[float, dict[int, float], float]:
    """The chance that a blow lands on `who`, of each total of damage, and of its going down."""
    hit = down = 0.0
    always_hit = always_down = True
    damage: dict[int, float] = {}
    for ending, chance in endings.items():
        total, struck = 0, False
        for place, amount in ending.action_results:
            if place == who.place:
                total, struck = total + amount, True
        damage[total] = damage.get(total, 0.0) + chance
        fell = ending.state[who.place + 1][_STATUS] not in (who.status, FLED)
        hit += chance if struck else 0.0
        down += chance if fell else 0.0
        always_hit, always_down = always_hit and struck, always_down and fell
    amounts = {total: clamp_chance(len(damage) == 1, damage[total]) for total in sorted(damage)}
    return clamp_chance(always_hit, hit), amounts, clamp_chance(always_down, down)


class Exact(Driver):
    """Answers as `wishes` say, and otherwise by each fighter's tactic."""

    def __init__(
        self, fight: Fight[Any], tactics: list[str] | None = None, wishes: Wishes | None = None
    ) -> None:
        super().__init__()
        self.fight = fight
        self.tactics = tactics or [PASSIVE for _ in fight.fighters]
        self.wishes: Wishes = wishes or {}
        self.on_wish: Callable[[Question[Any]], None] | None = None
        """Called with each question that a wish answers."""
        self._wished: list[list[str]] = [[] for _ in fight.fighters]
        for place, topic, _ in self.wishes:
            self._wished[place].append(topic)
        self._paths = DicePaths()
        self._states = _States()
        self._known: dict[object, _Nodes] = {}
        self._now: Snapshot = ()
        self._cut = False
        self._depends_on_answers = False
        """True if the running step has used a wish or a given input, so cannot be cached."""
        self._given: tuple[Any, ...] = ()
        self._used = 0

    def explore(self, start: Position) -> Distribution[Ending]:
        """How the action can end. Paths that reach an equal step in an equal state are merged.

        The fight is left as it was found. Steps that do not depend on a wish are cached, so
        exploring again with other answers to the same wishes is quicker.
        """
        fight, usual_driver = self.fight, self.fight.driver
        self._given, self._cut = start.given, False
        found = self._now = fight.snapshot()
        frontier, endings = _Nodes(), _Nodes()
        frontier.add(self._states.number(start.state), start.action_results, start.step, 1.0)
        fight.run_by(self)
        try:
            while frontier.all:
                frontier = self._advance(frontier, endings)
        except BaseException:
            self._now = fight.snapshot()
            raise
        finally:
            fight.change(self._now, found).make()
            fight.run_by(usual_driver)
        states = self._states.all
        chances = {
            Ending(states[n.state], n.action_results): n.chance for n in endings.all.values()
        }
        return Distribution(chances, self._cut)

    def _advance(self, frontier: "_Nodes", endings: "_Nodes") -> "_Nodes":
        following = _Nodes()
        for node in frontier.all.values():
            assert node.step is not None
            successors = self._successors(node.state, node.step)
            self._cut = self._cut or successors.cut
            for each in successors.all.values():
                action_results = (
                    node.action_results + each.action_results
                    if node.action_results
                    else each.action_results
                )
                nodes = endings if each.step is None else following
                nodes.add(each.state, action_results, each.step, node.chance * each.chance)
        if self._given:
            self._given = ()
            self.fight.run_by(self)
        return following

    def _successors(self, state: int, step: Step) -> "_Nodes":
        key: object = (state, step)
        known = None if self._given else self._known.get(key)
        if known is None:
            self._depends_on_answers = bool(self._given)
            known = self._branch(state, step)
            if not self._depends_on_answers:
                self._known[key] = known
        return known

    def _branch(self, state: int, step: Step) -> "_Nodes":
        """Run one step once for each way that its dice can fall."""
        fight, before, successors = self.fight, self._states.all[state], _Nodes()
        paths = self._paths = DicePaths()
        back = fight.change(self._now, before)
        usual: _Outcome | None = None
        while True:
            back.make()
            following = self._run(step)
            outcome = self._outcome_now(state) if usual is None or self.state_changed else usual
            if not self.state_changed:
                usual = outcome
            successors.add(outcome.state, self.action_results, following, paths.chance)
            if not paths.advance():
                self._now, successors.cut = self._states.all[outcome.state], paths.cut
                return successors
            back = outcome.undo(fight, self._states, before)

    def _run(self, step: Step) -> Step | None:
        self.action_results, self._used, self.state_changed = (), 0, not step.keeps_state
        return step.run(self.fight)

    def _outcome_now(self, start: int) -> "_Outcome":
        after = self.fight.snapshot()
        return _Outcome(start if after == self._states.all[start] else self._states.number(after))

    def roll(self, check: Check[T]) -> T:
        score: T = self._next_given() if self._replaying() else self._paths.roll(check)
        return score

    def throw(self, who: Fighter, purpose: str, roll: Roll[T], tally: Tally | None) -> T:
        score: T = self._next_given() if self._replaying() else self.pick(roll.odds())
        return score

    def run_stage(self, rule: Callable[..., T], args: tuple[Any, ...]) -> T:
        if self._replaying():
            outcome: T = self._next_given()
            return outcome
        return self._paths.run_stage(rule, args)

    def pick(self, odds: Distribution[T]) -> T:
        return self._paths.pick(odds)

    def ask(self, question: Question[T]) -> T:
        if self._replaying():
            answer: T = self._next_given()
            return answer
        key = (question.who.place, question.topic, question.about)
        wish = self.wishes.get(key) if question.topic in self._wished[key[0]] else None
        if wish is None:
            return self.by_tactic(self.tactics[question.who.place], question)
        self._depends_on_answers = True
        if self.on_wish is not None:
            self.on_wish(question)
        return question.option_if_useful(wish)

    def tactic_of(self, who: Fighter) -> str:
        return self.tactics[who.place]

    def predicts(self, who: Fighter) -> bool:
        # What was given at the table holds an answer for every window.
        return not self._given and not self._wished[who.place] and self.tactics[who.place] != RANDOM

    def foregone(self, who: Fighter, topic: str) -> bool:
        # What was given was rolled at the table, in full detail.
        return (
            not self._replaying()
            and self.tactics[who.place] == PASSIVE
            and topic not in self._wished[who.place]
        )

    def _replaying(self) -> bool:
        return self._used < len(self._given)

    def _next_given(self) -> Any:
        while True:
            given = self._given[self._used]
            self._used += 1
            if not isinstance(given, Interlude):
                return given
            given.apply(self.fight)


class _Node:
    def __init__(
        self, state: int, action_results: ActionResults, step: Step | None, chance: float
    ) -> None:
        self.state = state
        self.action_results = action_results
        self.step = step
        self.chance = chance


class _Nodes:
    def __init__(self) -> None:
        self.all: dict[object, _Node] = {}
        self.cut = False

    def add(
        self, state: int, action_results: ActionResults, step: Step | None, chance: float
    ) -> None:
        key: object = (state, action_results, step)
        node = self.all.get(key)
        if node is None:
            self.all[key] = _Node(state, action_results, step, chance)
        else:
            node.chance += chance


class _Outcome:
    """The state that a step has left."""

    def __init__(self, state: int) -> None:
        self.state = state
        self._back: Change | None = None

    def undo(self, fight: Fight[Any], states: "_States", before: Snapshot) -> Change:
        if self._back is None:
            self._back = fight.change(states.all[self.state], before)
        return self._back


class _States:
    """Numbers for snapshots, which are slow to hash."""

    def __init__(self) -> None:
        self.all: list[Snapshot] = []
        self._numbers: dict[Snapshot, int] = {}

    def number(self, state: Snapshot) -> int:
        number = self._numbers.setdefault(state, len(self.all))
        if number == len(self.all):
            self.all.append(state)
        return number
