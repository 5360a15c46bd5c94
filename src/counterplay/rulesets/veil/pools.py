"""How a Success Target is built."""

from counterplay.kit import Tally, titled
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.sheet import SKILLS


def skill_target(fight: VeilFight, who: VeilFighter, skill: str) -> Tally:
    return attributes_target(fight, who, SKILLS[skill], skill)


def attributes_target(
    fight: VeilFight, who: VeilFighter, attributes: tuple[str, str], skill: str
) -> Tally:
    """Two attributes and a skill. `settled` finishes it."""
    first, second = attributes
    target = fight.tally("ST")
    if first == second:
        target.add(f"twice {_named(fight, first)}", 2 * who.attributes.get(first, 0))
    else:
        target.add(_named(fight, first), who.attributes.get(first, 0))
        target.add(_named(fight, second), who.attributes.get(second, 0))
    return target.add(_named(fight, skill), who.sheet.skills.get(skill, 0))


def settled(target: Tally, who: VeilFighter, roll: str) -> Tally:
    who.affected(target.add("wounds", who.wound_modifier()), roll)
    return target.clamp("bounds", who.tables.lowest_target, who.tables.highest_target)


def _named(fight: VeilFight, key: str) -> str:
    return titled(key) if fight.narrating else ""
