"""The Defense."""

from functools import lru_cache
from typing import Final

from counterplay.kit import (
    BONUS,
    DEFENSE,
    HOUSE_RULE,
    TEXT,
    Check,
    Cost,
    Fighter,
    Reaction,
    Trigger,
    Window,
    counted,
    folded,
    listed,
    titled,
)
from counterplay.rulesets.sets.dice import COUNT, Sets
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter
from counterplay.rulesets.sets.pools import pool_check, stat_pool
from counterplay.rulesets.sets.sheet import Ward, Weapon


class Incoming(Trigger):
    def __init__(self, attacker: SetsFighter, target: SetsFighter, weapon: Weapon) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.defense: Defend | None = None

    def title(self) -> str:
        return f"{self.attacker.name} attacks {self.target.name} with {self.weapon.name}."

    def watch(self) -> Fighter | None:
        return self.target

    def is_deadly(self, fight: SetsFight) -> bool:
        """Whether a middling hit would bring the target down."""
        return self.target.health + self.target.armor <= fight.options.die // 2


class Defend(Reaction[SetsFight, SetsFighter, Incoming]):
    """The ordinary Defense, or one made with a spell."""

    def __init__(self, ward: Ward | None) -> None:
        super().__init__(
            "defend",
            "Defend" if ward is None else f"Defend with {ward.name}",
            window=DEFENSE,
            cost=Cost(1),
            trigger="An attack is declared on the fighter",
            effect="Roll Athletics against melee, Reflex against ranged, the stat that a spell "
            "names against it, or a defensive spell. The attack fails unless its best Set is the "
            "better one.",
            source=TEXT,
            numbers={BONUS: 0},
            variant="" if ward is None else folded(ward.name),
        )
        self.ward = ward

    def check(self, fight: SetsFight, who: SetsFighter, weapon: Weapon) -> Check[Sets]:
        ward = self.ward
        dice = stat_pool(fight, who, weapon.defense_stat() if ward is None else ward.stat)
        if ward is not None:
            dice.add(ward.name, ward.bonus)
        dice.add(HOUSE_RULE, self.number(fight, BONUS))
        dice.add("modifier", who.defense_modifier)
        return pool_check(fight, who, DEFENSE, dice, COUNT, weapon.kind)

    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Incoming) -> str | None:
        if not who.notices(trigger.attacker):
            return "unaware of the attack"
        if self.ward is not None and trigger.weapon.kind not in self.ward.against:
            return f"only against {listed(self.ward.against, 'or')} attacks"
        # A sheet must have the stats that meet its foes' attacks, but not those of its own side.
        stat = trigger.weapon.defense_stat()
        return None if self.ward or stat in who.sheet.stats else f"has no {titled(stat)}"

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Incoming) -> str:
        return counted(len(self.check(fight, who, trigger.weapon).roll.sides), "die", "dice")

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Incoming) -> None:
        trigger.defense = self

    def worth(self, fight: SetsFight, who: SetsFighter, trigger: Incoming) -> float:
        if not fight.would_spend(who, self.cost_in(fight).points, trigger.is_deadly(fight)):
            return 0.0
        return len(self.check(fight, who, trigger.weapon).roll.sides) - 1.0


DEFEND: Final = Defend(None)


@lru_cache(maxsize=256)
def attacked(wards: tuple[Ward, ...]) -> Window[SetsFight, SetsFighter, Incoming]:
    """The defense window of a fighter with these defensive spells."""
    return Window(DEFENSE, [DEFEND, *[Defend(ward) for ward in wards]], decline="No Defense")
