"""Walking, running and sprinting, what they set off, and getting down, up and behind things."""

from typing import Final

from counterplay.kit import (
    COSTLESS,
    REPOSITIONING,
    SLACK,
    Action,
    Crossing,
    Move,
    Option,
    Pick,
    Point,
    Segment,
    Step,
    ask_gm,
    ask_gm_whom,
    distance,
    first_within,
    heading,
    in_meters,
    in_order,
    nearest_foe,
    then,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.areas import Blast, Zone
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.intercept import can_intercept, offer_intercept
from counterplay.rulesets.sr5.luck import Test
from counterplay.rulesets.sr5.pools import action_pool, own_skill_pool, specialty
from counterplay.rulesets.sr5.suppression import brave_zones, under_fire
from counterplay.rulesets.sr5.weapons import rounded_up

CLEARANCE: Final = 1.0


class Sr5Move(Move[Sr5Fight, Sr5Fighter]):
    """Movement is no action: it comes out of an allowance for the whole combat turn."""

    def __init__(self) -> None:
        super().__init__(COSTLESS)

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        if fight.mapped or fight.grenades:
            return True
        return any([each.zone or can_intercept(fight, each, who) for each in fight.fighters])

    def allowance(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        if who.running or who.free_action:
            return who.movement_left()
        return max(0.0, who.walking_rate - who.moved)

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.cannot_move() or super().refusal(fight, who)

    def detail(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        walk = who.walking_rate - who.moved
        if not fight.mapped:
            return "a walk" if walk > SLACK else "a run"
        runs = not who.running and self.allowance(fight, who) > walk > SLACK
        return super().detail(fight, who) + (f", running after {in_meters(walk)}" if runs else "")

    def stroll(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        """Running would spoil the shot, and any move would end suppressive fire."""
        return 0.0 if who.zone else max(0.0, who.walking_rate - who.moved)

    def advice(self, fight: Sr5Fight, who: Sr5Fighter) -> Option[Point | None] | None:
        danger = _danger(fight, who)
        if danger is None:
            return super().advice(fight, who)
        return away_from(danger, who, self.allowance(fight, who), False)

    def travel(self, fight: Sr5Fight, who: Sr5Fighter, to: Point) -> None:
        meters = distance(who.at, to)
        who.shift(to)
        cover_ground(fight, who, meters)

    def crossings(self, fight: Sr5Fight, who: Sr5Fighter, path: Segment) -> list[Crossing]:
        crossings = []
        for foe in fight.fighters:
            meters = path.leaves(foe.at, foe.reach()) if can_intercept(fight, foe, who) else None
            if meters is not None:
                step = then(offer_intercept, foe, who)
                crossings.append(Crossing(meters, f"reach/{foe.place}", step))
        for zone in _zones_to_cross(fight, who):
            meters = first_within(path, zone.area)
            if meters is not None:
                step = then(_into_fire, who, zone.shooter)
                crossings.append(Crossing(meters, f"zone/{zone.shooter.place}", step))
        return crossings

    def without_map(self, fight: Sr5Fight, who: Sr5Fighter, fleeing: bool) -> Step | None:
        who.zone = ()
        cover_ground(fight, who, min(who.walking_rate, who.movement_left()))
        able = [foe for foe in fight.fighters if can_intercept(fight, foe, who)]
        if fleeing:
            title = f"Whom does {who.name} flee from?"
            passed = ask_gm_whom(fight, who, "flees-from", title, able, able)
        else:
            title = f"Whom does {who.name} move past or away from?"
            passed = ask_gm_whom(fight, who, "moves-past", title, able, [])
        steps = [then(offer_intercept, foe, who) for foe in passed]
        shooters = [zone.shooter for zone in fight.zones() if zone.shooter is not who]
        return in_order(steps + [then(_cross_unmapped, who, shooter) for shooter in shooters])

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        if not fight.mapped:
            return 0.0
        if _danger(fight, who) is not None:
            return 0.6  # Attack first, and then get clear.
        if who.attacked or _foe_in_danger(fight, who):
            return 0.0
        return self.habit(fight, who) if fight.grenades else super().worth(fight, who)


MOVE: Final = Sr5Move()


def cover_ground(fight: Sr5Fight, who: Sr5Fighter, meters: float) -> None:
    who.moved = round(who.moved + meters, 2)
    if who.moved > who.walking_rate + SLACK and not who.prone:
        _break_into_a_run(fight, who)
    if who.running and meters and fight.acting == who.place:
        who.charging = True


def _break_into_a_run(fight: Sr5Fight, who: Sr5Fighter) -> None:
    if not who.running:
        who.running, who.free_action = True, False
        fight.tell("condition", f"{who.name} is running.", who, plain=True)


def _zones_to_cross(fight: Sr5Fight, who: Sr5Fighter) -> list[Zone]:
    """In one's own phase a zone is tested once."""
    spared = who.braved if fight.acting == who.place else ()
    others = [zone for zone in fight.zones() if zone.shooter is not who]
    return [zone for zone in others if zone.shooter.place not in spared]


def _into_fire(fight: Sr5Fight, who: Sr5Fighter, shooter: Sr5Fighter) -> Step | None:
    """To move is to leave one's cover, even before the first step."""
    who.cover, who.covered = 0, False
    return then(under_fire, who, shooter)


def _cross_unmapped(fight: Sr5Fight, who: Sr5Fighter, shooter: Sr5Fighter) -> Step | None:
    if who.halted or not who.standing or not shooter.zone:
        return None
    zone = Zone(shooter, False)
    inside = zone.holds(who)
    answers = [
        Option("outside", "Outside it (the default)", False),
        Option("inside", "In it", True),
    ]
    title = f"Where does {who.name}'s move end, as to {zone.area.label}?"
    ends_inside = ask_gm(fight, Pick(who, "zone-crossed", title, answers))
    others = [place for place in zone.among if place != who.place]
    shooter.zone = (*shooter.zone[:-1], tuple(others + ([who.place] if ends_inside else [])))
    untested = shooter in [each.shooter for each in _zones_to_cross(fight, who)]
    return then(under_fire, who, shooter) if untested and (inside or ends_inside) else None


def _danger(fight: Sr5Fight, who: Sr5Fighter) -> Blast | None:
    """A live grenade that would hurt `who` where it stands."""
    for blast in fight.live_grenades():
        if tactics.blast_boxes(fight, blast, who) > 0:
            return blast
    return None


def _foe_in_danger(fight: Sr5Fight, who: Sr5Fighter) -> bool:
    foe = nearest_foe(who) if fight.grenades else None
    return foe is not None and _danger(fight, fight.fighters[foe.place]) is not None


def away_from(blast: Blast, who: Sr5Fighter, meters: float, odds: bool) -> Option[Point | None]:
    """Straight out of a blast, and no farther than that takes."""
    needed = max(CLEARANCE, blast.radius + CLEARANCE - distance(who.at, blast.spot.at))
    goal = heading(who.at, blast.spot.at, -min(meters, needed))
    label = f"Away from {blast.weapon.name}"
    return Option("clear", label, goal, watch=who if odds else None, weight=5.0)


class Sprint(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return fight.mapped and who.cannot_move() is None

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if who.sprints >= max(1, rounded_up(who.skill("running"), 2)):
            return "no more sprinting in this combat turn"
        return None if who.running or who.free_action else "running needs the Free action"

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        dice = own_skill_pool(fight, who, "Strength", who.strength, "running")
        dice.add("specialization", specialty(who, "sprinting"))
        action_pool(fight, dice, who)
        dice.add("running is the test", -fight.tables.running if who.running else 0)
        meters = who.sheet.sprint * Test(who, "sprint", dice, who.physical_limit).make(fight)
        who.sprints += 1
        who.sprinted += meters
        fight.tell(
            "action",
            f"{who.name} sprints, for {meters} m more.",
            who,
            id=self.id,
            own=True,
            plain=f"{who.name} sprints.",
        )
        _break_into_a_run(fight, who)
        return None

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return fight.mapped

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.3 if 0 < MOVE.worth(fight, who) != REPOSITIONING else 0.0


class DropProne(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return not who.counts_as_prone()

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        who.fall()
        fight.tell("action", f"{who.name} drops prone.", who, id=self.id, plain=True)
        return None


class Stand(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.prone

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.pinned()

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        hits = threshold = fight.tables.stand_threshold
        if who.physical or who.stun:
            dice = fight.tally("pool").add("Body", who.body).add("Willpower", who.willpower)
            hits = Test(who, "standing up", action_pool(fight, dice, who)).make(fight)
        who.prone = hits < threshold
        if fight.narrating:
            deed = "fails to get up" if who.prone else "gets up"
            fight.tell("action", f"{who.name} {deed}.", who, id=self.id, plain=True)
        if who.prone:
            return None
        who.halted = False
        fight.uncover_grenades(who)
        return brave_zones(fight, who) if fight.suppressed else None

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        if fight.grenades and any([each.diver == who.place for each in fight.live_grenades()]):
            return 0.0
        in_zone = fight.suppressed and any([zone.holds(who) for zone in fight.zones()])
        return 0.0 if in_zone else max(0.2, MOVE.habit(fight, who))

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return MOVE.habit(fight, who)


class TakeCover(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        if who.covered or not fight.cover:
            return False
        return any([fight.shelter(who, foe.at) > who.cover for foe in fight.foes(who)])

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.cannot_react() or who.tied_up()

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        who.covered = True
        fight.tell("action", f"{who.name} takes cover.", who, id=self.id, plain=True)
        return None

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return bool(fight.cover)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        if who.weapon().melee or who.caution < 1:
            return 0.0
        # It fits beside a Simple attack. The cautious would give up a Complex one for it.
        return 20.0 if who.caution > 1 else 0.4
