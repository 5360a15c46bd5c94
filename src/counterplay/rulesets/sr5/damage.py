"""Armor, soak, the condition monitors, knockdown and shock."""

from collections.abc import Callable
from typing import Final

from counterplay.kit import ASSUMED, BOOK, HOUSE_RULE, Rule, Step, Tally, Value, then, then_roll
from counterplay.rulesets.sr5 import events
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.rolls import Test, offer_edge
from counterplay.rulesets.sr5.weapons import ELECTRIC, GAS, GEL, SPELL, Harm

RULES: Final = (
    Rule(
        "Damage",
        BOOK,
        "Damage below the modified armor is Stun. Body + armor soaks it. Every 3 boxes on a track "
        "cost a die and a point of initiative. Excess Stun turns Physical at two for one, and "
        "overflow above Body kills.",
    ),
    Rule(
        "Damage",
        ASSUMED,
        "A full track means unconscious. An odd box of excess Stun is dropped, and overflow adds "
        "no wound modifier. A shock lasts to the end of the next combat turn.",
    ),
)

SOAK: Final = "soak"

OnWound = Callable[[Sr5Fight, Sr5Fighter, int, bool], None]
"""Called with the wounded fighter, the boxes filled, and whether they knocked it down."""


class ExtraDamage(Value):
    """Damage on top of the net hits, and what the log calls it."""

    def __init__(self, label: str, amount: int) -> None:
        self.label = label
        self.amount = amount

    def fields(self) -> tuple[object, ...]:
        return (self.label, self.amount)


def _armor_against(target: Sr5Fighter, harm: Harm) -> int:
    if not harm.traits:
        return target.armor
    return 0 if harm.has(GAS) else target.armor + target.electricity_armor * harm.has(ELECTRIC)


def _after_ap(armor: int, harm: Harm) -> int:
    return max(0, armor + harm.ap) if armor else 0


def soak_pool(fight: Sr5Fight, target: Sr5Fighter, harm: Harm) -> Tally:
    dice = fight.tally("pool").add("Body", target.body)
    if harm.has(GAS):
        dice.add("Willpower", target.willpower)
    else:
        armor = _armor_against(target, harm)
        dice.add("armor", armor).add("AP", _after_ap(armor, harm) - armor)
    if target.spell_resistance and harm.has(SPELL):
        dice.add("spell resistance", target.spell_resistance)
    if target.soak_modifier:
        dice.add("modifier", target.soak_modifier)
    for name, amount in harm.soak_bonuses:
        dice.add(name, amount)
    if target.effects:
        target.affected(dice, SOAK, among_all=False)
    rule = fight.tables.soak_rule
    return dice if rule is None else rule.settle(dice, target)


def hits_to_stay_up(who: Sr5Fighter, damage: int) -> int:
    """The hits on a resistance test that leave the fighter two boxes."""
    return damage - who.damage_left() + 2


def deal_damage(
    who: Sr5Fighter,
    harm: Harm,
    net_hits: int = 0,
    extra: ExtraDamage | None = None,
    on_wound: OnWound | None = None,
) -> Step:
    """The step in which `who` soaks the damage, and then takes what is left."""
    return then_roll(_soak, who, harm, net_hits, extra, on_wound)


def _soak(
    fight: Sr5Fight,
    who: Sr5Fighter,
    harm: Harm,
    net_hits: int,
    extra: ExtraDamage | None,
    on_wound: OnWound | None,
) -> Step | None:
    if not who.standing:
        return None
    damage = fight.tally("Damage value").add(harm.name, harm.value).add("net hits", net_hits)
    if extra is not None:
        damage.add(extra.label, extra.amount)
    rule = fight.tables.damage_rule
    if rule is not None:
        damage.add(HOUSE_RULE, max(0, rule.of(damage.total, who, net_hits)) - damage.total)
    value, armor = damage.total, _after_ap(_armor_against(who, harm), harm)
    stun = harm.stun or value < armor
    fight.report(events.DAMAGE_VALUE, damage, stun, armor if stun != harm.stun else None, who)

    offer_edge(fight, who, SOAK, who)
    test = Test(who, SOAK, soak_pool(fight, who, harm), NO_LIMIT, hits_to_stay_up(who, value), who)
    soaked = test.roll_up_to(fight, value)
    boxes = max(0, value - soaked)
    fight.harm(who, boxes, events.SOAKED, harm.by, value, stun, soaked)
    return then(take_damage, who, harm, boxes, stun, on_wound) if boxes else None


def take_damage(
    fight: Sr5Fight,
    who: Sr5Fighter,
    harm: Harm,
    boxes: int,
    stun: bool,
    on_wound: OnWound | None = None,
) -> Step | None:
    if not who.standing:
        return None
    wound(fight, who, boxes, stun)
    if who.standing and harm.has(ELECTRIC):
        _shock(fight, who)
    knocked_down = who.standing and _knocks_down(fight, who, harm, boxes)
    if knocked_down:
        who.fall_prone()
        fight.report(events.KNOCKED_DOWN, who)
    if on_wound is not None:
        on_wound(fight, who, boxes, knocked_down)
    return None


def wound(fight: Sr5Fight, who: Sr5Fighter, boxes: int, stun: bool) -> None:
    score = who.score
    who.fill_boxes(boxes, stun)
    if who.damage_left() <= 0:
        fight.knock_out(who)
    elif who.score != score:
        fight.report(events.WOUND_MODIFIER, who, who.wound_modifier(), score, who.score)


def _knocks_down(fight: Sr5Fight, who: Sr5Fighter, harm: Harm, boxes: int) -> bool:
    if who.prone or not fight.knockdown or harm.has(GAS):
        return False
    limit = who.physical_limit - (fight.tables.gel_knockdown if harm.has(GEL) else 0)
    return boxes > limit or boxes >= fight.tables.always_knocks_down


def _shock(fight: Sr5Fight, who: Sr5Fighter) -> None:
    tables = fight.tables
    if not who.shocked:
        who.score -= tables.shock_initiative
        fight.report(events.SHOCKED, who, tables.shocked, abs(tables.shocked) == 1, who.score)
    who.shocked = tables.shock_turns
