"""Counterstrike: turn a defense that negated an attack into an opening for the next turn."""

from counterplay.kit import BONUS, BOOK, Cost, Tally, requirement, signed
from counterplay.rulesets.veil.active_defense import Negated
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.requirements import able_to_react
from counterplay.rulesets.veil.targets import Opening


@requirement("no Counterstrike already waiting for that foe")
def first_on_this_foe(fight: VeilFight, who: VeilFighter, negated: Negated) -> str | None:
    return "already has this opening" if negated.attacker.place in who.openings_earned else None


class Counterstrike(Opening):
    def __init__(self) -> None:
        super().__init__(
            "counterstrike",
            "Counterstrike",
            window=Negated.TOPIC,
            cost=Cost(1),
            source=BOOK,
            numbers={BONUS: 10},
            trigger="A successful Active Defense has stopped an attack without help from Passive "
            "Defense",
            effect="The first attack on that foe in the fighter's next turn has {bonus:+}. It is "
            "not an attack itself.",
            requires=(able_to_react, first_on_this_foe),
        )

    def bonus(self, fight: VeilFight, who: VeilFighter) -> int:
        return self.number(fight, BONUS)

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> str:
        return f"{signed(self.bonus(fight, who))} against {trigger.attacker.name} next turn"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Negated) -> None:
        who.openings_earned = tuple(sorted([*who.openings_earned, trigger.attacker.place]))

    def add_to_attack(
        self, fight: VeilFight, who: VeilFighter, foe: VeilFighter, target: Tally
    ) -> None:
        target.add(self.name, self.bonus(fight, who))
        who.openings = tuple([place for place in who.openings if place != foe.place])
