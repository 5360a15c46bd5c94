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
from counterplay.engine.state import Snapshot, State, States
from counterplay.engine.steps import Step
from counterplay.engine.tactics import PASSIVE, RANDOM

T = TypeVar("T")

_STATUS: Final = Fighter.STATE.index("status")

_ROUGH_PASSES: Final = [0.05, 0.015, 0.004, 0.001, 0.0]
"""For each pass of an exploration that may stop early, the least chance of a path it follows."""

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


class Outcome:
    """One way for an action to end, with its chance. Unlike an `Ending` it is quick to make."""

    def __init__(self, state: Snapshot, action_results: ActionResults, chance: float) -> None:
        self.state = state
        self.action_results = action_results
        self.chance = chance


def fate_of(outcomes: list[Outcome], who: Fighter) -> tuple[float, dict[int, float], float]:
    """The chance that a blow lands on `who`, of each total of damage, and of its going down."""
    hit = down = 0.0
    always_hit = always_down = True
    damage: dict[int, float] = {}
    for outcome in outcomes:
        total, struck, chance = 0, False, outcome.chance
        for place, amount in outcome.action_results:
            if place == who.place:
                total, struck = total + amount, True
        damage[total] = damage.get(total, 0.0) + chance
        fell = outcome.state[who.place + 1][_STATUS] not in (who.status, FLED)
        hit += chance if struck else 0.0
        down += chance if fell else 0.0
        always_hit, always_down = always_hit and struck, always_down and fell
    amounts = {total: clamp_chance(len(damage) == 1, damage[total]) for total in sorted(damage)}
    return clamp_chance(always_hit, hit), amounts, clamp_chance(always_down, down)


_Paths = dict[Any, float]
"""The chance of each pair of a `_Node` and the `ActionResults` on the way there."""


class _Node:
    """A step about to be run in a state, or with no step the end of the action."""

    def __init__(self, state: State, step: Step | None) -> None:
        self.state = state
        self.step = step
        self.successors: _Paths | None = None
        """Kept once known, unless they depend on a wish or a given input."""
        self.cut = False


def _outcomes(ended: _Paths) -> list[Outcome]:
    return [
        Outcome(path[0].state.snapshot, path[1], chance) for path, chance in ended.items() if chance
    ]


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
        self._states = States(fight.parts())
        self._nodes: dict[object, _Node] = {}
        self.cut = False
        """True if the last exploration left off the endless tail of some dice."""
        self.left_out = 0.0
        """The chance of the paths that the last exploration did not need to follow."""
        self._depends_on_answers = False
        """True if the running step has used a wish or a given input, so cannot be cached."""
        self._given: tuple[Any, ...] = ()
        self._used = 0

    def explore(self, start: Position) -> Distribution[Ending]:
        """How the action can end."""
        chances = {
            Ending(each.state, each.action_results): each.chance for each in self.outcomes(start)
        }
        return Distribution(chances, self.cut)

    def outcomes(
        self, start: Position, enough: Callable[[list[Outcome], float], bool] | None = None
    ) -> list[Outcome]:
        """Follow every path to the end of the action, merging those that meet.

        With `enough`, the likeliest paths go first, until it is content with the outcomes so far
        and the chance that is left out.

        The fight is left as it was found. Steps that do not depend on a wish are cached, so
        exploring again, from elsewhere or with other answers to the same wishes, is quicker.
        """
        fight, usual_driver, states = self.fight, self.fight.driver, self._states
        self._given, self.cut = start.given, False
        found = states.observe()
        first = self._node(states.of(start.state), start.step)
        waiting: _Paths = {(first, start.action_results): 1.0}
        ended: _Paths = {}
        outcomes: list[Outcome] = []
        fight.run_by(self)
        try:
            for least in [0.0] if enough is None else _ROUGH_PASSES:
                frontier = waiting
                waiting = {}
                while frontier:
                    frontier = self._advance(frontier, ended, waiting, least)
                states.go_to(found)
                outcomes, self.left_out = _outcomes(ended), sum(waiting.values(), 0.0)
                if enough is None or not waiting or enough(outcomes, self.left_out):
                    break
        except BaseException:
            states.observe()
            states.go_to(found)
            raise
        finally:
            fight.run_by(usual_driver)
        return outcomes

    def cached_steps(self) -> int:
        return len(self._nodes)

    def _advance(self, frontier: _Paths, ended: _Paths, waiting: _Paths, least: float) -> _Paths:
        """Take each path a step further. Those with less than the `least` chance have to wait."""
        following: _Paths = {}
        for start, reached in frontier.items():
            if reached < least:
                waiting[start] = waiting.get(start, 0.0) + reached
                continue
            node: _Node = start[0]
            so_far: ActionResults = start[1]
            for path, chance in self._successors(node).items():
                successor: _Node = path[0]
                paths = ended if successor.step is None else following
                key: object = (successor, so_far + path[1]) if so_far else path
                paths[key] = paths.get(key, 0.0) + reached * chance
        if self._given:
            self._given = ()
            self.fight.run_by(self)
        return following

    def _successors(self, node: _Node) -> _Paths:
        if node.successors is not None and not self._given:
            self.cut = self.cut or node.cut
            return node.successors
        self._depends_on_answers = bool(self._given)
        successors = self._branch(node)
        self.cut = self.cut or self._paths.cut
        if not self._depends_on_answers:
            node.successors, node.cut = successors, self._paths.cut
        return successors

    def _branch(self, node: _Node) -> _Paths:
        """Run one step once for each way that its dice can fall."""
        states, step = self._states, node.step
        assert step is not None
        successors: _Paths = {}
        dice = self._paths = DicePaths()
        usual: State | None = None
        while True:
            if states.now is not node.state:
                states.go_to(node.state)
            following = self._run(step)
            if self.state_changed:
                states.observe()
            elif usual is None:
                usual = states.observe()
            else:
                states.now = usual
            key: object = (self._node(states.now, following), self.action_results)
            successors[key] = successors.get(key, 0.0) + dice.chance
            if not dice.advance():
                return successors

    def _run(self, step: Step) -> Step | None:
        self.action_results, self._used, self.state_changed = (), 0, not step.keeps_state
        return step.run(self.fight)

    def _node(self, state: State, step: Step | None) -> _Node:
        # A rule may skip what does not matter to the focus, so each focus has nodes of its own.
        key: object = (
            state if step is None else (state, self.focus, step.rule, step.args, step.rest)
        )
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = _Node(state, step)
        return node

    def roll(self, check: Check[T]) -> T:
        score: T = self._next_given() if self._replaying() else self._paths.roll(check)
        return score

    def throw(self, who: Fighter, purpose: str, roll: Roll[T], tally: Tally | None) -> T:
        score: T = self._next_given() if self._replaying() else self._paths.pick(roll.odds())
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
            self._used >= len(self._given)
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
