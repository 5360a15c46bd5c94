"""Standing orders at work: the odds that they ask for, and simulated fighters who follow them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from counterplay.analysis.coaching import Coach
from counterplay.analysis.forecast import forecast
from counterplay.engine.dice.checks import Check
from counterplay.engine.dice.roll import Roll
from counterplay.engine.dice.tally import Tally
from counterplay.engine.drivers.base import Driver
from counterplay.engine.drivers.exact import Exact, Position
from counterplay.engine.drivers.playouts import Playouts, Start
from counterplay.engine.drivers.sampling import Sampling
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.orders.grammar import read_orders
from counterplay.engine.orders.order import Order, Stake, Stakes, consult
from counterplay.engine.questions import Question
from counterplay.engine.reactions.windows import Offer, Reply
from counterplay.engine.steps import Step
from counterplay.engine.tactics import COACH, PASSIVE, RANDOM
from counterplay.engine.turns.loop import Turns

T = TypeVar("T")

Orders = list[tuple[Order, ...]]
"""Each fighter's, by its place."""

REMEMBERED = 30_000
"""Odds are kept with the state that they are for, up to this many fighters' states in all."""


def sampler(
    encounter: Encounter,
    turns: Turns[Any, Any],
    tactics: list[str],
    seed: int,
    *,
    orders: bool = True,
) -> Sampling:
    """The driver for simulated fights. Without `orders` it ignores those in the file."""
    fight = turns.fight
    given: Orders = orders_of(encounter, fight) if orders else [()] * len(tactics)
    if COACH in tactics:
        return Coached(turns, tactics, seed, given)
    if not any(given):
        return Sampling(fight, tactics, seed)
    return (_Weighing if _need_odds(given) else _Obeying)(fight, tactics, seed, given)


def playouts_for(
    turns: Turns[Any, Any], tactics: list[str], orders: Orders, without: tuple[int, ...] = ()
) -> Playouts:
    """The driver for the coach's playouts, in which fighters follow their orders too."""
    if not any(orders):
        return Playouts(turns, tactics, without)
    driver = _WeighingPlayouts if _need_odds(orders) else _ObeyingPlayouts
    return driver(turns, tactics, without, orders)


def orders_of(
    encounter: Encounter, fight: Fight[Any], written: Sequence[Sequence[str]] = ()
) -> Orders:
    """Each fighter's, as they are `written` at the table, or else in the file."""
    texts = written or [each.sheet.orders for each in encounter.entrants]
    return [
        read_orders(each, encounter.ruleset, who) if each else ()
        for each, who in zip(texts, fight.fighters, strict=True)
    ]


def _need_odds(orders: Orders) -> bool:
    return any(order.needs_odds for each in orders for order in each)


def obey(driver: Driver, orders: tuple[Order, ...], question: Question[Any], odds: Stakes) -> Any:
    """Where the orders would have a person asked, the fighter's tactic answers."""
    tactic = driver.tactic_of(question.who)
    if not orders or not isinstance(question, Offer):
        return driver.by_tactic(tactic, question)
    verdict = consult(orders, question, odds)
    if verdict.reply is not None:
        return verdict.reply
    return verdict.within_bounds(question, driver.by_tactic(tactic, question), tactic == PASSIVE)


def stakes(fight: Fight[Any], answered: Position, watched: Fighter) -> dict[Stake, float]:
    """From a window's answer to the end of the action, if nobody spends anything further."""
    odds = forecast(Exact(fight), answered, watched)
    return {Stake.HIT: odds.hit, Stake.DOWN: odds.down, Stake.DAMAGE: odds.mean_damage}


class _Obeying(Sampling):
    def __init__(self, fight: Fight[Any], tactics: list[str], seed: int, orders: Orders) -> None:
        self.orders = orders
        super().__init__(fight, tactics, seed)

    def predicts(self, who: Fighter) -> bool:
        return not self.orders[who.place] and self.tactics[who.place] != RANDOM

    def ask(self, question: Question[Any]) -> Any:
        return obey(self, self.orders[question.who.place], question, self._odds)

    def _odds(self, answer: Reply, watched: Fighter) -> dict[Stake, float]:
        raise NotImplementedError


class _StepSoFar:
    """How the running step began and what it has been given, as exact odds start from there."""

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight
        self._given: list[Any] = []
        self.stakes = lru_cache(REMEMBERED // len(fight.fighters))(stakes)

    def run(self, step: Step, given: tuple[Any, ...] = ()) -> Step | None:
        self._state, self._step, self._given = self._fight.snapshot(), step, list(given)
        return step.run(self._fight)

    def run_action(self, step: Step | None) -> None:
        while step is not None:
            step = self.run(step)

    def noted(self, given: T) -> T:
        self._given.append(given)
        return given

    def position(self, *answer: Reply) -> Position:
        return Position(self._state, self._step, given=(*self._given, *answer))

    def odds(self, answer: Reply, watched: Fighter) -> dict[Stake, float]:
        return self.stakes(self._fight, self.position(answer), watched)


class _Weighing(_Obeying):
    """For orders with a condition on odds."""

    def __init__(self, fight: Fight[Any], tactics: list[str], seed: int, orders: Orders) -> None:
        super().__init__(fight, tactics, seed, orders)
        self._so_far = _StepSoFar(fight)

    def predicts(self, who: Fighter) -> bool:
        # What was given must hold an answer for every window.
        return False

    def play_action(self, step: Step | None) -> None:
        self._so_far.run_action(step)

    def roll(self, check: Check[T]) -> T:
        return self._so_far.noted(super().roll(check))

    def run_stage(self, rule: Callable[..., T], args: tuple[Any, ...]) -> T:
        return self._so_far.noted(super().run_stage(rule, args))

    def ask(self, question: Question[Any]) -> Any:
        return self._so_far.noted(super().ask(question))

    def _odds(self, answer: Reply, watched: Fighter) -> dict[Stake, float]:
        return self._so_far.odds(answer, watched)


class Coached(_Weighing):
    """The coach's playouts start from where exact odds would."""

    def __init__(
        self, turns: Turns[Any, Any], tactics: list[str], seed: int, orders: Orders
    ) -> None:
        super().__init__(turns.fight, tactics, seed, orders)
        self.coach = Coach(playouts_for(turns, tactics, orders))

    def by_tactic(self, tactic: str, question: Question[Any]) -> Any:
        if tactic != COACH or not isinstance(question, Offer):
            return super().by_tactic(tactic, question)
        return self.coach.react(question, self._so_far.position())


class _ObeyingPlayouts(Playouts):
    def __init__(
        self, turns: Turns[Any, Any], tactics: list[str], without: tuple[int, ...], orders: Orders
    ) -> None:
        super().__init__(turns, tactics, without)
        self.orders = orders
        self._so_far = _StepSoFar(turns.fight)

    def predicts(self, who: Fighter) -> bool:
        return not self.orders[who.place] and super().predicts(who)

    def ask(self, question: Question[Any]) -> Any:
        if self.has_more_given():
            return super().ask(question)
        return obey(self, self.orders[question.who.place], question, self._so_far.odds)


class _WeighingPlayouts(_ObeyingPlayouts):
    """For orders with a condition on odds."""

    _noting = False

    def predicts(self, who: Fighter) -> bool:
        return False

    def resume(self, start: Start) -> Step | None:
        return self._so_far.run(start.step, start.given)

    def play_action(self, step: Step | None) -> None:
        self._so_far.run_action(step)

    def roll(self, check: Check[T]) -> T:
        score: T = self._noted(super().roll, check)
        return score

    def throw(self, who: Fighter, purpose: str, roll: Roll[T], tally: Tally | None) -> T:
        return self.roll(Check(who, purpose, roll, tally))

    def run_stage(self, rule: Callable[..., T], args: tuple[Any, ...]) -> T:
        outcome: T = self._noted(super().run_stage, rule, args)
        return outcome

    def ask(self, question: Question[Any]) -> Any:
        return self._noted(super().ask, question)

    def _noted(self, find: Callable[..., T], *args: Any) -> T:
        """Of a stage only the outcome is noted, and not the rolls that it makes."""
        if self._noting or self.has_more_given():
            return find(*args)
        self._noting = True
        try:
            return self._so_far.noted(find(*args))
        finally:
            self._noting = False
