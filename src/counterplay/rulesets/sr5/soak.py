"""Armor against one kind of harm, and the pool that resists it."""

from counterplay.kit import Tally
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.pools import SOAK
from counterplay.rulesets.sr5.weapons import ELECTRIC, GAS, SPELL, Harm


def _armor_against(target: Sr5Fighter, harm: Harm) -> int:
    if not harm.nature:
        return target.armor
    return 0 if harm.has(GAS) else target.armor + target.electricity_armor * harm.has(ELECTRIC)


def modified_armor(target: Sr5Fighter, harm: Harm) -> int:
    armor = _armor_against(target, harm)
    return max(0, armor + harm.ap) if armor else 0


def soak_pool(fight: Sr5Fight, target: Sr5Fighter, harm: Harm) -> Tally:
    pool = fight.tally("pool").add("Body", target.body)
    if harm.has(GAS):
        pool.add("Willpower", target.willpower)
    else:
        armor = _armor_against(target, harm)
        pool.add("armor", armor).add("AP", modified_armor(target, harm) - armor)
    if target.spell_resistance and harm.has(SPELL):
        pool.add("spell resistance", target.spell_resistance)
    pool.add("modifier", target.soak_modifier)
    if target.effects:
        target.affected(pool, SOAK, among_all=False)
    rule = fight.tables.soak_rule
    return pool if rule is None else rule.settle(pool, target)
