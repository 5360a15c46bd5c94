"""An attack, from its declaration to the damage."""

from typing import Final

from counterplay.kit import ATTACK, Check, Dice, Step, then, then_roll
from counterplay.rulesets.sets.criticals import (
    ATTACKER_SPENDS,
    CRITICAL_HIT,
    DEFENDER_SPENDS,
    Spending,
    critical_damage,
)
from counterplay.rulesets.sets.defenses import Defend, Incoming, attacked
from counterplay.rulesets.sets.dice import EACH, SUM, Sets, rank
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import BROKEN, SetsFighter
from counterplay.rulesets.sets.pools import pool_check, stat_pool
from counterplay.rulesets.sets.reactions import ATTACKER_WINS, DEFENDER_HAS_SPARES
from counterplay.rulesets.sets.sheet import Weapon

HIT: Final = "the attack has the better Set"
DEFENDED: Final = "the Defense has the better Set"
TIED: Final = "the Sets are equal"
NO_SET: Final = "the attack has no Set"


Contest = tuple[str, int, tuple[int, ...], int]
"""The verdict, the Face that hit, the attacker's spare Sets, and how many the defender has.

A plain tuple, because odds make thousands.
"""


def declare_defense(
    fight: SetsFight, attacker: SetsFighter, target: SetsFighter, weapon: Weapon
) -> Step | None:
    incoming = Incoming(attacker, target, weapon)
    if not target.is_object:
        attacked(target.sheet.wards).offer(fight, target, incoming)
    return then(gather_dice, attacker, target, weapon, incoming.defense)


def _only_damage(fight: SetsFight, attacker: SetsFighter, target: SetsFighter) -> bool:
    """Whether spare Sets are sure to go to Critical Hits and Flinches, which odds can sum up."""
    hits = fight.foregone(attacker, ATTACKER_SPENDS) and CRITICAL_HIT.id not in fight.house_rules
    return hits and fight.foregone(target, DEFENDER_SPENDS)


def gather_dice(
    fight: SetsFight,
    attacker: SetsFighter,
    target: SetsFighter,
    weapon: Weapon,
    defense: Defend | None,
) -> Step | None:
    dice = stat_pool(fight, attacker, weapon.attack_stat()).add(weapon.name, weapon.bonus)
    dice.add("modifier", attacker.attack_modifier)
    detail = SUM if _only_damage(fight, attacker, target) else EACH
    defending = None if defense is None else defense.check(fight, target, weapon)
    attacking = pool_check(fight, attacker, ATTACK, dice, detail, weapon.kind)
    return then_roll(roll_attack, attacker, target, attacking, defending)


def roll_attack(
    fight: SetsFight,
    attacker: SetsFighter,
    target: SetsFighter,
    attack: Check[Sets],
    defense: Check[Sets] | None,
) -> Step | None:
    if not (attacker.standing and target.standing):  # by a ruling
        return None
    verdict, face, spares, defenders_spares = fight.stage(
        contest,
        attack,
        defense,
        fight.face_first,
        fight.loser_spends_all,
        _only_damage(fight, attacker, target),
    )
    if verdict != HIT:
        fight.miss(target, verdict)
        _spend(fight, Spending(target, attacker, (0,) * defenders_spares, None))
        return None
    fight.land(target, HIT)
    spending = Spending(attacker, target, spares, face - target.armor_against(attacker))
    spending.target, spending.foes_spares = target, defenders_spares
    while spending.spares and ATTACKER_WINS.offer(fight, attacker, spending):
        pass
    return then(take_damage, attacker, target, face + spending.change, spending.foes_spares)


def contest(
    dice: Dice,
    attack: Check[Sets],
    defense: Check[Sets] | None,
    face_first: bool,
    loser_spends_all: bool,
    only_damage: bool,
) -> Contest:
    sets = dice.roll(attack)
    verdict, spares = HIT if sets.width else NO_SET, 0
    if defense is not None:
        # Staged against the best Set alone, so that two large rolls are never crossed.
        best = rank(sets.width, sets.face, face_first)
        verdict, spares = dice.stage(meet, defense, best, face_first, loser_spends_all, only_damage)
    if verdict != HIT:
        return verdict, 0, (), spares
    if only_damage:
        return verdict, sets.face + critical_damage(sets.spares), (), spares
    return verdict, sets.face, sets.spares, spares


def meet(
    dice: Dice,
    defense: Check[Sets],
    attack: int,
    face_first: bool,
    loser_spends_all: bool,
    only_damage: bool,
) -> tuple[str, int]:
    """The verdict, and how many Sets the defender can spend."""
    sets = dice.roll(defense)
    best = rank(sets.width, sets.face, face_first)
    if only_damage and best >= attack:
        return DEFENDED, 0
    if best > attack:
        return DEFENDED, len(sets.spares)
    if best == attack:
        return TIED if attack else NO_SET, 0
    return HIT, len(sets.spares) + int(loser_spends_all and sets.width > 0)


def take_damage(
    fight: SetsFight, attacker: SetsFighter, who: SetsFighter, dealt: int, spares: int
) -> Step | None:
    if not who.standing and who.status != BROKEN:  # by a ruling
        return None
    rule, armor = fight.tables.damage_rule, who.armor_against(attacker)
    dealt = dealt if rule is None else max(0, rule.of(dealt, attacker, who))
    spending = Spending(who, attacker, (0,) * spares, dealt - armor)
    _spend(fight, spending)
    damage = spending.damage_now()
    who.health -= damage
    how = ""
    if fight.narrating:
        parts = fight.tally("total").add("dealt", dealt).add("armor", -min(dealt, armor))
        parts.add("Defy Death" if spending.defied else "Flinch", damage - parts.total)
        how = f"{parts.itemize()}; Health {who.health + damage} → {who.health}"
    fight.harm(who, damage, how, attacker.place)
    if who.health <= 0 and who.standing:
        fight.take_out(who, BROKEN if who.is_object else who.DOWN)
    return None


def _spend(fight: SetsFight, spending: Spending) -> None:
    while spending.spares and DEFENDER_HAS_SPARES.offer(fight, spending.who, spending):
        pass
