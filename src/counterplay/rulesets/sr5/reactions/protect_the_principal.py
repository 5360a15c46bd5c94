"""Protect the Principal: step into an attack on someone else, with no defense test."""

from counterplay.kit import (
    ASSUMED,
    BOOK,
    TEXT,
    Cost,
    Note,
    Point,
    Reaction,
    Requirement,
    Step,
    in_order,
    requirement,
    then,
)
from counterplay.rulesets.sr5.attack import Attack, attack_test, compare_hits
from counterplay.rulesets.sr5.attack_sequence import ANOTHER_ATTACKED
from counterplay.rulesets.sr5.defense import Incoming
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.requirements import aware, not_in_a_hold, not_surprised


@requirement("not to have done so in this combat turn, under `protect_once`")
def not_used_up(fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
    return "only once in a combat turn" if who.protected and fight.options.protect_once else None


class ProtectThePrincipal(Reaction[Sr5Fight, Sr5Fighter, Incoming]):
    def __init__(self) -> None:
        near_enough = Requirement("to be near enough to the line of attack", self._too_far)
        super().__init__(
            "protect-the-principal",
            "Protect the Principal",
            window=ANOTHER_ATTACKED.topic,
            cost=Cost(5, luck=1),
            source=TEXT,
            numbers={"meters": 2},
            trigger="A foe attacks someone else, before the roll",
            effect="Move up to {meters} m into the line of attack and become the target, with no "
            "defense test: every hit is a net hit.",
            requires=(not_used_up, near_enough, not_surprised, aware, not_in_a_hold),
            notes=(
                Note(
                    ASSUMED,
                    "The text spells it Principle; both are understood. It is declared before the "
                    "roll, against attacks on one target, by any foe of the attacker within 2 m "
                    "of the line of attack, or without a map by any at all. It cannot meet a "
                    "direct spell, or come between a holder and the held. The damage is soaked as "
                    "usual.",
                ),
                Note(BOOK, "The books allow it once in a combat turn: `protect_once = true`."),
            ),
        )

    def _too_far(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> str | None:
        meters = self.as_played(fight).number(fight, "meters")
        if fight.battlefield.can_walk(who.at, _in_the_way(fight, who, trigger.attack), meters):
            return None
        return f"more than {meters} m from the line of attack"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Incoming) -> None:
        who.protected = True
        if not who.in_hold():
            goal = _in_the_way(fight, who, trigger.attack)
            who.move_to(fight.battlefield.approach(who.at, goal, self.number(fight, "meters")))
        trigger.sequel = then(_take_the_attack, trigger.attack.redirected_to(who))


def _in_the_way(fight: Sr5Fight, who: Sr5Fighter, attack: Attack) -> Point:
    return fight.battlefield.nearest_in_line(who.at, attack.attacker.at, attack.target.at)


def _take_the_attack(fight: Sr5Fight, attack: Attack) -> Step | None:
    if attack.is_cancelled():
        return None
    hits = attack_test(fight, attack)
    return in_order([compare_hits(fight, attack, hits, 0), attack.kind.afterwards(attack, hits)])
