"""Counterstrike: roll Unarmed + Reaction in place of the defense, and strike back on a win."""

from counterplay.kit import BONUS, BOOK, DEFENSE, TEXT, Cost, Note, Step, Tally
from counterplay.rulesets.sr5.attack import Attack, compare_hits
from counterplay.rulesets.sr5.defense import Counter
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.pools import weapon_pool
from counterplay.rulesets.sr5.requirements import (
    READY,
    against_an_unarmed_attack,
    empty_handed,
    technique,
)
from counterplay.rulesets.sr5.weapons import Weapon


class Counterstrike(Counter):
    def __init__(self) -> None:
        super().__init__(
            "counterstrike",
            "Counterstrike",
            window=DEFENSE,
            cost=Cost(7),
            source=TEXT,
            numbers={BONUS: 0},
            trigger="One is attacked",
            effect="Roll Unarmed + Reaction, at the Physical limit, instead of the defense test. "
            "With more hits the attack fails, and the attacker must soak unarmed damage plus the "
            "net hits.",
            requires=(*READY, against_an_unarmed_attack, empty_handed, technique("counterstrike")),
            notes=(
                Note(
                    BOOK,
                    "Its damage is soaked as usual. If it does not win, the attack is judged "
                    "against its hits, so a tie grazes. In the books it meets any melee attack "
                    "but needs empty hands (`armed_means = defender`).",
                ),
            ),
        )

    def weapon(self, who: Sr5Fighter) -> Weapon:
        return who.unarmed_weapon()

    def pool(self, fight: Sr5Fight, attack: Attack) -> Tally:
        dice = weapon_pool(fight, "Reaction", attack.target.reaction, self.weapon(attack.target))
        return self.with_modifiers(fight, attack, dice)

    def limit(self, fight: Sr5Fight, who: Sr5Fighter) -> int:
        return who.physical_limit

    def resolve(self, fight: Sr5Fight, attack: Attack, attack_hits: int, hits: int) -> Step | None:
        if hits > attack_hits:
            return self.strike_back(fight, attack, attack_hits, hits)
        return compare_hits(fight, attack, attack_hits, hits)
