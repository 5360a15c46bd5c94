"""Edge: reroll a test with one more boon."""

from counterplay.kit import BOOK, Cost, Reaction
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.rolls import AFTER_THE_ROLL, Test


class Reroll(Reaction[SagaFight, SagaFighter, Test]):
    def __init__(self) -> None:
        super().__init__(
            "reroll",
            "Reroll with a boon",
            window=AFTER_THE_ROLL.topic,
            cost=Cost(luck=1),
            trigger="After any test of one's own, as often as Edge lasts",
            effect="Roll all the dice again with the boons raised by {boons}, and keep the new "
            "result.",
            source=BOOK,
            numbers={"boons": 1},
            bounds={"boons": (0, 3)},
        )

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Test) -> None:
        trigger.boons.add("Edge", self.number(fight, "boons"))
        trigger.roll(fight)

    def helps(self, fight: SagaFight, who: SagaFighter, trigger: Test) -> bool:
        return not trigger.succeeded()
