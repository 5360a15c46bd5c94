"""Standing orders: a ranked list that decides a fighter's reactions and luck, in any game."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from counterplay.engine.fighter import Fighter
from counterplay.engine.reactions.windows import NO_REACTION, Offer, Reply
from counterplay.words import folded, percent

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
}


class Deed(Enum):
    TAKE = "take"
    FORBID = "forbid"
    SPEND_NOTHING = "spend nothing"
    DECIDE = "decide for me"
    ASK = "ask"


class Stake(Enum):
    """Odds, if the fighter spends nothing."""

    HIT = "chance to be hit"
    DOWN = "chance to go down"
    DAMAGE = "mean damage"


class Means(Enum):
    """What a fighter pays with, or gives up by paying."""

    ACTIONS = "actions"
    POINTS = "points"
    LUCK = "luck"


Stakes = Callable[[Reply, Fighter], dict[Stake, float]]
"""A fighter's, after an answer. They are slow, so they are called for only at need."""


@dataclass(frozen=True)
class Condition:
    """`subject` is odds, what would be left after paying, or the name of a gauge."""

    subject: Stake | Means | str
    comparison: str
    number: float
    theirs: bool = False
    """Whether the odds are those of someone else, such as the fighter's target."""


class Named(NamedTuple):
    """A reaction. Without a variant it stands for all of them."""

    id: str
    variant: str = ""


@dataclass(frozen=True)
class Order:
    """`choices` are in order of preference, and each is reactions that are taken together."""

    text: str
    deed: Deed
    choices: tuple[tuple[Named, ...], ...] = ()
    spending: Means | None = None
    only_the_last: bool = False
    roll: str = ""
    conditions: tuple[Condition, ...] = ()
    unless: bool = False

    @property
    def needs_odds(self) -> bool:
        return any(isinstance(each.subject, Stake) for each in self.conditions)


class Verdict(NamedTuple):
    """What the orders make of a window. With no `reply`, it is open among the `allowed`."""

    allowed: list[Reply]
    reply: Reply | None = None
    order: Order | None = None
    """The order that decided, or else the last that forbade something."""
    grounds: str = ""
    by_tactic: bool = False

    def within_bounds(self, offer: Offer, wish: Reply, by_habit: bool) -> Reply:
        """A tactic's answer, or the next best if that is forbidden."""
        if wish is NO_REACTION or wish in self.allowed:
            return wish
        return offer.best(by_habit, self.allowed)


def consult(orders: tuple[Order, ...], offer: Offer, odds: Stakes) -> Verdict:
    """Read down the list to the first order that decides. A ban binds only those below it."""
    allowed = offer.legal()
    reading, ban = _Reading(offer, odds), None
    for order in orders:
        if not allowed or (order.roll and order.roll not in folded(offer.about).split("-")):
            continue
        if order.deed is Deed.FORBID:
            left = [reply for reply in allowed if not reading.forbids(order, reply)]
            ban, allowed = order if left != allowed else ban, left
        elif order.deed is Deed.TAKE:
            if reply := reading.choice(order, allowed):
                return Verdict(allowed, reply, order, reading.grounds(order))
        elif reading.applies(order, NO_REACTION):
            if order.deed is Deed.ASK:
                break
            if order.deed is Deed.DECIDE:
                return Verdict(allowed, None, order, reading.grounds(order), by_tactic=True)
            free = offer.best(by_habit=True, among=allowed)
            return Verdict(allowed, free, order, reading.grounds(order))
    return Verdict(allowed, None if allowed else NO_REACTION, ban)


class _Reading:
    """One window, as the orders see it."""

    def __init__(self, offer: Offer, odds: Stakes) -> None:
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
                and self.offer.wished(reply.id) is reply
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
            self.stakes = self.stakes or self.odds(self.offer.passive(), watched)
            # A chance of exactly 20% is not over 20%, however its sum was rounded.
            value = round(self.stakes[subject], 9)
        elif isinstance(subject, Means):
            value = self._left(subject, reply)
        else:
            value = sum(gauge.value for gauge in who.gauges() if gauge.name == subject)
        return COMPARISONS[condition.comparison](value, condition.number)

    def _left(self, means: Means, reply: Reply) -> int:
        fight, who = self.offer.fight, self.offer.who
        cost = reply.cost_in(fight)
        if means is Means.ACTIONS:
            return fight.actions_left(who, cost.points)
        return who.luck - cost.luck if means is Means.LUCK else fight.purse(who) - cost.points

    def _worth(self, reply: Reply) -> float:
        offer = self.offer
        return sum(each.worth(offer.fight, offer.who, offer.trigger) for each in reply.reactions)


def _includes(reply: Reply, names: tuple[Named, ...]) -> bool:
    return all(
        any(each.id == name.id and name.variant in ("", each.variant) for each in reply.reactions)
        for name in names
    )
