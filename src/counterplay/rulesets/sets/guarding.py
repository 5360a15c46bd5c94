"""How a reaction that a house rule adds fits in: as more dice for a Defense."""

from typing import Any, ClassVar

from counterplay.kit import Fighter, Guard, Guarding
from counterplay.rulesets.sets.defenses import DEFEND, Incoming


class SetsGuarding(Guarding):
    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged", "spell")
    JOINS: ClassVar[tuple[str, ...]] = (DEFEND.id,)
    ALONE: ClassVar[bool] = False
    ADDS_TO: ClassVar[str] = "the dice of a Defense"

    def attacker(self, fight: Any, who: Any, trigger: Any) -> Fighter:
        incoming: Incoming = trigger
        return incoming.attacker

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        incoming: Incoming = trigger
        return incoming.weapon.kind

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        points = guard.cost_in(fight).points + DEFEND.cost_in(fight).points
        if not fight.would_spend(who, points, trigger.is_deadly(fight)):
            return 0.0
        dice = len(DEFEND.check(fight, who, trigger.weapon).roll.sides)
        room = fight.options.pool_cap - dice if fight.options.pool_cap else dice
        return float(min(guard.bonus(fight, who), room))
