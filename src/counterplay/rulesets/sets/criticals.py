"""The Criticals that change the damage."""

from typing import Final

from counterplay.kit import TEXT, Cost, Fighter, Reaction, Trigger, counted
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter

ATTACKER_SPENDS: Final = "attack-criticals"
DEFENDER_SPENDS: Final = "defense-criticals"
ONE_SET: Final = "1 Set"
EVERY_SET: Final = "all Sets"


class Spending(Trigger):
    """Spare Sets in hand. `damage` is what the attack would do now, or None if it missed."""

    def __init__(
        self, who: SetsFighter, foe: SetsFighter, spares: tuple[int, ...], damage: int | None
    ) -> None:
        self.who = who
        self.foe = foe
        self.spares = spares
        self.damage = damage
        self.change = 0
        self.defied = False
        self.target = who
        self.foes_spares = 0
        """The Sets with which the foe could avert a Critical Effect."""

    def title(self) -> str:
        return f"{self.who.name} has {counted(len(self.spares), 'spare Set')} to spend."

    def watch(self) -> Fighter | None:
        return None if self.damage is None else self.target

    def damage_now(self) -> int:
        return max(0, (self.damage or 0) + self.change)


def critical_damage(faces: tuple[int, ...]) -> int:
    return sum(faces)


class CriticalHit(Reaction[SetsFight, SetsFighter, Spending]):
    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"+{critical_damage(trigger.spares)} damage"

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        trigger.change += critical_damage(trigger.spares)
        trigger.spares = ()

    def worth(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        return float(trigger.spares[0])

    def habit(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        return 1.0


CRITICAL_HIT: Final = CriticalHit(
    "critical-hit",
    "Critical Hit",
    window=ATTACKER_SPENDS,
    cost=Cost(),
    price=EVERY_SET,
    trigger="The attacker has won and has spare Sets",
    effect="Each Set spent adds its Face to the damage. Buy any Critical Effects first.",
    source=TEXT,
)


class Flinch(Reaction[SetsFight, SetsFighter, Spending]):
    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str | None:
        return None if trigger.damage_now() else "no damage is coming"

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"−{self.relief(fight, trigger)} damage"

    def relief(self, fight: SetsFight, trigger: Spending) -> int:
        return len(trigger.spares) * self.number(fight, "per_set")

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        trigger.change -= self.relief(fight, trigger)
        trigger.spares = ()

    def worth(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        return 1.0

    def habit(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        return 1.0


FLINCH: Final = Flinch(
    "flinch",
    "Flinch",
    window=DEFENDER_SPENDS,
    cost=Cost(),
    price=EVERY_SET,
    trigger="The defender is hit and has spare Sets",
    effect="Each Set spent takes {per_set} off the damage.",
    source=TEXT,
    numbers={"per_set": 1},
)
