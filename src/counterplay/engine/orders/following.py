"""Deciding an offer of reactions by a fighter's standing orders."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import takewhile
from typing import Any, NamedTuple

from counterplay.engine.drivers.base import Driver
from counterplay.engine.drivers.exact import Position
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.orders.grammar import read_orders
from counterplay.engine.orders.order import Command, Condition, Order, ReactionName, Resource, Stake
from counterplay.engine.orders.stakes import Stakes
from counterplay.engine.questions import Question
from counterplay.engine.reactions.windows import NO_REACTION, Offer, Reply
from counterplay.engine.tactics import COACH, PASSIVE, RANDOM
from counterplay.errors import TooManyDiceError
from counterplay.words import folded, percent

MOST_GUESSES = 8
"""How many combinations of conditions on odds are tried, to see if the odds make any difference."""

OddsTest = Callable[[Fighter, Condition], bool]
"""True if this fighter's odds meet the condition."""


class Verdict(NamedTuple):
    """What the orders make of an offer. With no `reply`, any of the `allowed` may be chosen."""

    allowed: list[Reply]
    reply: Reply | None = None
    order: Order | None = None
    """The order that decided, or else the last that forbade something."""
    grounds: str = ""
    """The odds that the order went by, in words."""
    by_tactic: bool = False
    """True if an order says to let the tactic decide."""

    def within_bounds(self, offer: Offer, wish: Reply, by_habit: bool) -> Reply:
        """A tactic's answer, or the next best if that is forbidden."""
        if wish is NO_REACTION or wish in self.allowed:
            return wish
        return offer.best(by_habit, self.allowed)


class StandingOrders:
    """The orders of everyone in one fight. `written` has each fighter's, by place.

    Where a method takes `position`, that says where the action stands. It is called only for an
    order with a condition on odds.
    """

    def __init__(
        self, encounter: Encounter, fight: Fight[Any], written: Sequence[Sequence[str]]
    ) -> None:
        self._fight = fight
        self.of = cache(lambda who: read_orders(written[who.place], encounter.ruleset, who))
        """A fighter's orders, read when first needed."""
        self._stakes = Stakes(fight)

    def __bool__(self) -> bool:
        return any(map(self.of, self._fight.fighters))

    @property
    def need_odds(self) -> bool:
        return any(order.needs_odds for who in self._fight.fighters for order in self.of(who))

    def consult(self, offer: Offer, position: Callable[[], Position]) -> Verdict:
        """The verdict with its grounds, for people to read."""
        figures: dict[Stake, float] = {}

        def test(watched: Fighter, condition: Condition) -> bool:
            assert isinstance(condition.subject, Stake)
            if not figures:
                figures.update(self._stakes.exactly(_declined(offer, position()), watched))
            return condition.met_by(figures[condition.subject])

        orders = self.of(offer.who)
        try:
            verdict = _first_verdict(orders, offer, offer.legal(), test)
        except TooManyDiceError:
            # Play goes on as if the list ended before the first order that needs odds.
            orders = tuple(takewhile(lambda order: not order.needs_odds, orders))
            verdict = _first_verdict(orders, offer, offer.legal(), test)
        if verdict.order is None or verdict.order.command is Command.FORBID:
            return verdict
        return verdict._replace(grounds=_grounds(verdict.order, figures))

    def answer(
        self, driver: Driver, question: Question[Any], position: Callable[[], Position]
    ) -> Any:
        """The answer when no person is asked: the orders', or else the tactic's within bounds."""
        tactic, orders = driver.tactic_of(question.who), self.of(question.who)
        if not orders or not isinstance(question, Offer):
            return driver.by_tactic(tactic, question)
        offer, legal = question, question.legal()
        if not legal:
            return NO_REACTION
        wishes: list[Reply] = []

        def reply_if(test: OddsTest) -> Reply:
            verdict = _first_verdict(orders, offer, legal, test)
            if verdict.reply is not None:
                return verdict.reply
            if not wishes:
                wishes.append(driver.by_tactic(tactic, offer))
            return verdict.within_bounds(offer, wishes[0], tactic == PASSIVE)

        def by_the_odds(watched: Fighter, condition: Condition) -> bool:
            return self._stakes.meet(_declined(offer, position()), watched, condition)

        # Asking the random tactic would use up a die, and asking the coach is slower than odds.
        certain = None if tactic in (RANDOM, COACH) else _whatever_the_odds(reply_if)
        return certain or reply_if(by_the_odds)


def _declined(offer: Offer, now: Position) -> Position:
    return Position(now.state, now.step, given=(*now.given, offer.passive()))


def _whatever_the_odds(reply_if: Callable[[OddsTest], Reply]) -> Reply | None:
    """The reply, if it is the same whichever conditions on odds hold. That saves the odds."""
    untried: list[dict[Condition, bool]] = [{}]

    def guess(guesses: dict[Condition, bool], watched: Fighter, condition: Condition) -> bool:
        if condition not in guesses:
            untried.append({**guesses, condition: True})
        return guesses.setdefault(condition, False)

    reply = reply_if(partial(guess, untried.pop()))
    for _ in range(MOST_GUESSES):
        if not untried:
            return reply
        if reply_if(partial(guess, untried.pop())) is not reply:
            break
    return None


def _grounds(order: Order, figures: dict[Stake, float]) -> str:
    return ", ".join(
        f"{stake.value} {f'{value:.1f}' if stake is Stake.DAMAGE else percent(value)}"
        for stake, value in figures.items()
        if any(each.subject is stake for each in order.conditions)
    )


def _first_verdict(
    orders: tuple[Order, ...], offer: Offer, legal: list[Reply], test: OddsTest
) -> Verdict:
    """Read down the list to the first order that decides. A ban binds only those below it."""
    tester, allowed, ban = _OfferTester(offer, test), legal, None
    for order in orders:
        if not allowed or (order.roll and order.roll not in folded(offer.about).split("-")):
            continue
        if order.command is Command.FORBID:
            left = [reply for reply in allowed if not tester.forbids(order, reply)]
            ban, allowed = order if left != allowed else ban, left
        elif order.command is Command.TAKE:
            if reply := tester.choice(order, allowed):
                return Verdict(allowed, reply, order)
        elif tester.applies(order, NO_REACTION):
            if order.command is Command.ASK:
                break
            if order.command is Command.DECIDE:
                return Verdict(allowed, None, order, by_tactic=True)
            free = offer.best(by_habit=True, among=allowed)
            return Verdict(allowed, free, order)
    return Verdict(allowed, None if allowed else NO_REACTION, ban)


class _OfferTester:
    """Tests orders against one offer. Odds are slow, so they are tested last."""

    def __init__(self, offer: Offer, test_odds: OddsTest) -> None:
        self.offer = offer
        self.test_odds = test_odds

    def choice(self, order: Order, allowed: list[Reply]) -> Reply | None:
        for names in order.choices:
            replies = [reply for reply in allowed if _includes(reply, names)]
            # Brace brings a defense with it, but Parry does not bring Full Defense.
            fewest = min((len(reply.reactions) for reply in replies), default=0)
            replies = [
                reply
                for reply in replies
                if len(reply.reactions) == fewest
                and self.offer.option_if_useful(reply.id) is reply
                and self.applies(order, reply)
            ]
            if replies:
                return max(replies, key=self._worth)
        return None

    def forbids(self, order: Order, reply: Reply) -> bool:
        if order.spending is None:
            covered = any(_includes(reply, names) for names in order.choices)
        else:
            before, after = (self._left(order.spending, each) for each in (NO_REACTION, reply))
            covered = after < before and (after <= 0 < before or not order.only_the_last)
        return covered and self.applies(order, reply)

    def applies(self, order: Order, reply: Reply) -> bool:
        cheap_first = sorted(order.conditions, key=lambda each: isinstance(each.subject, Stake))
        return all(self._holds(each, reply) for each in cheap_first) != order.unless

    def _holds(self, condition: Condition, reply: Reply) -> bool:
        subject, who = condition.subject, self.offer.who
        if isinstance(subject, Stake):
            watched = self.offer.trigger.watch()
            if watched is None or (watched is who) == condition.theirs:
                return False
            return self.test_odds(watched, condition)
        if isinstance(subject, Resource):
            return condition.met_by(self._left(subject, reply))
        return condition.met_by(sum(each.value for each in who.gauges() if each.name == subject))

    def _left(self, resource: Resource, reply: Reply) -> int:
        fight, who = self.offer.fight, self.offer.who
        cost = reply.cost_in(fight)
        if resource is Resource.ACTIONS:
            return fight.actions_left(who, cost.points)
        return who.luck - cost.luck if resource is Resource.LUCK else fight.purse(who) - cost.points

    def _worth(self, reply: Reply) -> float:
        offer = self.offer
        return sum(each.worth(offer.fight, offer.who, offer.trigger) for each in reply.reactions)


def _includes(reply: Reply, names: tuple[ReactionName, ...]) -> bool:
    return all(
        any(each.id == name.id and name.variant in ("", each.variant) for each in reply.reactions)
        for name in names
    )
