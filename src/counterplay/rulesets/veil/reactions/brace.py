"""Brace: pay AP to make an Active Defense likelier to succeed."""

from counterplay.kit import BONUS, BOOK, DEFENSE, Cost, Reaction, signed
from counterplay.rulesets.veil.active_defense import Incoming, aware_and_able
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter


class Brace(Reaction[VeilFight, VeilFighter, Incoming]):
    def __init__(self, active_defenses: tuple[str, ...]) -> None:
        super().__init__(
            "brace",
            "Brace",
            window=DEFENSE,
            cost=Cost(1),
            source=BOOK,
            numbers={BONUS: 0},
            joins=active_defenses,
            alone=False,
            trigger="Before an Active Defense",
            effect="Add Fortitude to that defense's Success Target.",
            requires=(aware_and_able,),
        )

    def bonus(self, fight: VeilFight, who: VeilFighter) -> int:
        return who.fortitude + self.number(fight, BONUS)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> str:
        return f"ST {signed(self.bonus(fight, who))}"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Incoming) -> None:
        trigger.bonuses.append((self.name, self.bonus(fight, who)))
