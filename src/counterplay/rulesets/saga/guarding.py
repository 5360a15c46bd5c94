"""How a reaction that a house rule adds fits in: as one more defensive reaction."""

from typing import Any, ClassVar

from counterplay.kit import Guard, Guarding
from counterplay.rulesets.saga.requirements import ABLE_TO_REACT
from counterplay.rulesets.saga.tactics import worth_of_defense


class SagaGuarding(Guarding):
    KINDS: ClassVar[tuple[str, ...]] = ("melee", "ranged", "mental")
    ADDS_TO: ClassVar[str] = "the Defense or Willpower total"

    def kind(self, fight: Any, who: Any, trigger: Any) -> str:
        return str(trigger.attack.weapon.kind)

    def refusal(self, fight: Any, who: Any, trigger: Any) -> str | None:
        reasons = [each.refusal(fight, who, trigger) for each in ABLE_TO_REACT]
        return next(filter(None, reasons), None)

    def worth(self, fight: Any, who: Any, trigger: Any, guard: Guard) -> float:
        gain = float(guard.bonus(fight, who))
        return worth_of_defense(fight, trigger.attack, gain, guard.cost_in(fight).points)
