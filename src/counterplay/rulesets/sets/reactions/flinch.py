"""Flinch: spare Sets lessen the damage."""

from typing import Final

from counterplay.kit import ASSUMED, TEXT, Cost, Faces, Note, Reaction
from counterplay.rulesets.sets.criticals import ALL_SETS, DEFENDER_SPENDS, Spending, damage_coming
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter


class Flinch(Reaction[SetsFight, SetsFighter, Spending]):
    def __init__(self) -> None:
        super().__init__(
            "flinch",
            "Flinch",
            window=DEFENDER_SPENDS.topic,
            cost=Cost(),
            price=ALL_SETS,
            trigger="The defender is hit and has spare Sets",
            requires=(damage_coming,),
            effect="Each Set spent takes {per_set} off the damage.",
            source=TEXT,
            numbers={"per_set": 1},
            notes=(
                Note(
                    ASSUMED, "Only the defender buys it, with all the Sets it has left. They stack."
                ),
            ),
        )

    def reduction(self, fight: SetsFight, faces: Faces) -> int:
        return len(faces) * self.number(fight, "per_set")

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        trigger.reduce_damage(self.name, self.reduction(fight, trigger.spares))
        trigger.spares = ()

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"−{self.reduction(fight, trigger.spares)} damage"


FLINCH: Final = Flinch()
