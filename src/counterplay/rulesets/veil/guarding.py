"""How a reaction that a house rule adds fits in: along with an Active Defense, as Brace does."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.veil.defenses import BRACE, Incoming


class VeilGuarding(Guarding):
    JOINS: ClassVar[tuple[str, ...]] = BRACE.joins
    ALONE: ClassVar[bool] = False
    ADDS_TO: ClassVar[str] = "the Success Target of an Active Defense"

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        incoming: Incoming = trigger
        return incoming.attack.weapon.kind

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        return BRACE.refusal(fight, who, trigger)

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        points = guard.cost_in(fight).points
        called_for = not points or trigger.attack.calls_for(fight, points)
        return guard.bonus(fight, who) / 10 if called_for else 0.0
