"""The uses of Grit."""

from typing import Final

from counterplay.kit import BOOK, Check, Cost, Reaction, requirement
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
from counterplay.rulesets.veil.rolling import (
    AFTER_THE_ROLL,
    ROUND_BEGINS,
    SHORT_OF_AP,
    Moment,
    Rolled,
)

ONE_GRIT: Final = Cost(luck=1)


def _reroll(fight: VeilFight, rolled: Rolled, dice: Test) -> Result:
    return fight.roll(Check(rolled.who, f"Grit on {rolled.purpose}", dice))


def _hot_dice_count(rolled: Rolled) -> bool:
    return rolled.result.base != FAILED or rolled.dice.target == NO_D100


@requirement("a test with a d100")
def d100_rolled(fight: VeilFight, who: VeilFighter, rolled: Rolled) -> str | None:
    return "no d100 was rolled" if rolled.dice.target == NO_D100 else None


class RerollD100(Reaction[VeilFight, VeilFighter, Rolled]):
    def __init__(self) -> None:
        super().__init__(
            "reroll",
            "Reroll the d100",
            window=AFTER_THE_ROLL.topic,
            cost=ONE_GRIT,
            source=BOOK,
            trigger="After one's own test, as often as Grit lasts",
            effect="Roll the d100 again and keep the new result.",
            requires=(d100_rolled,),
        )

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> None:
        new = _reroll(fight, trigger, trigger.dice.d100_alone())
        trigger.result = with_bonus(new, trigger.result.hot, trigger.result.cold)

    def helps(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> bool:
        return trigger.result.base == FAILED


@requirement("Cold dice, or Hot dice that count")
def bonus_dice_count(fight: VeilFight, who: VeilFighter, rolled: Rolled) -> str | None:
    counts = rolled.dice.cold or (rolled.dice.hot and _hot_dice_count(rolled))
    return None if counts else "no Bonus Dice count"


class RerollBonus(Reaction[VeilFight, VeilFighter, Rolled]):
    def __init__(self) -> None:
        super().__init__(
            "reroll-bonus",
            "Reroll the Bonus Dice",
            window=AFTER_THE_ROLL.topic,
            cost=ONE_GRIT,
            source=BOOK,
            trigger="After one's own test, as often as Grit lasts",
            effect="Roll all of the test's Bonus Dice again, Hot and Cold, and keep the new "
            "result.",
            requires=(bonus_dice_count,),
        )

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> None:
        bonus_dice = test(fight.scoring, NO_D100, trigger.dice.hot, trigger.dice.cold, False)
        new = _reroll(fight, trigger, bonus_dice)
        trigger.result = with_bonus(trigger.result, new.hot, new.cold)

    def mean_gain(self, rolled: Rolled) -> float:
        """The Hits that a reroll would add on average."""
        dice, result = rolled.dice, rolled.result
        hot = mean_bonus(dice.rules, dice.hot) - result.hot if _hot_dice_count(rolled) else 0.0
        return hot + mean_bonus(dice.rules, dice.cold) - result.cold

    def helps(self, fight: VeilFight, who: VeilFighter, trigger: Rolled) -> bool:
        return self.mean_gain(trigger) > 1e-9


@requirement("not to have bought AP in this round")
def once_a_round(fight: VeilFight, who: VeilFighter, moment: Moment) -> str | None:
    return "only once in a round" if who.bought_ap else None


class BuyAp(Reaction[VeilFight, VeilFighter, Moment]):
    def __init__(self) -> None:
        super().__init__(
            "buy-ap",
            "Buy AP",
            window=SHORT_OF_AP.topic,
            cost=ONE_GRIT,
            source=BOOK,
            numbers={"ap": 1},
            trigger="On one's own turn, or when attacked without AP",
            effect="Gain {ap} AP.",
            requires=(once_a_round,),
        )

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> str:
        return f"+{self.number(fight, 'ap')} AP"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> None:
        who.bought_ap = True
        who.ap += self.number(fight, "ap")


class ActFirst(Reaction[VeilFight, VeilFighter, Moment]):
    def __init__(self) -> None:
        super().__init__(
            "act-first",
            "Act first",
            window=ROUND_BEGINS.topic,
            cost=ONE_GRIT,
            source=BOOK,
            trigger="At the start of a round",
            effect="Go before everyone who has not done the same, for this round.",
        )

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Moment) -> None:
        who.acts_first = True
