"""Attacks, and how the tests that make and meet them are built."""

from typing import Final

from counterplay.kit import ATTACK, DEFENSE, Tally, Value, titled
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.luck import ROUND_TOTALS, Test
from counterplay.rulesets.saga.sheet import UNARMED, AttackOption, Weapon

BREAKS_FREE: Final = "breaks free"


class Attack(Value):
    def __init__(
        self,
        attacker: SagaFighter,
        target: SagaFighter,
        weapon: Weapon,
        option: AttackOption | None = None,
        harrying: bool = False,
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.option = option
        self.harrying = harrying
        self.inflicts: tuple[str, ...] = () if option is None else option.inflicts
        self.mental = weapon.kind == "mental"
        self.melee = weapon.kind == "melee"

    def fields(self) -> tuple[object, ...]:
        return (self.attacker, self.target, self.weapon, self.option, self.harrying)

    def name(self) -> str:
        if self.option is None:
            return self.weapon.name
        return f"{self.weapon.name}, {self.option.name}"

    def seen(self) -> bool:
        return self.target.notices(self.attacker)

    def called_off(self) -> bool:
        """A ruling can take either party off the field between two steps."""
        return not (self.attacker.can_be_attacked() and self.target.can_be_attacked())

    def marks(self) -> tuple[str, ...]:
        if not self.inflicts:
            return ()
        return ("gets a hold",) if self.inflicts == ("grappled",) else ("stunt works",)

    def base_damage(self, fight: SagaFight) -> Tally:
        parts = fight.tally("damage").add(self.weapon.name, self.weapon.damage)
        return parts if self.option is None else parts.add(self.option.name, self.option.damage)

    def round_total(self) -> int:
        return self.target.total_against(self.mental)

    def armor(self) -> int:
        usual = 0 if self.mental else max(0, self.target.armor - self.weapon.pierce)
        rule = self.target.tables.armor_rule
        return usual if rule is None else rule.of(usual, self.attacker, self.target, self.weapon)


def bonus(fight: SagaFight) -> Tally:
    return fight.tally("die +")


def _stat_and_skill(fight: SagaFight, who: SagaFighter, weapon: Weapon) -> Tally:
    stat = who.stat(weapon.stat)
    parts = bonus(fight).add(titled(weapon.stat) if fight.narrating else "", stat)
    if weapon.skill is not None:
        rank = who.sheet.skills.get(weapon.skill, 0)
        parts.add(titled(weapon.skill) if fight.narrating else "", rank)
        parts.add("unskilled", 0 if rank else stat // fight.tables.unskilled - stat)
    return parts


def attack_test(fight: SagaFight, attack: Attack, target: int) -> Test:
    who, weapon, tables = attack.attacker, attack.weapon, fight.tables
    parts = _stat_and_skill(fight, who, weapon).add("modifier", who.attack_modifier)
    if attack.option is not None:
        parts.add(attack.option.name, attack.option.modifier)
    test = Test(who, ATTACK, who.affected(parts, ATTACK), target, attack.target)
    test.chances = attack.marks()
    test.boons.add("hidden", 0 if attack.seen() else tables.hidden)
    test.boons.add("hindered", tables.hindered if who.hindered or who.grappled else 0)
    test.boons.add(
        "too heavy", tables.too_heavy if who.stat("strength") < weapon.min_strength else 0
    )
    if attack.melee:
        test.boons.add("prone", tables.prone if who.prone else 0)
        test.boons.add("target prone", tables.melee_on_prone if attack.target.prone else 0)
    elif not attack.mental:
        test.boons.add("target prone", tables.ranged_on_prone if attack.target.prone else 0)
    return test


def escape_test(fight: SagaFight, who: SagaFighter) -> Test:
    parts = who.affected(_stat_and_skill(fight, who, UNARMED), "escape")
    test = Test(who, "escape", parts, fight.fighters[who.grappler].total_against(False), who)
    test.chances = (BREAKS_FREE,)
    return test


def defense_bonus(fight: SagaFight, who: SagaFighter, mental: bool) -> Tally:
    parts = bonus(fight).add("Willpower" if mental else "Defense", who.score_against(mental))
    return who.affected(parts.add("modifier", who.defense_modifier), DEFENSE)


def round_roll(fight: SagaFight, who: SagaFighter) -> int:
    """The value that gives both of a round's totals."""
    return Test(who, ROUND_TOTALS, defense_bonus(fight, who, False), 0).make(fight).kept
