"""Harry: attack a foe who disengages. movement.py finds where on its path."""

from counterplay.kit import (
    ASSUMED,
    TEXT,
    Cost,
    Note,
    Reaction,
    Step,
    folded,
    in_order,
    listed,
    requirement,
    then,
    then_reveal,
)
from counterplay.rulesets.saga.attack import Attack, declare_attack
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.movement import DISENGAGES, HALTS, Moving
from counterplay.rulesets.saga.requirements import ABLE_TO_REACT
from counterplay.rulesets.saga.sheet import AttackOption


@requirement("a readied melee weapon")
def melee_weapon(fight: SagaFight, who: SagaFighter, moving: Moving) -> str | None:
    return None if who.holds_a_melee_weapon() else "needs a readied melee weapon"


class Harry(Reaction[SagaFight, SagaFighter, Moving]):
    def __init__(self, option: AttackOption | None = None) -> None:
        super().__init__(
            "harry",
            "Harry" if option is None else f"Harry: {option.name}",
            window=DISENGAGES.topic,
            cost=Cost(1),
            trigger="An engaged foe moves away",
            requires=(*ABLE_TO_REACT, melee_weapon),
            effect="Attack it with the readied melee weapon. Grapples, stunts and most other "
            "attack options cannot be used.",
            source=TEXT,
            variant="" if option is None else folded(option.name),
            notes=(
                Note(
                    ASSUMED,
                    "Each foe that is left behind gets one, before the mover goes; so does one "
                    "that it passes within 1 m. The move goes on unless the mover is felled, "
                    "knocked prone or grappled. Empty hands cannot Harry. An attack option with "
                    "`harry = true` is allowed.",
                ),
            ),
        )
        self.option = option

    def variants(self, who: SagaFighter) -> list["Harry"]:
        """The barred attack options are among them, so that a player sees why not."""
        return [Harry(option) for option in who.attack_options]

    def refusal(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> str | None:
        if self.option is not None and not self.option.harry:
            return f"{self.option.name} is an attack option that Harry does not allow"
        return super().refusal(fight, who, trigger)

    def attack(self, who: SagaFighter, mover: SagaFighter) -> Attack:
        return Attack(who, mover, who.weapon(), self.option, provoked=True)

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> None:
        attack = then_reveal(who, declare_attack(fight, self.attack(who, trigger.foe)))
        trigger.sequel = in_order([attack, then(_mark_if_halted, trigger.foe)])

    def detail(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> str:
        barred = [option.name for option in who.attack_options if not option.harry]
        return f"no {listed(barred, 'or')} allowed" if barred and self.option is None else ""


def _mark_if_halted(fight: SagaFight, mover: SagaFighter) -> Step | None:
    if mover.halted:
        fight.mark(HALTS)
    return None
