"""Attacks of Opportunity on those who move past or away."""

from typing import Final

from counterplay.kit import BOOK, PASSING, Cost, Passing, Reaction, giving_away
from counterplay.rulesets.veil.attack import open_attack
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.sheet import UNARMED


class AttackOfOpportunity(Reaction[VeilFight, VeilFighter, Passing[VeilFighter]]):
    def refusal(
        self, fight: VeilFight, who: VeilFighter, trigger: Passing[VeilFighter]
    ) -> str | None:
        if not who.notices(trigger.mover):
            return "unaware of the move"
        if who.weapon().kind != "melee":
            return "needs a melee weapon or empty hands"
        return who.cannot_react() or who.lacks_strength_for("melee")

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Passing[VeilFighter]) -> None:
        weapon = who.weapon() if who.weapon().kind == "melee" else UNARMED
        attack = open_attack(fight, who, trigger.mover, weapon, counts=False)
        trigger.sequel = giving_away(who, attack)

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Passing[VeilFighter]) -> float:
        return 1.0


ATTACK_OF_OPPORTUNITY: Final = AttackOfOpportunity(
    "attack-of-opportunity",
    "Attack of Opportunity",
    window=PASSING,
    cost=Cost(1),
    trigger="A foe moves past within melee range, or out of it",
    effect="Make a melee attack on it at once, outside the round's count of attacks.",
    source=BOOK,
)
