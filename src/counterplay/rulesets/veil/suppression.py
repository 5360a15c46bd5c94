"""Suppressive fire, and the two ways to get out from under it."""

from typing import Final

from counterplay.kit import (
    BOOK,
    AnyReaction,
    Cost,
    Crossing,
    Fighter,
    Option,
    Pick,
    Point,
    Reaction,
    Segment,
    Step,
    Trigger,
    Window,
    ask_gm,
    ask_gm_whom,
    covers,
    friends_will_close,
    giving_away,
    in_order,
    listed,
    nearest_shelter,
    then,
    written,
)
from counterplay.rulesets.veil.attack import open_attack
from counterplay.rulesets.veil.cover import GRADES, is_sheltered
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.luck import offer_ap_to_react
from counterplay.rulesets.veil.sheet import Weapon
from counterplay.rulesets.veil.strikes import GroundAttack, is_exposed, within_risk

STRIDE: Final = 0.25
"""A path through a zone is checked for cover at every so many meters."""
BADLY_HURT: Final = 6


class Suppress(GroundAttack):
    def __init__(self, place: int, weapon: Weapon, points: int) -> None:
        super().__init__(place, weapon.name, points, "suppress")
        self.label = f"Suppressive fire: {weapon.name}"

    def onto(
        self, fight: VeilFight, who: VeilFighter, goal: Point, target: VeilFighter | None
    ) -> Step | None:
        who.cease_fire()
        who.suppressing, who.zone = True, goal
        who.attacks, who.aim = who.attacks + 1, 0
        where = f" around {written(goal)}" if fight.mapped else ""
        fight.tell(
            "action", f"{who.name} lays down suppressive fire{where}.", who, id=self.id, plain=True
        )
        return then(open_fire, who, target)

    def worth(self, fight: VeilFight, who: VeilFighter) -> float:
        return 0.0 if fight.mapped and friends_will_close(who) else super().worth(fight, who)

    def habit(self, fight: VeilFight, who: VeilFighter) -> float:
        return 0.0


def open_fire(fight: VeilFight, shooter: VeilFighter, target: VeilFighter | None) -> Step | None:
    others = within_risk(fight, shooter, shooter.weapon())
    if not fight.mapped:
        usual = [each for each in others if each is target]
        unattended = listed([each.name for each in usual]) or "nobody"
        title = f"Who is under {shooter.name}'s suppressive fire? Unattended: {unattended}."
        chosen = ask_gm_whom(fight, shooter, "in-zone", title, others, usual)
        shooter.in_zone = tuple([each.place for each in chosen])
    under = [each for each in others if shooter in zones_over(fight, each)]
    return in_order([then(face_fire, shooter, each) for each in under])


def live_zones(fight: VeilFight, who: VeilFighter) -> list[VeilFighter]:
    """The shooters whose zones still have an attack in store for `who`."""
    return [
        each
        for each in fight.fighters
        if each.holds_a_zone() and each is not who and who.place not in each.shot_at
    ]


def zones_over(fight: VeilFight, who: VeilFighter) -> list[VeilFighter]:
    return [
        each
        for each in live_zones(fight, who)
        if (covers(fight.zone_at(each.zone), who.at) if fight.mapped else who.place in each.in_zone)
    ]


def face_zones(shooters: list[VeilFighter], who: VeilFighter) -> Step | None:
    return in_order([giving_away(each, then(face_fire, each, who)) for each in shooters])


def zone_crossings(fight: VeilFight, who: VeilFighter, path: Segment) -> list[Crossing]:
    """Where a mover is first exposed in each zone."""
    crossings = []
    for shooter in [] if who.prone else live_zones(fight, who):
        meters = path.enters(shooter.zone, fight.tables.zone_radius)
        while meters is not None and meters < path.length + STRIDE:
            at = path.at(meters)
            sheltered = is_sheltered(fight, at, shooter.at) or (
                at == who.start and who.sheet.cover != "none"
            )
            if covers(fight.zone_at(shooter.zone), at) and not sheltered:
                step = face_zones([shooter], who)
                crossings.append(Crossing(min(meters, path.length), f"zone/{shooter.place}", step))
                break
            meters += STRIDE
    return crossings


def ask_zones_crossed(fight: VeilFight, who: VeilFighter) -> Step | None:
    """Without a map."""
    shooters, usual = [] if who.prone else live_zones(fight, who), zones_over(fight, who)
    title = f"Whose suppressive fire does {who.name} move in? Unattended: any that it is under."
    crossed = ask_gm_whom(
        fight, who, "zones-crossed", title, shooters, [each for each in usual if each in shooters]
    )
    for each in shooters:
        others = [place for place in each.in_zone if place != who.place]
        each.in_zone = tuple(sorted([*others, who.place] if each in crossed else others))
    return face_zones(crossed, who)


class Suppressed(Trigger):
    """`shelter` is a spot to dive to on a map, and `cover` what the GM says is near without one."""

    def __init__(
        self, shooter: VeilFighter, who: VeilFighter, shelter: Point | None, cover: str
    ) -> None:
        self.shooter = shooter
        self.who = who
        self.shelter = shelter
        self.cover = cover

    def title(self) -> str:
        return f"{self.who.name} is exposed to {self.shooter.name}'s suppressive fire."

    def watch(self) -> Fighter | None:
        return self.who


def face_fire(fight: VeilFight, shooter: VeilFighter, who: VeilFighter) -> Step | None:
    threatened = who.standing and shooter in zones_over(fight, who)
    if not (threatened and fight.concerns(who) and is_exposed(fight, who, shooter)):
        return None
    offer_ap_to_react(fight, who, shooter)
    shelter = nearest_shelter(fight, who.at, shooter.at, DIVE_FOR_COVER.number(fight, "meters"))
    trigger = Suppressed(shooter, who, shelter, _ask_for_cover(fight, shooter, who))
    if SUPPRESSED.offer(fight, who, trigger):
        who.halted = True
        return None
    shooter.shot_at = tuple(sorted([*shooter.shot_at, who.place]))
    return open_attack(fight, shooter, who, shooter.weapon(), counts=False)


def _ask_for_cover(fight: VeilFight, shooter: VeilFighter, who: VeilFighter) -> str:
    if fight.mapped or DIVE_FOR_COVER.obstacle(
        fight, who, Suppressed(shooter, who, who.at, "none")
    ):
        return "none"
    options = [Option("none", "No cover", "none")]
    options += [Option(grade, f"{grade.capitalize()} cover", grade) for grade in GRADES[1:]]
    meters = DIVE_FOR_COVER.number(fight, "meters")
    title = f"Is there cover within {meters} m of {who.name}? Unattended: none."
    question = Pick(who, "cover-near", title, options)
    question.aside = True
    return ask_gm(fight, question)


def _worth_of_getting_down(fight: VeilFight, who: VeilFighter, reply: AnyReaction) -> float:
    return float(fight.would_spend(who, reply.cost_in(fight).points, who.health <= BADLY_HURT))


class HitTheDirt(Reaction[VeilFight, VeilFighter, Suppressed]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> str | None:
        return who.cannot_answer(trigger.shooter)

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> None:
        who.prone = True

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> float:
        return _worth_of_getting_down(fight, who, self)


HIT_THE_DIRT: Final = HitTheDirt(
    "hit-the-dirt",
    "Hit the Dirt",
    window="suppressed",
    cost=Cost(1),
    trigger="The fighter is exposed to suppressive fire",
    effect="Go prone and avoid it.",
    source=BOOK,
)


class DiveForCover(Reaction[VeilFight, VeilFighter, Suppressed]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> str | None:
        in_the_open = trigger.shelter is None and trigger.cover == "none"
        return who.cannot_answer(trigger.shooter) or (
            f"no cover within {self.number(fight, 'meters')} m" if in_the_open else None
        )

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> str:
        return "" if trigger.shelter is None else f"to {written(trigger.shelter)}"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> None:
        who.leap(trigger.shelter or who.at)
        who.found_cover = trigger.cover

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Suppressed) -> float:
        return 2 * _worth_of_getting_down(fight, who, self)


DIVE_FOR_COVER: Final = DiveForCover(
    "dive-for-cover",
    "Dive for Cover",
    window="suppressed",
    cost=Cost(1),
    trigger="The fighter is exposed to suppressive fire, with cover within {meters} m",
    effect="Move behind that cover and avoid it.",
    source=BOOK,
    numbers={"meters": 2},
)

SUPPRESSED: Final = Window[VeilFight, VeilFighter, Suppressed](
    "suppressed", [HIT_THE_DIRT, DIVE_FOR_COVER], decline="Face the fire"
)
