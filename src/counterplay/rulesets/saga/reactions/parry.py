"""Parry: add the weapon's Parry bonus to the Defense total."""

from counterplay.kit import ASSUMED, BONUS, DEFENSE, TEXT, Cost, Note, requirement, signed
from counterplay.rulesets.saga.attack import Attack, Defense, Incoming
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.requirements import ABLE_TO_REACT


@requirement("a melee attack")
def melee_attack(fight: SagaFight, who: SagaFighter, incoming: Incoming) -> str | None:
    return None if incoming.attack.melee else "only against a melee attack"


@requirement("a readied weapon")
def weapon_to_parry_with(fight: SagaFight, who: SagaFighter, incoming: Incoming) -> str | None:
    armed = who.weapon().parry or who.holds_a_melee_weapon()
    return None if armed else "needs a readied melee weapon, or one with a Parry bonus"


class Parry(Defense):
    def __init__(self) -> None:
        super().__init__(
            "parry",
            "Parry",
            window=DEFENSE,
            cost=Cost(1),
            trigger="An attack is declared",
            requires=(melee_attack, *ABLE_TO_REACT, weapon_to_parry_with),
            effect="For this attack the Defense total gains the weapon's Parry bonus.",
            source=TEXT,
            numbers={BONUS: 0},
            notes=(
                Note(
                    ASSUMED,
                    "It takes no roll. A melee weapon's bonus is 0 unless given. Any other weapon "
                    "can Parry if it has a bonus, and empty hands cannot.",
                ),
            ),
        )

    def bonus(self, fight: SagaFight, who: SagaFighter) -> int:
        return who.weapon().parry + self.number(fight, BONUS)

    def total(self, fight: SagaFight, attack: Attack, usual: int) -> int:
        return usual + self.bonus(fight, attack.target)

    def detail(self, fight: SagaFight, who: SagaFighter, trigger: Incoming) -> str:
        return f"total {signed(self.bonus(fight, who))}"
