"""Critical Hit: spare Sets add their Faces to the damage."""

from counterplay.kit import ASSUMED, TEXT, Cost, Faces, Note, Reaction
from counterplay.rulesets.sets.criticals import ALL_SETS, ATTACKER_SPENDS, Spending
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter


class CriticalHit(Reaction[SetsFight, SetsFighter, Spending]):
    def __init__(self) -> None:
        super().__init__(
            "critical-hit",
            "Critical Hit",
            window=ATTACKER_SPENDS.topic,
            cost=Cost(),
            price=ALL_SETS,
            trigger="The attacker has won and has spare Sets",
            effect="Each Set spent adds its Face to the damage. Buy any Critical Effects first.",
            source=TEXT,
            notes=(
                Note(ASSUMED, "Only a winning attacker buys it, with all the Sets it has left."),
            ),
        )

    def extra_damage(self, faces: Faces) -> int:
        return sum(faces)

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        trigger.damage.add(self.name, self.extra_damage(trigger.spares))
        trigger.spares = ()

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"+{self.extra_damage(trigger.spares)} damage"
