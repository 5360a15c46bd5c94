"""How a reaction that a house rule adds fits in: along with an Active Defense, as Brace does."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.veil.active_defense import Incoming, aware_and_able
from counterplay.rulesets.veil.reactions import ACTIVE_DEFENSE_IDS
from counterplay.rulesets.veil.tactics import is_worth_ap


class VeilGuarding(Guarding):
    JOINS: ClassVar[tuple[str, ...]] = ACTIVE_DEFENSE_IDS
    ALONE: ClassVar[bool] = False
    ADDS_TO: ClassVar[str] = "the Success Target of an Active Defense"
    NOT_OFFERED: ClassVar[str] = "there is no Active Defense against an area effect"

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        incoming: Incoming = trigger
        return incoming.attack.weapon.kind

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        return aware_and_able.refusal(fight, who, trigger)

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        points = guard.cost_in(fight).points
        worth_it = not points or is_worth_ap(fight, trigger.attack, points)
        return guard.bonus(fight, who) / 10 if worth_it else 0.0
