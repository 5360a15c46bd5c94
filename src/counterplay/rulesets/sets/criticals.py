"""Spare Sets, and the windows in which the attacker and the defender spend them on Criticals."""

from typing import Final

from counterplay.kit import (
    ASSUMED,
    TEXT,
    Faces,
    Fighter,
    Rule,
    Tally,
    Trigger,
    Window,
    counted,
    requirement,
)
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter

RULES: Final = (
    Rule("Criticals", TEXT, "Sets beyond the one that contests can be spent on Criticals."),
    Rule(
        "Criticals",
        ASSUMED,
        "One Set buys one Critical, and the attacker spends first. An attacker who misses buys "
        'none. A beaten defender\'s best Set is used up, unless `loser_spends = "all"`.',
    ),
)

ONE_SET: Final = "1 Set"
ALL_SETS: Final = "all Sets"


class Spending(Trigger):
    """`who` has spare Sets with these Faces, lowest first. A Critical removes those that it uses.

    `victim` is who has been hit, or None after a miss, and `damage` is after armor.
    `foes_spares` are those of a defender who has yet to spend any.
    """

    def __init__(
        self,
        who: SetsFighter,
        foe: SetsFighter,
        spares: Faces,
        victim: SetsFighter | None,
        damage: Tally,
        foes_spares: Faces = (),
    ) -> None:
        self.who = who
        self.foe = foe
        self.spares = spares
        self.victim = victim
        self.damage = damage
        self.foes_spares = foes_spares

    def title(self) -> str:
        return f"{self.who.name} has {counted(len(self.spares), 'spare Set')} to spend."

    def watch(self) -> Fighter | None:
        return self.victim

    def damage_now(self) -> int:
        return max(0, self.damage.total)

    def reduce_damage(self, name: str, amount: int) -> None:
        self.damage.add(name, -min(amount, self.damage_now()))

    def offer(self, fight: SetsFight) -> None:
        """Offer Criticals until they are declined or no Set is left."""
        window = ATTACKER_SPENDS if self.victim is self.foe else DEFENDER_SPENDS
        while self.spares and window.offer(fight, self.who, self):
            pass


ATTACKER_SPENDS: Final = Window[SetsFight, SetsFighter, Spending](
    "attack-criticals", decline="Spend nothing"
)
DEFENDER_SPENDS: Final = Window[SetsFight, SetsFighter, Spending](
    "defense-criticals", decline="Spend nothing"
)


@requirement("damage to be coming")
def damage_coming(fight: SetsFight, who: SetsFighter, spending: Spending) -> str | None:
    return None if spending.damage_now() else "no damage is coming"
