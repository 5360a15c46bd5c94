"""An attack: its roll, and Active and Passive Defense."""

from math import hypot

from counterplay.kit import (
    ATTACK,
    BONUS,
    DEFENSE,
    SLACK,
    Check,
    Dice,
    Point,
    Step,
    Tally,
    counted,
    near,
    then,
    then_roll,
)
from counterplay.rulesets.veil.abilities import extra_attack_dice
from counterplay.rulesets.veil.cover import passive_dice
from counterplay.rulesets.veil.damage import take_damage
from counterplay.rulesets.veil.defenses import (
    COUNTERSTRIKE,
    NEGATED,
    ActiveDefense,
    Attack,
    Incoming,
    Negated,
    defense_window,
)
from counterplay.rulesets.veil.dice import FAILED, NO_D100, PLACES, Result, active_hits, test
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.luck import (
    REROLL,
    complicate,
    make_test,
    may_spend_grit,
    offer_ap_to_react,
)
from counterplay.rulesets.veil.pools import settled, skill_target
from counterplay.rulesets.veil.sheet import Weapon

# Plain tuples, because odds make thousands of them.

Struck = tuple[int, int, bool]
"""An attack's Hits or FAILED, the armor where it would land, and whether it is a Complication."""

Held = tuple[int, int, bool, bool]
"""A defense's Active and Passive Hits, whether it succeeded, and whether it is a Complication."""

Defended = tuple[int, bool, bool, bool]
"""Against one attack: all the Hits, whether the Active Defense succeeded, whether it negated the
attack by itself, and whether it is a Complication."""


def range_modifier(who: VeilFighter, weapon: Weapon, goal: Point) -> int:
    tables, listed = who.tables, who.listed_range(weapon)
    for band, multiple in enumerate(tables.range_bands):
        if near(who.at, goal, multiple * listed):
            return tables.range_modifiers[band]
    return tables.range_modifiers[-1]


def add_circumstances(
    fight: VeilFight, target: Tally, who: VeilFighter, weapon: Weapon, goal: Point
) -> Tally:
    """Finish the Success Target of any attack, on a fighter or on a point."""
    if fight.mapped and weapon.kind != "melee":
        target.add("range", range_modifier(who, weapon, goal))
        target.add("within 1 m", fight.tables.too_close if near(who.at, goal, 1.0) else 0)
    target.add("prone", fight.tables.prone if who.prone else 0).add("modifier", who.attack_modifier)
    return settled(target, who, ATTACK)


def count_attack(target: Tally, who: VeilFighter, weapon: Weapon) -> None:
    """An attack that is an action suffers from earlier ones, and uses up aim and a charge."""
    tables = who.tables
    target.add("earlier attacks", tables.earlier_attack * who.attacks)
    if weapon.kind == "ranged":
        target.add("aim", tables.aim * who.aim)
    elif weapon.kind == "melee" and hypot(*who.run_up) >= tables.charge_meters - SLACK:
        target.add("charge", tables.charge)
    who.attacks += 1
    who.aim, who.run_up = 0, (0.0, 0.0)


def open_attack(
    fight: VeilFight, who: VeilFighter, foe: VeilFighter, weapon: Weapon, counts: bool
) -> Step:
    """An attack that an interrupt or a zone brings about is outside the count of attacks."""
    fight.declare(who, foe, weapon.name)
    return then_roll(roll_attack, who, foe, weapon, counts)


def roll_attack(
    fight: VeilFight, who: VeilFighter, foe: VeilFighter, weapon: Weapon, counts: bool
) -> Step | None:
    if not (who.standing and foe.standing and fight.concerns(foe)):
        return None
    tables, target = fight.tables, skill_target(fight, who, weapon.skill_used())
    if counts:
        count_attack(target, who, weapon)
    if foe.place in who.openings:
        target.add("Counterstrike", COUNTERSTRIKE.number(fight, BONUS))
        who.openings = tuple([place for place in who.openings if place != foe.place])
    target.add("defenseless target", tables.defenseless if foe.cannot_answer(who) else 0)
    target.add("target prone", tables.target_prone if foe.prone else 0)
    if weapon.kind == "melee":
        target.add("reach", tables.longer_reach * max(0, weapon.reach - foe.weapon().reach))
    add_circumstances(fight, target, who, weapon, foe.at)
    # No die rescues a failed attack, so its Cold dice are as good as Hot.
    bonus = weapon.damage.dice + extra_attack_dice(who, weapon, succeeded=True)
    dice = test(fight.scoring, target.total, bonus, (), fight.options.hit_locations)
    check = Check(who, ATTACK, dice, target)
    if fight.foregone(who, REROLL):
        struck = fight.stage(rolled_attack, check, foe.plating, _keeps_complications(fight, who))
    else:
        result = make_test(fight, who, check, foe, vital=True)
        struck = weigh_attack(result, foe.plating, True)
        if fight.narrating and result.location:
            fight.tell(
                "note",
                f"It is headed for the {result.location.replace('_', ' ')}.",
                foe,
                plain=True,
            )
    hits, armor, complication = struck
    if complication:
        complicate(fight, who)
    if hits == FAILED:
        fight.miss(foe, "the attack fails")
        return None
    return then(defend, Attack(who, foe, weapon, hits, armor))


def _keeps_complications(fight: VeilFight, who: VeilFighter) -> bool:
    """In odds, Grit that will not be spent would only keep paths apart."""
    return not fight.forecasting() or may_spend_grit(fight, who)


def rolled_attack(
    dice: Dice, check: Check[Result], plating: tuple[int, ...], complications: bool
) -> Struck:
    return weigh_attack(dice.roll(check), plating, complications)


def weigh_attack(result: Result, plating: tuple[int, ...], complications: bool) -> Struck:
    complication = complications and result.complication
    if result.base == FAILED:
        return FAILED, 0, complication
    return active_hits(result), plating[PLACES[result.location or "torso"]], complication


def defend(fight: VeilFight, attack: Attack) -> Step | None:
    who, incoming = attack.target, Incoming(attack)
    if not who.standing:
        return None
    offer_ap_to_react(fight, who, attack.attacker)
    defense_window(who.grants).offer(fight, who, incoming)
    defense = incoming.defense
    check = defense_check(fight, attack, defense, incoming.braced)
    return then_roll(
        roll_defense, attack, check, 0 if defense is None else defense.extra_armor(who)
    )


def defense_check(
    fight: VeilFight, attack: Attack, defense: ActiveDefense | None, braced: bool
) -> Check[Result]:
    who = attack.target
    cold = passive_dice(fight, who, attack.weapon.kind, attack.attacker.at)
    if defense is None:
        return Check(who, DEFENSE, test(fight.scoring, NO_D100, (), cold, False))
    target, hot = defense.target(fight, who, braced), defense.hot_dice(who, attack)
    return Check(who, DEFENSE, test(fight.scoring, target.total, hot, cold, False), target)


def roll_defense(
    fight: VeilFight, attack: Attack, check: Check[Result], shield: int
) -> Step | None:
    who = attack.target
    if not who.standing:
        return None
    if who.luck and not fight.foregone(who, REROLL):
        vital = 2 * (attack.weapon.damage.flat + attack.hits - attack.armor) > who.health
        held = hold(make_test(fight, who, check, who, vital), True)
        defended = weigh_defense(held, attack.hits)
    else:
        detailed = _keeps_complications(fight, who) or not fight.foregone(who, NEGATED.topic)
        defended = fight.stage(rolled_defense, check, attack.hits, detailed)
    hits, succeeded, negated, complication = defended
    if complication:
        complicate(fight, who)
    return judge(fight, attack, hits, negated, shield if succeeded else 0)


def rolled_defense(dice: Dice, check: Check[Result], attack_hits: int, detailed: bool) -> Defended:
    return weigh_defense(dice.stage(rolled_hold, check, detailed), attack_hits)


def rolled_hold(dice: Dice, check: Check[Result], detailed: bool) -> Held:
    return hold(dice.roll(check), detailed)


def hold(result: Result, detailed: bool) -> Held:
    """Without detail, all Hits count as Passive. Only a Counterstrike could tell."""
    active, succeeded = active_hits(result), result.base != FAILED
    if detailed:
        return active, result.cold, succeeded, result.complication
    return 0, active + result.cold, succeeded, False


def weigh_defense(held: Held, attack_hits: int) -> Defended:
    active, passive, succeeded, complication = held
    # Hits beyond those needed change nothing, and would only keep paths apart.
    hits = min(active + passive, attack_hits + 1)
    return hits, succeeded, succeeded and active >= attack_hits, complication


def judge(fight: VeilFight, attack: Attack, hits: int, negated: bool, shield: int) -> Step | None:
    who = attack.target
    slips_through = attack.hits == hits == 0 and fight.options.zero_hit_attacks == "land"
    if hits < attack.hits or slips_through:
        net_hits = attack.hits - hits
        fight.land(who, counted(net_hits, "Net Hit") if fight.narrating else "")
        return then(
            take_damage, attack.attacker, who, attack.weapon, net_hits, attack.armor + shield
        )
    if not negated:
        fight.miss(who, "Passive Defense stops it" if attack.hits else "the attack has no Hits")
        return None
    fight.miss(who, "the Active Defense stops it")
    return then(offer_counterstrike, attack.attacker, who)


def offer_counterstrike(fight: VeilFight, attacker: VeilFighter, who: VeilFighter) -> Step | None:
    NEGATED.offer(fight, who, Negated(attacker, who))
    return None
