"""How a reaction that a house rule adds fits in: as one more defensive reaction."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.saga.defenses import Incoming, cannot_defend
from counterplay.rulesets.saga.tactics import worth_of_total


class SagaGuarding(Guarding):
    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged", "mental")
    ADDS_TO: ClassVar[str] = "the Defense or Willpower total"

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        incoming: Incoming = trigger
        return incoming.attack.weapon.kind

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        return cannot_defend(fight, who, trigger.attack)

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        total = float(trigger.total() + guard.bonus(fight, who))
        return worth_of_total(fight, trigger.attack, total, guard.cost_in(fight).points)
