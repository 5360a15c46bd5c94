"""An area effect from start to end: placing it, scatter, the interrupts, and the damage."""

from typing import Final

from counterplay.kit import (
    ATTACK,
    BONUS,
    DEFENSE,
    SLACK,
    Check,
    Option,
    Point,
    Step,
    Tally,
    ask_gm_whom,
    choose_destination,
    covers,
    distance,
    giving_away,
    heading,
    in_order,
    listed,
    summed,
    then,
    written,
)
from counterplay.rulesets.veil.abilities import AREA, extra_attack_dice, hot_defense_dice
from counterplay.rulesets.veil.attack import add_circumstances, count_attack
from counterplay.rulesets.veil.blasts import (
    CAUGHT,
    ESCAPES,
    EVADE,
    LANDED,
    ON_TARGET,
    THROW_IT_BACK,
    Blast,
    Caught,
    Landed,
    evade_target,
    is_at_hand,
)
from counterplay.rulesets.veil.cover import FULL, cover_grade, passive_dice
from counterplay.rulesets.veil.damage import wound
from counterplay.rulesets.veil.dice import NO_D100, active_hits, placement, test
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.luck import make_test, offer_ap_to_react, settle_test
from counterplay.rulesets.veil.pools import skill_target
from counterplay.rulesets.veil.sheet import Weapon
from counterplay.rulesets.veil.strikes import Aiming, GroundAttack, area_of, goal_of, within_risk

COMPASS: Final = 8
"""The die for the direction of scatter: 1 is north, and the rest go clockwise."""

Fighters = tuple[VeilFighter, ...]


class AreaAttack(GroundAttack):
    """A grenade is drawn as it is thrown. Other area weapons must be readied."""

    def __init__(self, place: int, weapon: Weapon, points: int) -> None:
        super().__init__(place, weapon.name, points)
        self.grenade = weapon.kind == "grenade"

    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return who.grenades_left(self.weapon) > 0 if self.grenade else super().shown(fight, who)

    def detail(self, fight: VeilFight, who: VeilFighter) -> str:
        return f"{who.grenades_left(self.weapon)} left" if self.grenade else ""

    def onto(
        self, fight: VeilFight, who: VeilFighter, goal: Point, target: VeilFighter | None
    ) -> Step | None:
        weapon = who.weapons[self.weapon]
        if self.grenade:
            _use_up(who, self.weapon)
        _announce(fight, who, weapon, goal, target)
        return then(place_effect, who, weapon, goal, target)


def _use_up(who: VeilFighter, grenade: int) -> None:
    who.thrown = tuple(sorted([*who.thrown, grenade]))
    if not who.grenades_left(who.readied):
        who.readied = next(n for n in range(len(who.weapons)) if who.grenades_left(n))


def _announce(
    fight: VeilFight, who: VeilFighter, weapon: Weapon, goal: Point, target: VeilFighter | None
) -> None:
    if target is not None:
        fight.declare(who, target, weapon.name)
        return
    fight.driver.attacked(who, who)
    text = f"{who.name} attacks the point {written(goal)} ({weapon.name})."
    fight.tell("attack", text, who, target=None, weapon=weapon.name, aware=True)


# Placing it


def place_effect(
    fight: VeilFight, who: VeilFighter, weapon: Weapon, goal: Point, target: VeilFighter | None
) -> Step | None:
    if not who.standing:
        return None
    tally = skill_target(fight, who, weapon.skill_used())
    count_attack(tally, who, weapon)
    wide = _roll_placement(fight, who, add_circumstances(fight, tally, who, weapon, goal), target)
    if wide and weapon.cone:
        fight.tell("miss", f"The {weapon.name} catches nobody: the attack fails.", who, plain=True)
        return None
    dice = weapon.damage.dice + extra_attack_dice(who, weapon, succeeded=not wide)
    return then(scatter, Blast(who, weapon, dice, area_of(fight, who, weapon, goal), wide), target)


def throw_back(fight: VeilFight, blast: Blast, who: VeilFighter) -> Step | None:
    weapon = blast.weapon
    target = fight.ask(Aiming(fight, who, weapon, lambda foe: None, True))
    goal = goal_of(fight, who, weapon, target)
    _announce(fight, who, weapon, goal, target)
    thrown = Blast(who, weapon, blast.dice, area_of(fight, who, weapon, goal), 0)
    return giving_away(who, then(_roll_throw_back, thrown, target))


def _roll_throw_back(fight: VeilFight, blast: Blast, target: VeilFighter | None) -> Step | None:
    who, weapon = blast.who, blast.weapon
    tally = skill_target(fight, who, "athletics").add(
        THROW_IT_BACK.name, THROW_IT_BACK.number(fight, BONUS)
    )
    add_circumstances(fight, tally, who, weapon, blast.area.at)
    wide = _roll_placement(fight, who, tally, who)
    if not wide:
        fight.mark(ON_TARGET)
    return then(scatter, Blast(who, weapon, blast.dice, blast.area, wide), target)


def _roll_placement(
    fight: VeilFight, who: VeilFighter, target: Tally, stake: VeilFighter | None
) -> int:
    """How many meters wide it goes."""
    check = Check(who, ATTACK, placement(fight.scoring, target.total), target)
    return settle_test(fight, who, check, stake, vital=True).wide


def scatter(fight: VeilFight, blast: Blast, target: VeilFighter | None) -> Step | None:
    who, weapon, center = blast.who, blast.weapon, blast.area.at
    if blast.wide and fight.mapped:
        face = fight.roll(Check(who, "direction", summed((COMPASS,))))
        north = (center[0], center[1] + 1.0)
        center = heading(center, north, float(blast.wide), (1 - face) * 360 / COMPASS)
        blast = Blast(who, weapon, blast.dice, area_of(fight, who, weapon, center), blast.wide)
    if blast.wide and fight.narrating:
        where = f", at {written(center)}" if fight.mapped else ""
        fight.tell("note", f"The {weapon.name} lands {blast.wide} m wide{where}.", who, plain=True)
    return then(land, blast, target)


def land(fight: VeilFight, blast: Blast, target: VeilFighter | None) -> Step | None:
    nearby = within_risk(fight, blast.who, blast.weapon)
    if fight.mapped:
        area = blast.area
        fight.looming = (area.label, area.at, area.size, area.to)
        caught = [each for each in nearby if covers(area, each.at)]
    else:
        caught = [each for each in nearby if each is target and blast.depth() >= 0]
        unattended = listed([each.name for each in caught]) or "nobody"
        title = f"Who is in the area of the {blast.weapon.name}? Unattended: {unattended}."
        caught = nearby = ask_gm_whom(fight, blast.who, "in-area", title, nearby, caught)
    catchers = [
        each
        for each in nearby
        if blast.weapon.kind == "grenade"
        and (is_at_hand(fight, blast, each) or THROW_IT_BACK.id in each.allowed)
    ]
    return then(offer_throw_back, blast, _of_concern(fight, catchers), _of_concern(fight, caught))


def _of_concern(fight: VeilFight, fighters: list[VeilFighter]) -> Fighters:
    return tuple([each for each in fighters if fight.concerns(each)])


# The interrupts, one fighter at a time


def offer_throw_back(
    fight: VeilFight, blast: Blast, catchers: Fighters, caught: Fighters
) -> Step | None:
    if not catchers:
        return then(offer_evade, blast, caught, ())
    who = catchers[0]
    if who.standing and LANDED.offer(fight, who, Landed(blast, who)):
        return then(throw_back, blast, who)
    return then(offer_throw_back, blast, catchers[1:], caught)


def offer_evade(fight: VeilFight, blast: Blast, unasked: Fighters, stuck: Fighters) -> Step | None:
    if not unasked:
        return then(go_off, blast, stuck)
    who, others = unasked[0], unasked[1:]
    if not _is_reached(fight, blast, who):
        return then(offer_evade, blast, others, stuck)
    offer_ap_to_react(fight, who, blast.who)
    if CAUGHT.offer(fight, who, Caught(blast, who)):
        return then(roll_evade, blast, who, others, stuck)
    return then(offer_evade, blast, others, (*stuck, who))


def roll_evade(
    fight: VeilFight, blast: Blast, who: VeilFighter, unasked: Fighters, stuck: Fighters
) -> Step | None:
    target = evade_target(fight, who)
    dice = test(fight.scoring, target.total, hot_defense_dice(who, AREA, EVADE.id), (), False)
    vital = 2 * blast.mean_damage(who) > who.health
    hits = active_hits(settle_test(fight, who, Check(who, DEFENSE, dice, target), who, vital))
    meters = float(hits * EVADE.number(fight, "meters"))
    return then(get_clear, blast, who, meters, unasked, stuck)


def get_clear(
    fight: VeilFight,
    blast: Blast,
    who: VeilFighter,
    meters: float,
    unasked: Fighters,
    stuck: Fighters,
) -> Step | None:
    if meters and fight.mapped:
        out: Option[Point | None] = Option(
            "out", "Straight out", blast.way_out(who.at, meters), watch=who
        )
        goal = choose_destination(fight, who, meters, out)
        if goal != who.at:
            who.leap(goal)
            fight.tell(
                "move", f"{who.name} leaps to {written(goal)}.", who, to=list(goal), plain=True
            )
    elif meters:
        who.break_stance()
    if covers(blast.area, who.at) if fight.mapped else meters <= max(0.0, blast.depth()):
        return then(offer_evade, blast, unasked, (*stuck, who))
    fight.mark(ESCAPES)
    fight.miss(who, "out of the area in time")
    return then(offer_evade, blast, unasked, stuck)


# The damage


def _is_reached(fight: VeilFight, blast: Blast, who: VeilFighter) -> bool:
    return who.standing and fight.concerns(who) and cover_grade(fight, who, blast.area.at) < FULL


def go_off(fight: VeilFight, blast: Blast, stuck: Fighters) -> Step | None:
    """Its Bonus Dice are rolled once, for everyone."""
    fight.looming = ()
    victims = [each for each in stuck if _is_reached(fight, blast, each)]
    if not victims:
        fight.tell("note", f"The {blast.weapon.name} catches nobody.", blast.who)
        return None
    bonus = 0
    if blast.dice:
        check = Check(blast.who, "damage", test(fight.scoring, NO_D100, blast.dice, (), False))
        bonus = make_test(fight, blast.who, check, victims[0], vital=False).hot
    return in_order([then(suffer, blast, each, bonus) for each in victims])


def suffer(fight: VeilFight, blast: Blast, who: VeilFighter, bonus: int) -> Step | None:
    if not _is_reached(fight, blast, who):
        return None
    weapon, origin = blast.weapon, blast.area.at
    cold, passive = passive_dice(fight, who, AREA, origin), 0
    if cold:
        check = Check(who, "Passive Defense", test(fight.scoring, NO_D100, (), cold, False))
        passive = make_test(fight, who, check, who, 2 * blast.mean_damage(who) > who.health).cold
    meters = int(distance(origin, who.at) + SLACK) if fight.mapped else 0
    parts = fight.tally("damage").add(weapon.name, weapon.damage.flat).add("Bonus Hits", bonus)
    parts.add("Passive Defense", -passive).add("falloff", -weapon.falloff * meters)
    fight.land(who, "caught in the area")
    wound(fight, who, parts, weapon, who.armor["torso"], blast.who)
    return None
