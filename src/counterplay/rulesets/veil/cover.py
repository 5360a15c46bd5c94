"""Cover by direction, and the Cold dice of Passive Defense."""

from typing import Final

from counterplay.kit import Point, near
from counterplay.rulesets.veil.abilities import cold_defense_dice
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter

GRADES: Final = ("none", "light", "medium", "heavy", "full")
HEAVY: Final = 3
FULL: Final = 4


def cover_grade(fight: VeilFight, who: VeilFighter, origin: Point) -> int:
    """The best cover that `who` has from that direction."""
    grade = GRADES.index(who.own_cover())
    if who.shield_raised and who.shield is not None:
        grade = max(grade, GRADES.index(who.shield.cover))
    if not fight.mapped:
        return grade
    for kind in fight.cover_between(who, origin):
        grade = max(grade, GRADES.index(kind))
    # Or a shooter could never get at someone who hugs a wall.
    return min(grade, HEAVY) if grade == FULL and near(who.at, origin, 1.0) else grade


def passive_dice(fight: VeilFight, who: VeilFighter, kind: str, origin: Point) -> tuple[int, ...]:
    cover = 0 if kind == "melee" else min(HEAVY, cover_grade(fight, who, origin))
    return who.toughness + cold_defense_dice(who, kind) + (6,) * fight.tables.cover_dice[cover]


def is_sheltered(fight: VeilFight, at: Point, origin: Point) -> bool:
    return any([piece.shelters(at, origin) for piece in fight.cover])
