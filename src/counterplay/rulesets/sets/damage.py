"""Armor, the defender's Criticals, and what is left for Health."""

from typing import Final

from counterplay.kit import ASSUMED, TEXT, Faces, Rule, Step
from counterplay.rulesets.sets import events
from counterplay.rulesets.sets.criticals import Spending
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import BROKEN, SetsFighter

RULES: Final = (
    Rule(
        "Damage",
        TEXT,
        "Armor lessens the damage, and the rest comes off Health. At 0 or below, the rules for "
        "dying apply.",
    ),
    Rule(
        "Damage",
        ASSUMED,
        "Those rules are missing, so a character is then out of the fight, and an object is "
        "Broken. Objects keep a side in the fight only if it has nothing else.",
    ),
)


def take_damage(
    fight: SetsFight, attacker: SetsFighter, who: SetsFighter, dealt: int, spares: Faces
) -> Step | None:
    if not who.standing and who.status != BROKEN:  # by a ruling
        return None
    rule, armor = fight.tables.damage_rule, who.armor_against(attacker)
    dealt = dealt if rule is None else max(0, rule.of(dealt, attacker, who))
    damage = fight.tally("damage").add("dealt", dealt).add("armor", -min(dealt, armor))
    if spares:
        Spending(who, attacker, spares, who, damage).offer(fight)
    before, lost = who.health, max(0, damage.total)
    who.health -= lost
    fight.harm(who, lost, events.DAMAGE, attacker.place, damage, before, who.health)
    if who.health <= 0 and who.standing:
        fight.take_out(who, BROKEN if who.is_object else who.DOWN)
    return None
