"""Throwing grenades, meeting them where they land, and setting them off."""

from typing import Any, Final

from counterplay.kit import (
    ATTACK,
    SLACK,
    TEXT,
    Cost,
    Fighter,
    Option,
    Pick,
    Point,
    Reaction,
    Step,
    Tally,
    Trigger,
    Window,
    approach,
    ask_gm,
    distance,
    in_order,
    near,
    then,
    written,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.aiming import AreaStrike, ask_who_is_in, places
from counterplay.rulesets.sr5.areas import Blast, Spot, grenade
from counterplay.rulesets.sr5.blasts import Flight, cannot_dash, explode, offer_runs
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.movement import MOVE
from counterplay.rulesets.sr5.pools import action_pool, ranged_modifiers, skill_pool, wielding_pool
from counterplay.rulesets.sr5.tables import COMPLEX
from counterplay.rulesets.sr5.weapons import (
    MOTION,
    TIMER,
    WIRELESS,
    Weapon,
    throwing_bands,
)

CATCHES: Final = "catches the grenade"
ARMS_REACH: Final = 1.0
USUAL_SCATTER: Final = 2.0


class Lob(AreaStrike):
    """Throwing a grenade, or firing one from a launcher."""

    def __init__(self, weapon: Weapon, points: int) -> None:
        super().__init__(weapon.place, weapon.name, points)
        self.weight = 3.0

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        weapon = who.weapons[self.weapon]
        return self._has_one(who) if weapon.thrown else who.readied == self.weapon

    def _has_one(self, who: Sr5Fighter) -> bool:
        return who.ammo[self.weapon] > 0 or not who.weapons[self.weapon].capacity

    def _cost(self, who: Sr5Fighter) -> int:
        """One that is not in hand is drawn too, within the one phase."""
        drawing = 0 if who.readied == self.weapon else who.tables.ready_cost
        return min(COMPLEX, self.points + drawing)

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if not self._has_one(who):
            return "out of ammunition"
        drawn = who.readied == self.weapon
        return who.pinned() or (None if drawn else fight.cannot_spend(who, self._cost(who)))

    def price(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return fight.action_price(self._cost(who))

    def pay(self, fight: Sr5Fight, who: Sr5Fighter) -> None:
        fight.spend(who, self._cost(who))

    def detail(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        weapon = who.weapons[self.weapon]
        return f"{weapon.trigger} trigger, radius {weapon.radius:g} m"

    def unleash(
        self, fight: Sr5Fight, who: Sr5Fighter, aim: Point, target: Sr5Fighter | None
    ) -> Step | None:
        weapon = who.weapons[self.weapon]
        if weapon.capacity:
            who.load(weapon, who.ammo[self.weapon] - 1)
        if weapon.thrown and who.readied == self.weapon and not self._has_one(who):
            who.readied = who.fists().place
        timed = weapon.trigger == TIMER
        a_pass_later = who.score - fight.tables.each_pass
        due = (fight.round + 1, a_pass_later) if timed else (fight.round, fight.passes)
        return then(
            _throw, who, grenade(who, weapon, spot_for(fight, who, aim, target), due), False
        )

    def promise(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> float:
        weapon = who.weapons[self.weapon]
        blast = grenade(who, weapon, Spot(target.at, (target.place,)), (0, 0))
        # Foes walk away from one that waits, and friends may walk into it.
        prompt = weapon.trigger == MOTION or (weapon.trigger == WIRELESS and _by_thought(who))
        return tactics.blast_worth(fight, blast, USUAL_SCATTER) * (0.7 if prompt else 0.35)


def spot_for(fight: Sr5Fight, who: Sr5Fighter, aim: Point, target: Sr5Fighter | None) -> Spot:
    return Spot(aim, ask_who_is_in(fight, who, "the blast", fight.standing(), places(target)))


def _by_thought(who: Sr5Fighter) -> bool:
    return who.sheet.neural_interface and who.free_action and who.standing


def _throw(fight: Sr5Fight, who: Sr5Fighter, blast: Blast, back: bool) -> Step | None:
    weapon, scatter, tables = blast.weapon, blast.weapon.scatter, fight.tables
    if back:
        scatter = scatter if weapon.thrown else "standard"
        rank = max(who.skill("throwing_weapons"), who.skill("throwing"))
        dice = skill_pool(fight, "Agility", who.agility, "Throwing", rank)
        dice.add("skill bonus", who.sheet.skill_bonuses.get("throwing_weapons", 0))
        dice.add("in haste", -RIGHT_BACK_AT_YA.number(fight, "haste_penalty"))
        bands, limit = throwing_bands(tables, who.strength, scatter), who.physical_limit
    else:
        dice, bands, limit = wielding_pool(fight, who, weapon), weapon.bands, weapon.accuracy
    ranged_modifiers(fight, dice, who, bands, blast.spot.at)
    test = Test(who, ATTACK, action_pool(fight, dice, who, ATTACK), limit, tables.blast_threshold)
    hits = test.make(fight)
    blast = grenade(blast.owner, weapon, blast.spot, blast.due, hits * fight.options.area_defense)
    if hits >= tables.blast_threshold:
        flight = Flight(who, _land)
    elif weapon.trigger != MOTION:
        flight = Flight(who, _land, tables.scatter_dice[scatter], hits)
    elif test.critical:
        return then(explode, (blast.placed(Spot(who.at, (who.place,))),))
    else:
        flight = Flight(who, _land, tables.scatter_dice[scatter], 0, 2 if test.glitch else 1)
    return then(offer_runs, blast, flight, 0)


class Landing(Trigger):
    """A grenade is coming down within a dash of `who`."""

    def __init__(self, who: Sr5Fighter, blast: Blast, thrower: Sr5Fighter) -> None:
        self.who = who
        self.blast = blast
        self.thrower = thrower
        self.dives = False

    def title(self) -> str:
        weapon = self.blast.weapon
        return f"{weapon.name} ({weapon.trigger} trigger) lands near {self.who.name}."

    def watch(self) -> Fighter | None:
        return self.who

    def marks(self) -> tuple[str, ...]:
        return (CATCHES,)


class MeetTheGrenade(Reaction[Sr5Fight, Sr5Fighter, Landing]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> str | None:
        gap = trigger.blast.gap(who, fight.mapped)
        too_far = gap is None or gap > who.movement_left() + ARMS_REACH + SLACK
        return cannot_dash(fight, who, trigger.thrower) or ("too far to reach" if too_far else None)


class RightBackAtYa(MeetTheGrenade):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> str | None:
        return super().refusal(fight, who, trigger) or self.worn_out(fight, who)

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> None:
        trigger.dives = False
        self.volley(fight, who)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> float:
        blast = trigger.blast
        trapped = blast.weapon.trigger == WIRELESS and _by_thought(blast.owner)
        if blast.weapon.trigger == MOTION or trapped or trigger.thrower.side == who.side:
            return 0.0
        threshold = self.number(fight, "threshold")
        chance = tactics.chance_of_hits(_catching_pool(fight, who).total, NO_LIMIT, threshold)
        friends = [each for each in fight.standing() if each.side == who.side]
        saved = sum([tactics.blast_boxes(fight, blast, each) for each in friends], 0.0)
        return (chance - 0.4) * saved - tactics.burden(fight, who, self)


RIGHT_BACK_AT_YA: Final = RightBackAtYa(
    "right-back-at-ya",
    "Right Back at Ya!",
    window="landing",
    cost=Cost(10),
    trigger="A grenade comes down within one's remaining movement",
    effect="Move to it, catch it with Agility ({threshold}), and throw it back with Throwing "
    "Weapons + Agility − {haste_penalty}. The GM says whether a wireless one is set off first. "
    "One with a motion sensor goes off when it is caught or lands.",
    source=TEXT,
    numbers={"threshold": 2, "haste_penalty": 2},
)


class DiveOnTheGrenade(MeetTheGrenade):
    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> None:
        trigger.dives = True

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Landing) -> float:
        blast = trigger.blast
        if blast.weapon.trigger == TIMER:
            return 0.0
        smothered, saved = blast.placed(blast.spot, who.place), 0.0
        for each in fight.standing():
            spared = tactics.blast_boxes(fight, blast, each)
            spared -= tactics.blast_boxes(fight, smothered, each)
            saved += spared if each.side == who.side else -spared
        return saved - tactics.PHASE_WORTH - tactics.burden(fight, who, self)


DIVE_ON_THE_GRENADE: Final = DiveOnTheGrenade(
    "dive-on-the-grenade",
    "Dive on the Grenade",
    window="landing",
    cost=Cost(5),
    trigger="A grenade comes down within one's remaining movement",
    effect="Move to it and go prone on it. The diver takes its full damage, and nobody else any. "
    "Gas is not stopped, but its radius is halved.",
    source=TEXT,
)

MEETINGS: Final[tuple[Reaction[Sr5Fight, Sr5Fighter, Any], ...]] = (
    RIGHT_BACK_AT_YA,
    DIVE_ON_THE_GRENADE,
)
LANDING: Final = Window[Sr5Fight, Sr5Fighter, Landing](
    "landing", MEETINGS, decline="Leave it", aside=True, pressing=True
)
LANDING_NEARBY: Final = Window[Sr5Fight, Sr5Fighter, Landing](
    "landing-nearby", MEETINGS, decline="Leave it", aside=True, borrows="landing"
)


def _land(fight: Sr5Fight, blast: Blast, thrower: Sr5Fighter) -> Step | None:
    return _offer_meetings(fight, blast, thrower, 0)


def _offer_meetings(fight: Sr5Fight, blast: Blast, thrower: Sr5Fighter, first: int) -> Step | None:
    for who in fight.fighters[first:]:
        landing = Landing(who, blast, thrower)
        window = LANDING if blast.value_for(who, fight.mapped) else LANDING_NEARBY
        if who.standing and window.offer(fight, who, landing):
            who.halted, who.zone = False, ()
            fight.break_hold(who)
            fight.uncover_grenades(who)
            goal = approach(who.at, blast.spot.at, distance(who.at, blast.spot.at), ARMS_REACH)
            dash = MOVE.go(fight, who, goal) if fight.mapped and goal != who.at else None
            return in_order([dash, then(_meet, who, blast, thrower, landing.dives)])
    return _settle(fight, blast)


def _meet(
    fight: Sr5Fight, who: Sr5Fighter, blast: Blast, thrower: Sr5Fighter, dives: bool
) -> Step | None:
    others = then(_offer_meetings, blast, thrower, who.place + 1)
    if not who.standing or (fight.mapped and not near(who.at, blast.spot.at, ARMS_REACH + SLACK)):
        return others
    if dives:
        if fight.mapped:
            who.shift(blast.spot.at)
        who.fall()
        return _settle(fight, blast.placed(blast.spot, who.place))
    in_hand = blast.placed(_beside(fight, who, blast))
    if blast.weapon.trigger == WIRELESS and _loses_the_race(fight, who, blast):
        blast.owner.free_action = False
        return then(explode, (in_hand,))
    offer_push(fight, who, "catch", None)
    threshold = RIGHT_BACK_AT_YA.number(fight, "threshold")
    test = Test(who, "catch", _catching_pool(fight, who), NO_LIMIT, threshold)
    if test.make(fight) < threshold:
        fight.tell("note", f"{who.name} fails to catch it.", who, plain=True)
        return others
    fight.mark(CATCHES)
    fight.tell("note", f"{who.name} catches it.", who, plain=True)
    if blast.weapon.trigger == MOTION:
        return then(explode, (in_hand,))
    return then(_throw_back, who, in_hand, thrower)


def _beside(fight: Sr5Fight, who: Sr5Fighter, blast: Blast) -> Spot:
    """The grenade in a catcher's hand. Without a map, one that strayed is far from the rest."""
    if fight.mapped:
        return Spot(who.at)
    crowd = () if blast.spot.strayed else blast.spot.without(who).among
    return Spot(who.at, (*crowd, who.place))


def _catching_pool(fight: Sr5Fight, who: Sr5Fighter) -> Tally:
    return action_pool(fight, fight.tally("pool").add("Agility", who.agility), who)


def _loses_the_race(fight: Sr5Fight, who: Sr5Fighter, blast: Blast) -> bool:
    quick = Option("in-time", f"{who.name} is in time", False)
    slow = Option("too-late", f"{blast.owner.name} sets it off first", True)
    answers = [slow, quick] if _by_thought(blast.owner) else [quick, slow]
    answers[0].label += " (the default)"
    title = f"{who.name} goes for a wireless grenade. Who is faster?"
    return ask_gm(fight, Pick(who, "race", title, answers))


def _throw_back(fight: Sr5Fight, who: Sr5Fighter, blast: Blast, thrower: Sr5Fighter) -> Step | None:
    foes = fight.foes(who)
    if not foes or not who.standing:
        return _settle(fight, blast)
    ordered = [foe for foe in foes if foe is thrower] + [foe for foe in foes if foe is not thrower]
    targets = [Option(foe.name, f"At {foe.name}", foe) for foe in ordered]
    target = fight.ask(Pick(who, "throw-back", f"Where does {who.name} throw it?", targets))
    fight.declare(who, target, blast.weapon.name)
    bands = throwing_bands(fight.tables, who.strength, blast.weapon.scatter)
    aim = approach(who.at, target.at, bands[-1])
    return then(_throw, who, blast.placed(spot_for(fight, who, aim, target)), True)


def _settle(fight: Sr5Fight, blast: Blast) -> Step | None:
    """Nobody does any more about it. Odds show at once what it would do where it lies."""
    if blast.weapon.trigger == MOTION or fight.forecasting():
        return then(explode, (blast,))
    fight.leave_lying([*fight.live_grenades(), blast])
    if fight.narrating:
        where = f" at {written(blast.spot.at)}" if fight.mapped else ""
        turn, score = blast.due
        moment = f"at initiative {score} in" if score > 0 else "at the end of"
        timed = blast.weapon.trigger == TIMER
        when = f"{moment} combat turn {turn}" if timed else f"when {blast.owner.name} says so"
        fight.tell(
            "grenade",
            f"{blast.weapon.name} lies{where}, to go off {when}.",
            plain=f"{blast.weapon.name} lies{where}.",
        )
    return None
