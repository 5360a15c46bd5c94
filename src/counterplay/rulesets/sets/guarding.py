"""How a reaction that a house rule adds fits in: as more dice for a Defense."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.sets.reactions.defend import DEFEND
from counterplay.rulesets.sets.tactics import would_defend


class SetsGuarding(Guarding):
    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged", "spell")
    JOINS: ClassVar[tuple[str, ...]] = (DEFEND.id,)
    ALONE: ClassVar[bool] = False
    ADDS_TO: ClassVar[str] = "the dice of a Defense"

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        defend = DEFEND.as_amended(fight)
        if not would_defend(fight, who, guard.cost_in(fight).points + defend.cost_in(fight).points):
            return 0.0
        dice = len(defend.check(fight, trigger.attack).roll.sides)
        room = fight.options.pool_cap - dice if fight.options.pool_cap else dice
        return float(min(guard.bonus(fight, who), room))
