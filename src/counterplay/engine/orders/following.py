"""Deciding an offer of reactions by a fighter's standing orders."""

import operator
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from counterplay.engine.drivers.base import Driver
from counterplay.engine.drivers.exact import Exact, Position, fate_of
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.orders.grammar import read_orders
from counterplay.engine.orders.order import Command, Condition, Order, ReactionName, Resource, Stake
from counterplay.engine.questions import Question
from counterplay.engine.reactions.windows import NO_REACTION, Offer, Reply
from counterplay.engine.tactics import PASSIVE
from counterplay.words import folded, percent

CACHED_STATES = 30_000
"""Odds are cached with the state that they are for, up to this many fighters' states in all."""

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
}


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
        self._odds = lru_cache(CACHED_STATES // len(fight.fighters))(exact_stakes)

    def __bool__(self) -> bool:
        return any(map(self.of, self._fight.fighters))

    @property
    def need_odds(self) -> bool:
        return any(order.needs_odds for who in self._fight.fighters for order in self.of(who))

    def consult(self, offer: Offer, position: Callable[[], Position]) -> Verdict:
        def odds(watched: Fighter) -> dict[Stake, float]:
            now = position()
            declined = Position(now.state, now.step, given=(*now.given, offer.passive()))
            return self._odds(self._fight, declined, watched)

        return _first_verdict(self.of(offer.who), _OfferTester(offer, odds))

    def answer(
        self, driver: Driver, question: Question[Any], position: Callable[[], Position]
    ) -> Any:
        """The answer when no person is asked: the orders', or else the tactic's within bounds."""
        tactic = driver.tactic_of(question.who)
        if not self.of(question.who) or not isinstance(question, Offer):
            return driver.by_tactic(tactic, question)
        verdict = self.consult(question, position)
        if verdict.reply is not None:
            return verdict.reply
        wish = driver.by_tactic(tactic, question)
        return verdict.within_bounds(question, wish, tactic == PASSIVE)


def exact_stakes(fight: Fight[Any], start: Position, watched: Fighter) -> dict[Stake, float]:
    """A fighter's odds from `start` to the end of the action, if nobody spends anything more."""
    driver = Exact(fight)
    driver.focus = watched
    hit, damage, down = fate_of(driver.explore(start), watched)
    mean = sum(amount * chance for amount, chance in damage.items())
    return {Stake.HIT: hit, Stake.DOWN: down, Stake.DAMAGE: mean}


def _first_verdict(orders: tuple[Order, ...], tester: "_OfferTester") -> Verdict:
    """Read down the list to the first order that decides. A ban binds only those below it."""
    offer = tester.offer
    allowed, ban = offer.legal(), None
    for order in orders:
        if not allowed or (order.roll and order.roll not in folded(offer.about).split("-")):
            continue
        if order.command is Command.FORBID:
            left = [reply for reply in allowed if not tester.forbids(order, reply)]
            ban, allowed = order if left != allowed else ban, left
        elif order.command is Command.TAKE:
            if reply := tester.choice(order, allowed):
                return Verdict(allowed, reply, order, tester.grounds(order))
        elif tester.applies(order, NO_REACTION):
            if order.command is Command.ASK:
                break
            if order.command is Command.DECIDE:
                return Verdict(allowed, None, order, tester.grounds(order), by_tactic=True)
            free = offer.best(by_habit=True, among=allowed)
            return Verdict(allowed, free, order, tester.grounds(order))
    return Verdict(allowed, None if allowed else NO_REACTION, ban)


class _OfferTester:
    """Tests orders against one offer. Its odds are slow, so they are worked out only if needed."""

    def __init__(self, offer: Offer, odds: Callable[[Fighter], dict[Stake, float]]) -> None:
        self.offer = offer
        self.odds = odds
        self.stakes: dict[Stake, float] = {}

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

    def grounds(self, order: Order) -> str:
        figures = {
            stake: f"{value:.1f}" if stake is Stake.DAMAGE else percent(value)
            for stake, value in self.stakes.items()
            if any(each.subject is stake for each in order.conditions)
        }
        return ", ".join(f"{stake.value} {figure}" for stake, figure in figures.items())

    def _holds(self, condition: Condition, reply: Reply) -> bool:
        subject, who = condition.subject, self.offer.who
        if isinstance(subject, Stake):
            watched = self.offer.trigger.watch()
            if watched is None or (watched is who) == condition.theirs:
                return False
            self.stakes = self.stakes or self.odds(watched)
            # A chance of exactly 20% is not over 20%, however its sum was rounded.
            value = round(self.stakes[subject], 9)
        elif isinstance(subject, Resource):
            value = self._left(subject, reply)
        else:
            value = sum(gauge.value for gauge in who.gauges() if gauge.name == subject)
        return COMPARISONS[condition.comparison](value, condition.number)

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
