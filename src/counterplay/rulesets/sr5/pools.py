"""Attacks, and how the pools that make and meet them are built."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from counterplay.kit import (
    ATTACK,
    BONUS,
    DEFENSE,
    SLACK,
    Point,
    Step,
    Tally,
    Value,
    distance,
    titled,
)
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.weapons import Harm, Weapon, range_dice

SOAK: Final = "soak"
FULL_DEFENSE_ID: Final = "full-defense"


class Manner(Value):
    """What an attack is meant to do, and how it is rolled if not as its weapon would be."""

    NAME: ClassVar[str] = ""

    def __init__(self, area: bool = False, steady: bool = False) -> None:
        self.area = area
        self.steady = steady
        """Whether `hit` and `missed` leave every change of state to later steps."""

    def fields(self) -> tuple[object, ...]:
        return ()

    def skill(self, fight: Sr5Fight, attack: "Attack") -> Tally:
        return wielding_pool(fight, attack.attacker, attack.weapon)

    def limit(self, attack: "Attack") -> int:
        aim = attack.attacker.aim_accuracy if attack.weapon.firearm else 0
        return attack.weapon.accuracy + aim

    def hit(
        self, fight: Sr5Fight, attack: "Attack", hits: int, net: int, extra: int
    ) -> Step | None:
        raise NotImplementedError

    def missed(self, fight: Sr5Fight, attack: "Attack", margin: int) -> Step | None:
        return None

    def afterwards(self, attack: "Attack", hits: int) -> Step | None:
        """What follows however the attack ends."""
        return None


@mypyc_attr(free_list_len=1)
class Attack(Value):
    """`rounds` is 0 but for firearms. `exposed` means that the target gets no defense test."""

    def __init__(
        self,
        attacker: Sr5Fighter,
        target: Sr5Fighter,
        weapon: Weapon,
        manner: Manner,
        harm: Harm,
        rounds: int = 0,
        recoil: int = 0,
        exposed: bool = False,
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.manner = manner
        self.harm = harm
        self.rounds = rounds
        self.recoil = recoil
        self.exposed = exposed

    def fields(self) -> tuple[object, ...]:
        return (
            self.attacker,
            self.target,
            self.weapon,
            self.manner,
            self.harm,
            self.rounds,
            self.recoil,
            self.exposed,
        )

    def name(self) -> str:
        return self.manner.NAME or self.weapon.name

    def limit(self) -> int:
        return self.manner.limit(self)

    def taken_by(self, guard: Sr5Fighter) -> "Attack":
        who, weapon = self.attacker, self.weapon
        return Attack(who, guard, weapon, self.manner, self.harm, self.rounds, self.recoil, True)

    def is_off(self) -> bool:
        """Whether a ruling has taken either party out since it was declared."""
        return not (self.target.standing and (self.attacker.standing or self.manner.area))

    def noticed(self) -> bool:
        return self.target.notices(self.attacker)

    def can_be_defended(self) -> bool:
        return self.noticed() and (not self.target.surprised or self.target.recovered)


def unarmed(who: Sr5Fighter, target: Sr5Fighter, manner: Manner) -> Attack:
    return Attack(who, target, who.fists(), manner, who.fists().harm)


def skill_pool(fight: Sr5Fight, attribute: str, rating: int, skill: str, rank: int) -> Tally:
    pool = fight.tally("pool").add(attribute, rating)
    return pool.add(skill, rank) if rank else pool.add("untrained", fight.tables.untrained)


def own_skill_pool(
    fight: Sr5Fight, who: Sr5Fighter, attribute: str, rating: int, skill: str
) -> Tally:
    pool = skill_pool(fight, attribute, rating, titled(skill), who.skill(skill))
    return pool.add("skill bonus", who.sheet.skill_bonuses.get(skill, 0))


def gymnastics_pool(fight: Sr5Fight, who: Sr5Fighter) -> Tally:
    return own_skill_pool(fight, who, "Agility", who.agility, "gymnastics")


def specialty(who: Sr5Fighter, specialization: str) -> int:
    has_it = who.specializations and specialization in who.specializations
    return who.tables.specialization if has_it else 0


def weapon_pool(fight: Sr5Fight, attribute: str, rating: int, weapon: Weapon) -> Tally:
    pool = skill_pool(fight, attribute, rating, weapon.skill, weapon.rank)
    if weapon.skill_bonus:
        pool.add("skill bonus", weapon.skill_bonus)
    return pool.add("specialization", fight.tables.specialization) if weapon.specialized else pool


def wielding_pool(fight: Sr5Fight, who: Sr5Fighter, weapon: Weapon) -> Tally:
    return weapon_pool(fight, "Agility", who.agility, weapon).add(weapon.name, weapon.bonus)


def hampered(pool: Tally, who: Sr5Fighter, roll: str) -> Tally:
    """What weighs on every test but resisting damage."""
    pool.add("wounds", who.wound_modifier())
    if who.shocked:
        pool.add("shocked", who.tables.shocked)
    return who.affected(pool, roll) if who.effects else pool


def action_pool(
    fight: Sr5Fight, pool: Tally, who: Sr5Fighter, roll: str = "action", charging: bool = False
) -> Tally:
    if charging:
        pool.add("charging", fight.tables.charging)
    elif who.running:
        pool.add("running", fight.tables.running)
    hampered(pool, who, roll)
    if fight.suppressed:
        pool.add("suppressed", -fight.suppression(who))
    if who.delayed and fight.acting == who.place:
        pool.add("delayed", fight.tables.delayed)
    if who.attack_modifier and roll == ATTACK:
        pool.add("modifier", who.attack_modifier)
    return pool


def environment(fight: Sr5Fight, pool: Tally, who: Sr5Fighter, for_range: int | None) -> Tally:
    """Only the worst counts, and a tie for worst is a step worse. Melee has no range or wind."""
    if not who.effects:
        return pool.add("range", for_range or 0)
    penalties = {} if for_range is None else {"range": for_range}
    for name in ["light", "visibility"] + ([] if for_range is None else ["wind"]):
        penalties[name] = who.affected(fight.tally(name), name, among_all=False).total
    worst = min(0, *penalties.values())
    causes = [name for name, dice in penalties.items() if dice == worst]
    if worst and len(causes) > 1:
        worst = next((step for step in fight.tables.environment_steps if step < worst), worst)
    return pool.add(" and ".join(causes), worst)


def ranged_modifiers(
    fight: Sr5Fight, pool: Tally, who: Sr5Fighter, bands: tuple[float, ...], aim: Point
) -> Tally:
    if not fight.mapped:
        return environment(fight, pool, who, 0) if who.effects else pool
    environment(fight, pool, who, range_dice(fight.tables, bands, distance(who.at, aim)))
    return pool.add("in melee", fight.tables.shooting_in_melee if fight.in_melee(who) else 0)


def attack_pool(fight: Sr5Fight, attack: Attack) -> Tally:
    who, weapon = attack.attacker, attack.weapon
    pool = attack.manner.skill(fight, attack)
    if weapon.melee:
        _melee_modifiers(fight, pool, attack)
    elif weapon.firearm:
        pool.add("aim", who.aim_dice).add("recoil", -attack.recoil)
        if who.in_hold():
            pool.add("clinch", -fight.clinch_grip(who))
        ranged_modifiers(fight, pool, who, weapon.bands, attack.target.at)
    action_pool(fight, pool, who, ATTACK, weapon.melee and who.charging)
    rule = fight.tables.attack_rule
    return pool if rule is None else rule.settle(pool, who, attack.target, weapon)


def _melee_modifiers(fight: Sr5Fight, pool: Tally, attack: Attack) -> None:
    who, target, tables = attack.attacker, attack.target, fight.tables
    pool.add("target prone", tables.target_prone if target.counts_as_prone() else 0)
    pool.add("prone", tables.attacker_prone if who.prone else 0)
    pool.add("superior position", tables.superior_position if who.holding == target.place else 0)
    pool.add("clinch", -attack.weapon.length if fight.clinch_grip(who) else 0)
    if fight.mapped:
        allies = [each for each in fight.standing() if each.side == who.side and each is not who]
        helped = any([fight.within(ally, target, ally.reach()) for ally in allies])
        pool.add("friends in melee", tables.friends_in_melee if helped else 0)
    environment(fight, pool, who, None)


def full_defense_dice(fight: Sr5Fight, who: Sr5Fighter) -> int:
    # The reaction's own `number` is out of reach: its declaration needs the pools.
    rule = fight.house_rules.get(FULL_DEFENSE_ID) if fight.house_rules else None
    return who.full_defense_dice + (0 if rule is None else rule.numbers.get(BONUS, 0))


def defense_pool(fight: Sr5Fight, attack: Attack) -> Tally:
    """The ordinary defense test, before any skill joins it."""
    who = attack.target
    pool = fight.tally("pool")
    if not attack.can_be_defended():
        return pool.add("cover", _cover(fight, attack))
    pool.add("Reaction", who.reaction).add("Intuition", who.intuition)
    if who.full_defense:
        pool.add("Full Defense", full_defense_dice(fight, who))
    return defense_modifiers(fight, pool, attack)


def full_defense_limit(fight: Sr5Fight, who: Sr5Fighter) -> int:
    """Full Defense brings a limit only if what it adds is a skill."""
    return who.full_defense_limit if fight.limits_defenses else NO_LIMIT


def defense_limit(fight: Sr5Fight, who: Sr5Fighter) -> int:
    return full_defense_limit(fight, who) if who.full_defense else NO_LIMIT


def defense_modifiers(fight: Sr5Fight, pool: Tally, attack: Attack) -> Tally:
    who, attacker, tables = attack.target, attack.attacker, fight.tables
    if attack.manner.area:
        pool.add("area attack", tables.area_attack)
    elif attack.weapon.melee:
        if not fight.clinch_grip(who):
            pool.add("reach", who.weapon().reach - attack.weapon.reach)
        pool.add("prone", tables.defender_prone if who.counts_as_prone() else 0)
        if attacker.charging and who.delayed and not who.acted:
            pool.add("receiving a charge", tables.receiving_charge)
    else:
        if fight.mapped or who.cover:
            pool.add("cover", _cover(fight, attack))
        if attack.rounds > 1:
            pool.add("burst", tables.extra_round * (attack.rounds - 1))
        if fight.mapped:
            close = fight.within(who, attacker, tables.point_blank)
            pool.add("prone", tables.defender_prone if close and who.counts_as_prone() else 0)
            pool.add("in melee", tables.shot_in_melee if fight.in_melee(who) else 0)
    if who.running:
        dice = tables.defender_sprinting if who.sprints else tables.defender_running
        pool.add("sprinting" if who.sprints else "running", dice)
    if who.defenses:
        pool.add("earlier defenses", tables.earlier_defense * who.defenses)
    hampered(pool, who, DEFENSE).add("modifier", who.defense_modifier)
    rule = tables.defense_rule
    return pool if rule is None else rule.settle(pool, attacker, who, attack.weapon)


def _cover(fight: Sr5Fight, attack: Attack) -> int:
    who, shooter = attack.target, attack.attacker.at
    if attack.weapon.melee or attack.manner.area:
        return 0
    if (
        fight.mapped
        and who.prone
        and distance(who.at, shooter) + SLACK >= fight.tables.far_and_flat
    ):
        return fight.tables.cover_dice["good"]
    return fight.cover_dice(who, shooter)
