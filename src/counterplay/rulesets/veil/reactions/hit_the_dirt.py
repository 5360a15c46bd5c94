"""Hit the Dirt: drop under suppressive fire."""

from counterplay.kit import ASSUMED, BOOK, Cost, Note
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.suppression import (
    SUPPRESSED,
    AvoidsFire,
    Suppressed,
    aware_of_the_shooter,
)


class HitTheDirt(AvoidsFire):
    def __init__(self) -> None:
        super().__init__(
            "hit-the-dirt",
            "Hit the Dirt",
            window=SUPPRESSED.topic,
            cost=Cost(1),
            source=BOOK,
            trigger="The fighter is exposed to suppressive fire",
            effect="Go prone and avoid it.",
            requires=(aware_of_the_shooter,),
            notes=(Note(ASSUMED, "It ends a move that is under way."),),
        )

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> None:
        who.prone = True
