"""Edge, and the test that it can be spent on."""

from typing import Any, Final

from counterplay.kit import BOOK, Cost, Fighter, Reaction, Tally, Trigger, Window, counted
from counterplay.rulesets.saga.dice import test
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter

GOOD_CHANCE: Final = 7
"""A sensible player rerolls when a kept value of this or less would do."""
POOR_ROUND: Final = 4
"""And a value this low for the round's totals, which every attack of the round is made against."""
ROUND_TOTALS: Final = "round totals"
ROUNDING: Final = 1e-9
"""Lest 1.1 times a target of 10 come to more than 11."""


class Test(Trigger):
    """A test. `target` is the total to reach, or where there is none, the total worth having."""

    def __init__(
        self,
        who: SagaFighter,
        purpose: str,
        bonus: Tally,
        target: int,
        stake: SagaFighter | None = None,
    ) -> None:
        self.who = who
        self.purpose = purpose
        self.bonus = bonus
        self.target = target
        self.stake = stake
        self.chances: tuple[str, ...] = ()
        self.boons = Tally("boons", itemized=bonus.parts is not None)
        self.boons.add("dazed", who.tables.dazed if who.dazed else 0)
        self.kept = 0
        self.fumble = False

    def total(self) -> int:
        return self.kept + self.bonus.total

    def succeeded(self) -> bool:
        return self.total() >= self.target and not self.fumble

    def critical(self) -> bool:
        """A critical success if it succeeded, and otherwise a critical failure."""
        if self.succeeded():
            return self.total() >= self.who.tables.critical_success * self.target - ROUNDING
        return (
            self.fumble or self.total() < self.who.tables.critical_failure * self.target - ROUNDING
        )

    def title(self) -> str:
        return f"{self.who.name}'s {self.purpose} test: total {self.total()}."

    def about(self) -> str:
        return self.purpose

    def watch(self) -> Fighter | None:
        return self.stake

    def marks(self) -> tuple[str, ...]:
        return self.chances

    def make(self, fight: SagaFight) -> "Test":
        self.throw(fight)
        while self.who.luck and AFTER_THE_ROLL.offer(fight, self.who, self):
            pass
        return self

    def throw(self, fight: SagaFight) -> None:
        boons = self.boons.total
        if self.boons.parts:
            left = counted(abs(boons), "bane" if boons < 0 else "boon")
            self.bonus.remark = f"{left} ({self.boons.itemize()})"
        kept = fight.throw(self.who, self.purpose, test(boons), self.bonus)
        self.kept, self.fumble = kept.value, kept.fumble


class Reroll(Reaction[SagaFight, SagaFighter, Test]):
    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Test) -> None:
        trigger.boons.add("Edge", self.number(fight, "boons"))
        trigger.throw(fight)

    def helps(self, fight: SagaFight, who: SagaFighter, trigger: Test) -> bool:
        return not trigger.succeeded()

    def worth(self, fight: SagaFight, who: SagaFighter, trigger: Test) -> float:
        if trigger.purpose == ROUND_TOTALS:
            return float(trigger.kept <= POOR_ROUND)
        within_reach = trigger.target - trigger.bonus.total <= GOOD_CHANCE
        return float(within_reach and trigger.stake is not None and not trigger.succeeded())


REROLL: Final = Reroll(
    "reroll",
    "Reroll with a boon",
    window="edge",
    cost=Cost(luck=1),
    trigger="After any test of one's own, as often as Edge lasts",
    effect="Roll all the dice again with the boons raised by {boons}, and keep the new result.",
    source=BOOK,
    numbers={"boons": 1},
    bounds={"boons": (0, 3)},
)

LUCK: Final[tuple[Reaction[SagaFight, SagaFighter, Any], ...]] = (REROLL,)
AFTER_THE_ROLL: Final = Window[SagaFight, SagaFighter, Test](
    "edge", LUCK, decline="Keep the roll", aside=True
)
