"""Suppressive fire, and getting out from under it."""

from typing import Any, Final

from counterplay.kit import (
    ATTACK,
    BOOK,
    DEFENSE,
    TEXT,
    Area,
    Cost,
    Fighter,
    Option,
    Pick,
    Point,
    Reaction,
    Step,
    Trigger,
    Window,
    ask_gm,
    counted,
    covers,
    distance,
    friends_will_close,
    heading,
    in_order,
    near,
    then,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.aiming import AreaStrike, ask_who_is_in, places
from counterplay.rulesets.sr5.areas import ADJOINING, Zone
from counterplay.rulesets.sr5.damage import resist_damage
from counterplay.rulesets.sr5.defenses import FULL_DEFENSE, FullDefense
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import (
    action_pool,
    defense_limit,
    full_defense_dice,
    hampered,
    wielding_pool,
)
from counterplay.rulesets.sr5.weapons import Weapon, rounded_up

PAST_THE_TARGET: Final = 2.0
SUPPRESSION: Final = "suppression"


class Suppress(AreaStrike):
    def __init__(self, weapon: Weapon, points: int) -> None:
        super().__init__(weapon.place, weapon.name, points, "suppress")
        self.label = f"Attack: {weapon.name}, suppressive fire"
        self.weight = 4.0

    def rounds(self, who: Sr5Fighter) -> int:
        most = who.tables.zone_rounds
        return min(most, who.ammo[self.weapon]) if who.weapons[self.weapon].capacity else most

    def width(self, who: Sr5Fighter) -> int:
        """It narrows in step with the rounds that are lacking."""
        return rounded_up(who.tables.zone_width * self.rounds(who), who.tables.zone_rounds)

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.tied_up() if self.rounds(who) else "out of ammunition"

    def pay(self, fight: Sr5Fight, who: Sr5Fighter) -> None:
        """It neither adds to recoil nor clears it."""
        recoil = who.recoil
        fight.spend(who, self.points)
        who.recoil = recoil

    def detail(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return f"{counted(self.rounds(who), 'round')}, {self.width(who)} m wide"

    def unleash(
        self, fight: Sr5Fight, who: Sr5Fighter, aim: Point, target: Sr5Fighter | None
    ) -> Step | None:
        weapon, width = who.weapons[self.weapon], self.width(who)
        if weapon.capacity:
            who.load(weapon, who.ammo[self.weapon] - self.rounds(who))
        others = [each for each in fight.standing() if each is not who]
        among = ask_who_is_in(fight, who, f"{who.name}'s zone of fire", others, places(target))
        return then(
            _lay_down, who, weapon, aim if target is None else _past(who, aim), width, among
        )

    def promise(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> float:
        """It pays against a crowd, in one's last phase of the turn, when nothing will end it."""
        if not fight.mapped or fight.phases(who, who.score) > 1 or friends_will_close(who):
            return 0.0
        area = Area("", who.at, float(self.width(who)), _past(who, target.at))
        inside = [
            each
            for each in fight.standing()
            if each is not who and covers(area, each.at, ADJOINING)
        ]
        if any([each.side == who.side for each in inside]):
            return 0.0
        return tactics.PHASE_WORTH * len([each for each in inside if _exposed(fight, each, who)])

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.0


def _past(who: Sr5Fighter, aim: Point) -> Point:
    return heading(who.at, aim, distance(who.at, aim) + PAST_THE_TARGET)


def _lay_down(
    fight: Sr5Fight,
    who: Sr5Fighter,
    weapon: Weapon,
    far_end: Point,
    width: int,
    among: tuple[int, ...],
) -> Step | None:
    if not who.standing:
        return None
    dice = action_pool(fight, wielding_pool(fight, who, weapon), who, ATTACK)
    hits = Test(who, ATTACK, dice, weapon.accuracy, dice.total // 3).make(fight)
    if not hits:
        fight.tell("note", f"{who.name}'s fire keeps nobody down.", who, own=True)
        return None
    who.zone, fight.suppressed = (weapon.place, hits, far_end, width, among), True
    text = f"{who.name} suppresses a zone {width} m wide, with {counted(hits, 'hit')}."
    fight.tell(
        "zone",
        text,
        who,
        width=width,
        hits=hits,
        own=True,
        plain=f"{who.name} lays down suppressive fire.",
    )
    for each in fight.fighters:
        each.braved = tuple([place for place in each.braved if place != who.place])
    zone = Zone(who, fight.mapped)
    return in_order([then(under_fire, each, who) for each in fight.standing() if zone.holds(each)])


def _exposed(fight: Sr5Fight, who: Sr5Fighter, shooter: Sr5Fighter) -> bool:
    return not who.prone and fight.cover_dice(who, shooter.at) < fight.tables.cover_dice["good"]


def unbraved_zones(fight: Sr5Fight, who: Sr5Fighter) -> list[Zone]:
    return [
        zone for zone in fight.zones() if zone.shooter.place not in who.braved and zone.holds(who)
    ]


def brave_zones(fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
    return in_order([then(under_fire, who, zone.shooter) for zone in unbraved_zones(fight, who)])


def under_fire(fight: Sr5Fight, who: Sr5Fighter, shooter: Sr5Fighter) -> Step | None:
    if not (shooter.zone and who.standing and fight.concerns(who)):
        return None
    if not _exposed(fight, who, shooter):
        return None
    zone = Zone(shooter, fight.mapped)
    if SUPPRESSED.offer(fight, who, Suppressed(who, zone)) and who.prone:
        return None
    offer_push(fight, who, SUPPRESSION, who)
    test = _avoidance(fight, who, zone)
    if shooter.place not in who.braved:
        who.braved = (*who.braved, shooter.place)
    hits = test.make(fight)
    score = f"{hits} against threshold {zone.hits}"
    if hits >= zone.hits:
        fight.miss(who, score)
        return None
    fight.land(who, score)
    return then(resist_damage, who, zone.weapon.harm, 0, 0)


def _avoidance(fight: Sr5Fight, who: Sr5Fighter, zone: Zone) -> Test:
    dice = fight.tally("pool").add("Reaction", who.reaction).add("Edge rating", who.edge)
    dice.add("Full Defense", full_defense_dice(fight, who) if who.full_defense else 0)
    dice.add("earlier zones", -len([each for each in who.braved if each != zone.shooter.place]))
    return Test(
        who, SUPPRESSION, hampered(dice, who, DEFENSE), defense_limit(fight, who), zone.hits, who
    )


class Suppressed(Trigger):
    def __init__(self, who: Sr5Fighter, zone: Zone) -> None:
        self.who = who
        self.zone = zone

    def title(self) -> str:
        return f"{self.who.name} is caught in {self.zone.area.label}: threshold {self.zone.hits}."

    def watch(self) -> Fighter | None:
        return self.who


class GetDown(Reaction[Sr5Fight, Sr5Fighter, Suppressed]):
    """Going prone, which spares the test."""

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> str | None:
        return who.unready(trigger.zone.shooter) or who.pinned()

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> None:
        who.fall()

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> float:
        zone, harm = trigger.zone, trigger.zone.weapon.harm
        test = _avoidance(fight, who, zone)
        safe = tactics.chance_of_hits(test.dice.total, test.limit, zone.hits)
        feared = (1 - safe) * tactics.boxes_from(fight, harm, harm.value, who)
        # Lying down costs a brawler most of a phase, and a shooter next to nothing.
        awkward = 0.7 * tactics.PHASE_WORTH if who.weapon().melee else 0.3
        return feared - awkward - tactics.burden(fight, who, self)


class DropFree(GetDown):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> str | None:
        refusal = super().refusal(fight, who, trigger)
        return refusal or (None if who.free_action else "the Free action is used")

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> None:
        who.free_action = False
        who.fall()


DROP_PRONE: Final = DropFree(
    "drop-prone",
    "Drop prone",
    window="suppressed",
    cost=Cost(),
    price="Free action",
    trigger="Caught in suppressive fire, with this pass's Free action unspent",
    effect="Go prone, and make no test against the fire.",
    source=BOOK,
)


class HitTheDirt(GetDown):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> str | None:
        refusal = super().refusal(fight, who, trigger)
        needless = who.free_action and DROP_PRONE.banned(fight, who) is None
        return refusal or ("the Free action can still pay for it" if needless else None)


HIT_THE_DIRT: Final = HitTheDirt(
    "hit-the-dirt",
    "Hit the Dirt",
    window="suppressed",
    cost=Cost(5),
    trigger="Caught in suppressive fire, with no Free action left",
    effect="Go prone, and make no Reaction + Edge test.",
    source=TEXT,
)


class DiveForCover(GetDown):
    def spots(self, fight: Sr5Fight, who: Sr5Fighter, shooter: Point) -> list[Option[Point]]:
        """The best cover first."""
        spots: list[Option[Point]] = []
        meters = self.number(fight, "meters")
        for kind in ("good", "partial"):
            for piece in fight.cover:
                spot = who.at if piece.shelters(who.at, shooter) else piece.shelter(who.at, shooter)
                if piece.kind == kind and near(who.at, piece.line.closest(who.at), meters):
                    spots.append(Option(piece.name, f"Behind {piece.name}", spot, detail=kind))
        return spots

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> str | None:
        refusal = super().refusal(fight, who, trigger) or who.tied_up()
        found = not fight.mapped or who.cover or self.spots(fight, who, trigger.zone.shooter.at)
        return refusal or (None if found else f"no cover within {self.number(fight, 'meters')} m")

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> None:
        spots = self.spots(fight, who, trigger.zone.shooter.at) if fight.mapped else []
        if spots and not who.in_hold():
            who.shift(fight.ask(Pick(who, "dive", f"Where does {who.name} dive?", spots)))
            who.covered = True
        elif not who.cover:
            labels = {
                "partial": "Partial cover (the default)",
                "good": "Good cover",
                "none": "None",
            }
            kinds = [
                Option(kind, label, fight.tables.cover_dice[kind]) for kind, label in labels.items()
            ]
            title = f"What cover is within {self.number(fight, 'meters')} m of {who.name}?"
            who.cover = ask_gm(fight, Pick(who, "cover-near", title, kinds))
        who.fall()

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Suppressed) -> float:
        return super().worth(fight, who, trigger) + (0.0 if who.cover or who.covered else 0.5)


DIVE_FOR_COVER: Final = DiveForCover(
    "dive-for-cover",
    "Dive for Cover",
    window="suppressed",
    cost=Cost(5),
    trigger="Caught in suppressive fire, with cover within {meters} m",
    effect="Go prone behind the cover, and make no test against the fire.",
    source=TEXT,
    numbers={"meters": 4},
)

GETTING_DOWN: Final[tuple[Reaction[Sr5Fight, Sr5Fighter, Any], ...]] = (
    DROP_PRONE,
    HIT_THE_DIRT,
    DIVE_FOR_COVER,
)


class FullDefenseUnderFire(FullDefense):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Trigger) -> str | None:
        assert isinstance(trigger, Suppressed)
        return super().refusal(fight, who, trigger) or who.unready(trigger.zone.shooter)


_STANDING_FIRM: Final = FullDefenseUnderFire(
    FULL_DEFENSE.id,
    FULL_DEFENSE.name,
    window="suppressed",
    cost=FULL_DEFENSE.cost,
    trigger=FULL_DEFENSE.trigger,
    effect=FULL_DEFENSE.effect,
    source=FULL_DEFENSE.source,
)
SUPPRESSED: Final = Window[Sr5Fight, Sr5Fighter, Suppressed](
    "suppressed", [*GETTING_DOWN, _STANDING_FIRM], decline="Stay up and test"
)
