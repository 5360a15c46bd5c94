"""Grit, and the test that it can be spent on."""

from typing import Any, Final

from counterplay.kit import BOOK, Check, Cost, Fighter, Reaction, Trigger, Window
from counterplay.rulesets.veil.dice import (
    FAILED,
    NO_D100,
    Result,
    Test,
    mean_bonus,
    test,
    with_bonus,
)
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter

GRIT: Final = Cost(luck=1)
REROLL: Final = "grit"
NEARLY_DOWN: Final = 4


class Rolled(Trigger):
    """A test just rolled. It is `vital` if a sensible player would pay to improve it."""

    def __init__(
        self,
        who: VeilFighter,
        purpose: str,
        dice: Test,
        result: Result,
        stake: VeilFighter | None,
        vital: bool,
    ) -> None:
        self.who = who
        self.purpose = purpose
        self.dice = dice
        self.result = result
        self.stake = stake
        self.vital = vital

    def title(self) -> str:
        return f"{self.who.name}'s {self.purpose}: {self.dice.describe(self.result)}."

    def about(self) -> str:
        return self.purpose

    def watch(self) -> Fighter | None:
        return self.stake

    def hot_dice_count(self) -> bool:
        return self.result.base != FAILED or self.dice.target == NO_D100

    def reroll(self, fight: VeilFight, dice: Test) -> Result:
        return fight.roll(Check(self.who, f"Grit on {self.purpose}", dice))


class RerollD100(Reaction[VeilFight, VeilFighter, Rolled]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> str | None:
        return "no d100 was rolled" if trigger.dice.target == NO_D100 else None

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> None:
        old = trigger.result
        new = trigger.reroll(fight, trigger.dice.d100_alone())
        trigger.result = with_bonus(new, old.hot, old.cold)

    def helps(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> bool:
        return trigger.result.base == FAILED

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> float:
        return (
            trigger.dice.target / 10 - 4
            if trigger.vital and self.helps(fight, who, trigger)
            else 0.0
        )


REROLL_D100: Final = RerollD100(
    "reroll",
    "Reroll the d100",
    window=REROLL,
    cost=GRIT,
    trigger="After one's own test, as often as Grit lasts",
    effect="Roll the d100 again and keep the new result.",
    source=BOOK,
)


class RerollBonus(Reaction[VeilFight, VeilFighter, Rolled]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> str | None:
        counts = trigger.dice.cold or (trigger.dice.hot and trigger.hot_dice_count())
        return None if counts else "no Bonus Dice count"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> None:
        old = trigger.result
        new = trigger.reroll(
            fight, test(fight.scoring, NO_D100, trigger.dice.hot, trigger.dice.cold, False)
        )
        trigger.result = with_bonus(old, new.hot, new.cold)

    def gain(self, trigger: Rolled) -> float:
        dice, result = trigger.dice, trigger.result
        hot = mean_bonus(dice.rules, dice.hot) - result.hot if trigger.hot_dice_count() else 0.0
        return hot + mean_bonus(dice.rules, dice.cold) - result.cold

    def helps(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> bool:
        return self.gain(trigger) > 1e-9

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> float:
        return self.gain(trigger) - 1.5 if trigger.vital else 0.0


REROLL_BONUS: Final = RerollBonus(
    "reroll-bonus",
    "Reroll the Bonus Dice",
    window=REROLL,
    cost=GRIT,
    trigger="After one's own test, as often as Grit lasts",
    effect="Roll all of the test's Bonus Dice again, Hot and Cold, and keep the new result.",
    source=BOOK,
)


class Moment(Trigger):
    def __init__(self, who: VeilFighter, when: str) -> None:
        self.who = who
        self.when = when

    def title(self) -> str:
        return f"{self.who.name}, {self.when}."


class BuyAp(Reaction[VeilFight, VeilFighter, Moment]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> str | None:
        return "only once in a round" if who.bought_ap else None

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> str:
        return f"+{self.number(fight, 'ap')} AP"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> None:
        who.bought_ap = True
        who.ap += self.number(fight, "ap")

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> float:
        short = fight.tables.attack_cost - who.ap
        if fight.acting != who.place or not 0 < short <= self.number(fight, "ap"):
            return 0.0
        return float(any([foe.health <= NEARLY_DOWN for foe in fight.foes(who)]))


BUY_AP: Final = BuyAp(
    "buy-ap",
    "Buy AP",
    window="grit-ap",
    cost=GRIT,
    trigger="On one's own turn, or when attacked without AP; once in a round",
    effect="Gain {ap} AP.",
    source=BOOK,
    numbers={"ap": 1},
)


class ActFirst(Reaction[VeilFight, VeilFighter, Moment]):
    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> None:
        who.acts_first = True


ACT_FIRST: Final = ActFirst(
    "act-first",
    "Act first",
    window="grit-initiative",
    cost=GRIT,
    trigger="At the start of a round",
    effect="Go before everyone who has not done the same, for this round.",
    source=BOOK,
)

LUCK: Final[tuple[Reaction[VeilFight, VeilFighter, Any], ...]] = (
    REROLL_D100,
    REROLL_BONUS,
    BUY_AP,
    ACT_FIRST,
)


def _window(topic: str) -> Window[VeilFight, VeilFighter, Any]:
    return Window(topic, LUCK, decline="Keep the Grit", aside=True)


AFTER_THE_ROLL: Final = _window(REROLL)
SHORT_OF_AP: Final = _window("grit-ap")
ROUND_BEGINS: Final = _window("grit-initiative")


def may_spend_grit(fight: VeilFight, who: VeilFighter) -> bool:
    in_windows = not (fight.foregone(who, REROLL) and fight.foregone(who, SHORT_OF_AP.topic))
    return in_windows or bool(fight.house_rules)


def make_test(
    fight: VeilFight, who: VeilFighter, check: Check[Result], stake: VeilFighter | None, vital: bool
) -> Result:
    """Roll, and offer Grit."""
    result = fight.roll(check)
    if not who.luck:
        return result
    assert isinstance(check.roll, Test)
    rolled = Rolled(who, check.purpose, check.roll, result, stake, vital)
    while who.luck and AFTER_THE_ROLL.offer(fight, who, rolled):
        rolled.vital = False  # A sensible player keeps the rest for another test.
    return rolled.result


def complicate(fight: VeilFight, who: VeilFighter) -> None:
    fight.note_change()
    regained = max(0, min(fight.tables.grit_regained, who.grit - who.luck))
    who.luck += regained
    if fight.narrating:
        grit = f", and {regained} Grit back" if regained else ""
        fight.tell(
            "mishap", f"A Complication for {who.name}{grit}: the GM says what.", who, own=True
        )


def settle_test(
    fight: VeilFight, who: VeilFighter, check: Check[Result], stake: VeilFighter | None, vital: bool
) -> Result:
    """A test from its roll to its Complication."""
    result = make_test(fight, who, check, stake, vital)
    if result.complication:
        complicate(fight, who)
    return result


def offer_ap_to_react(fight: VeilFight, who: VeilFighter, attacker: VeilFighter) -> None:
    if not who.ap and who.cannot_answer(attacker) is None:
        offer_ap(fight, who, "attacked with no AP left")


def offer_ap(fight: VeilFight, who: VeilFighter, when: str) -> None:
    if who.luck and not who.bought_ap:
        SHORT_OF_AP.offer(fight, who, Moment(who, when))
