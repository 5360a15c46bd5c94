"""Soak, the condition monitors, knockdown and going down."""

from typing import Final

from counterplay.kit import HOUSE_RULE, Step, signed, then, then_roll
from counterplay.rulesets.sr5.dice import NO_LIMIT, in_dice
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import SOAK, Attack, Manner
from counterplay.rulesets.sr5.soak import modified_armor, soak_pool
from counterplay.rulesets.sr5.weapons import ELECTRIC, GAS, GEL, Harm

HALTS: Final = "halts the mover"


class Blow(Manner):
    """An attack that is meant to wound."""

    def __init__(self) -> None:
        super().__init__(steady=True)

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        return then_roll(resist_damage, attack.target, attack.harm, net, extra)


BLOW: Final = Blow()


def resist_damage(
    fight: Sr5Fight, who: Sr5Fighter, harm: Harm, net_hits: int, extra: int
) -> Step | None:
    if not who.standing:
        return None
    value, rule = harm.value + net_hits + extra, fight.tables.damage_rule
    value = value if rule is None else max(0, rule.of(value, who, net_hits))
    armor = modified_armor(who, harm)
    stun = harm.stun or value < armor
    if fight.narrating:
        parts = fight.tally("Damage value").add(harm.name, harm.value)
        parts.add("net hits", net_hits).add("failed Riposte", extra)
        parts.add(HOUSE_RULE, value - parts.total)
        blunted = f", because it is below armor {armor}" if stun and not harm.stun else ""
        fight.tell("note", f"{parts.describe()}: {'Stun' if stun else 'Physical'}{blunted}.", who)

    offer_push(fight, who, SOAK, who)
    # Edge is for a blow that would all but drop the fighter.
    hopes = value - who.damage_left() + 2
    soaked = Test(who, SOAK, soak_pool(fight, who, harm), NO_LIMIT, hopes, who).hits_up_to(
        fight, value
    )
    boxes = max(0, value - soaked)
    how = f"{value}{'S' if stun else 'P'} less {soaked} soaked" if fight.narrating else ""
    fight.harm(who, boxes, how, harm.by)
    return then(take_damage, who, harm, boxes, stun) if boxes else None


def take_damage(
    fight: Sr5Fight, who: Sr5Fighter, harm: Harm, boxes: int, stun: bool
) -> Step | None:
    if not who.standing:
        return None
    wound(fight, who, boxes, stun)
    if who.standing and harm.has(ELECTRIC):
        shock(fight, who)
    floored = who.standing and _knocks_down(fight, who, harm, boxes)
    if floored:
        who.fall()
        if fight.narrating:
            fight.tell("condition", f"{who.name} is knocked down.", who, plain=True)
    if harm.halts == who.place and (boxes >= who.body or floored or not who.standing):
        who.halted = who.stopped = True
        fight.mark(HALTS)
        if who.standing:
            fight.tell("condition", f"{who.name} is halted.", who, plain=True)
    return None


def wound(fight: Sr5Fight, who: Sr5Fighter, boxes: int, stun: bool) -> None:
    score = who.score
    who.mark(boxes, stun)
    if who.damage_left() <= 0:
        fight.fell(who)
    elif fight.narrating and who.score != score:
        modifier = signed(who.wound_modifier())
        text = f"{who.name}'s wound modifier is {modifier}: initiative {score} → {who.score}."
        fight.tell("condition", text, who, own=True)


def _knocks_down(fight: Sr5Fight, who: Sr5Fighter, harm: Harm, boxes: int) -> bool:
    if who.prone or not fight.knockdown or harm.has(GAS):
        return False
    footing = who.physical_limit - (fight.tables.gel_knockdown if harm.has(GEL) else 0)
    return boxes > footing or boxes >= fight.tables.always_knocks_down


def shock(fight: Sr5Fight, who: Sr5Fighter) -> None:
    if not who.shocked:
        who.score -= fight.tables.shock_initiative
        penalty = in_dice(fight.tables.shocked)
        text = f"{who.name} is shocked: {penalty}, and initiative falls to {who.score}."
        fight.tell("condition", text, who, own=True, plain=f"{who.name} is shocked.")
    who.shocked = fight.tables.shock_turns
