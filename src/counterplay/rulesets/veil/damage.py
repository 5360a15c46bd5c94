"""What a hit does to armor and Health."""

from counterplay.kit import HOUSE_RULE, Step, Tally
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.sheet import Weapon


def take_damage(
    fight: VeilFight,
    attacker: VeilFighter,
    who: VeilFighter,
    weapon: Weapon,
    net_hits: int,
    armor: int,
) -> Step | None:
    parts = fight.tally("damage").add(weapon.name, weapon.damage.flat).add("Net Hits", net_hits)
    parts.add("damage modifier", attacker.sheet.damage_modifier if weapon.kind == "melee" else 0)
    wound(fight, who, parts, weapon, armor, attacker)
    return None


def wound(
    fight: VeilFight, who: VeilFighter, parts: Tally, weapon: Weapon, armor: int, by: VeilFighter
) -> None:
    """Armor takes its share of the damage, and Health the rest."""
    parts.add("armor", -armor).add("penetration", min(armor, weapon.penetration))
    armor_rule, damage_rule = fight.tables.armor_rule, fight.tables.damage_rule
    if armor_rule is not None:
        stopped = max(0, armor - weapon.penetration)
        parts.add(HOUSE_RULE, stopped - armor_rule.of(stopped, by, who, weapon))
    if damage_rule is not None:
        damage_rule.settle(parts.add("at least 0", max(0, -parts.total)), by, who, weapon)
    damage = max(0, parts.total)
    who.health -= damage
    how = (
        f"{parts.itemize() or 'no force'}; Health {who.health + damage} → {who.health}"
        if fight.narrating
        else ""
    )
    fight.harm(who, damage, how, by.place)
    if who.health <= 0 and who.standing:
        fight.take_out(who, who.DOWN)
