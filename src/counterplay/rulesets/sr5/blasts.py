"""What grenades and area spells share: running from them, scatter, and the blast."""

from collections.abc import Callable
from typing import Final

from counterplay.kit import (
    SLACK,
    TEXT,
    Check,
    Cost,
    Fighter,
    Option,
    Pick,
    Reaction,
    Step,
    Trigger,
    Value,
    Window,
    ask_gm,
    choose_destination,
    heading,
    in_meters,
    in_order,
    summed,
    then,
    written,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.areas import Blast, Spot
from counterplay.rulesets.sr5.attack import choose_defense, roll_defense
from counterplay.rulesets.sr5.damage import resist_damage
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.movement import MOVE, away_from, cover_ground
from counterplay.rulesets.sr5.pools import Attack, Manner
from counterplay.rulesets.sr5.weapons import TIMER, Harm, rounded_up

STRAIGHT_ON: Final = 7
DEGREES_A_PIP: Final = 36.0


class Flight(Value):
    """How a blast comes down: it scatters `dice` d6 less `less` meters, `times` over."""

    def __init__(
        self,
        thrower: Sr5Fighter,
        lands: Callable[[Sr5Fight, Blast, Sr5Fighter], Step | None],
        dice: int = 0,
        less: int = 0,
        times: int = 1,
    ) -> None:
        self.thrower = thrower
        self.lands = lands
        self.dice = dice
        self.less = less
        self.times = times

    def fields(self) -> tuple[object, ...]:
        return (self.thrower, self.lands, self.dice, self.less, self.times)


class Inbound(Trigger):
    """A blast is on its way. Where it will really land has not been shown."""

    def __init__(self, who: Sr5Fighter, blast: Blast, thrower: Sr5Fighter) -> None:
        self.who = who
        self.blast = blast
        self.thrower = thrower

    def title(self) -> str:
        return (
            f"{self.thrower.name}'s {self.blast.weapon.name} is coming down near {self.who.name}."
        )

    def watch(self) -> Fighter | None:
        return self.who


def cannot_dash(fight: Sr5Fight, who: Sr5Fighter, thrower: Sr5Fighter) -> str | None:
    stuck = who.cannot_crawl() if fight.options.grenade_prone else who.cannot_move()
    return who.unready(thrower) or stuck


class RunForYourLife(Reaction[Sr5Fight, Sr5Fighter, Inbound]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Inbound) -> str | None:
        spent = who.movement_left() <= 5 * SLACK
        return cannot_dash(fight, who, trigger.thrower) or ("no movement left" if spent else None)

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Inbound) -> str:
        return f"up to {in_meters(who.movement_left())}"

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Inbound) -> None:
        """The move is a step of its own, for others may interrupt it."""

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Inbound) -> float:
        blast = trigger.blast
        ticking = blast.weapon.grenade and blast.weapon.trigger == TIMER
        if ticking and fight.mapped and fight.phases(who, who.score) > int(who.acted):
            return 0.0  # There is a phase to walk away in.
        gap = blast.gap(who, fight.mapped) or 0.0
        beyond = blast.value_at(gap + who.movement_left()) if fight.mapped else 0
        saved = tactics.blast_boxes(fight, blast, who)
        saved -= tactics.boxes_from(fight, blast.harm, beyond, who)
        return saved - 0.5 - tactics.burden(fight, who, self)


RUN_FOR_YOUR_LIFE: Final = RunForYourLife(
    "run-for-your-life",
    "Run for Your Life",
    window="inbound",
    cost=Cost(5),
    trigger="A grenade or an indirect area spell is on its way",
    effect="Use whatever movement is left, in any direction, before it is shown where the attack "
    "comes down.",
    source=TEXT,
)
INBOUND: Final = Window[Sr5Fight, Sr5Fighter, Inbound](
    "inbound", [RUN_FOR_YOUR_LIFE], decline="Stay"
)
INBOUND_NEARBY: Final = Window[Sr5Fight, Sr5Fighter, Inbound](
    "inbound-nearby", [RUN_FOR_YOUR_LIFE], decline="Stay", aside=True, borrows="inbound"
)
NEARBY: Final = 6.0


def offer_runs(fight: Sr5Fight, blast: Blast, flight: Flight, first: int) -> Step | None:
    """Those in the blast as it was aimed are asked, and those just outside it may speak up."""
    for who in fight.fighters[first:]:
        gap = blast.gap(who, fight.mapped)
        if not who.standing or gap is None or gap > blast.radius + NEARBY:
            continue
        window = INBOUND if blast.value_at(gap) else INBOUND_NEARBY
        if window.offer(fight, who, Inbound(who, blast, flight.thrower)):
            return then(_run, who, blast, flight)
    return then(_roll_scatter, blast, flight)


def _run(fight: Sr5Fight, who: Sr5Fighter, blast: Blast, flight: Flight) -> Step | None:
    meters, move = who.movement_left(), None
    fight.uncover_grenades(who)
    if fight.mapped:
        goal = choose_destination(fight, who, meters, away_from(blast, who, meters, True))
        fight.break_hold(who)
        move = MOVE.go(fight, who, goal)
    else:
        who.zone = ()
        cover_ground(fight, who, min(meters, blast.radius))
        answers = [Option("clear", "Yes (the default)", True), Option("caught", "No", False)]
        if ask_gm(fight, Pick(who, "gets-clear", f"Does {who.name} get clear?", answers)):
            blast = blast.placed(blast.spot.without(who))
    return in_order([move, then(offer_runs, blast, flight, who.place + 1)])


def _roll_scatter(fight: Sr5Fight, blast: Blast, flight: Flight) -> Step | None:
    if flight.dice:
        rolled = fight.roll(Check(flight.thrower, "scatter", summed((6,) * flight.dice)))
        meters = max(0, rolled - flight.less) * flight.times
        if meters:
            return then(_scatter, blast, Flight(flight.thrower, flight.lands), meters)
    return then(flight.lands, blast, flight.thrower)


def _scatter(fight: Sr5Fight, blast: Blast, flight: Flight, meters: int) -> Step | None:
    at, where = blast.spot.at, ""
    if fight.mapped:
        bearing = fight.roll(Check(flight.thrower, "scatter direction", summed((6, 6))))
        at = heading(at, flight.thrower.at, float(-meters), (bearing - STRAIGHT_ON) * DEGREES_A_PIP)
        where = f", to {written(at)}"
    fight.tell(
        "scatter", f"{blast.weapon.name} scatters {meters} m{where}.", meters=meters, plain=True
    )
    spot = Spot(at, blast.spot.among, 0 if fight.mapped else meters)
    return then(flight.lands, blast.placed(spot), flight.thrower)


def explode(fight: Sr5Fight, blasts: tuple[Blast, ...]) -> Step | None:
    """Blasts that go off together."""
    if fight.narrating:
        for blast in blasts:
            where = f" at {written(blast.spot.at)}" if fight.mapped else ""
            fight.tell(
                "blast", f"{blast.weapon.name} goes off{where}.", at=list(blast.spot.at), plain=True
            )
    steps: list[Step | None] = []
    for who in fight.standing():
        if fight.concerns(who):
            reaching = [each for each in blasts if each.value_for(who, fight.mapped)]
            steps += [_engulfing(fight, who, [each]) for each in reaching if each.weapon.gas]
            steps.append(_engulfing(fight, who, [each for each in reaching if not each.weapon.gas]))
    return in_order(steps)


def _engulfing(fight: Sr5Fight, who: Sr5Fighter, blasts: list[Blast]) -> Step | None:
    if not blasts:
        return None
    values = [each.value_for(who, fight.mapped) for each in blasts]
    worst = blasts[values.index(max(values))]
    value = max(values) + rounded_up(sum(values) - max(values), 2)
    ap = min([each.harm.ap for each in blasts]) - (len(blasts) - 1)
    harm = worst.harm.rated(value, ap)
    if not fight.options.area_defense or worst.diver == who.place:
        return then(_engulf, who, harm)
    return then(
        _defend, Attack(worst.owner, who, worst.weapon, Engulfing(area=True), harm), worst.hits
    )


def _engulf(fight: Sr5Fight, who: Sr5Fighter, harm: Harm) -> Step | None:
    if not who.standing or not fight.concerns(who):
        return None
    fight.land(who, f"caught by {harm.name}")
    return resist_damage(fight, who, harm, 0, 0)


def _defend(fight: Sr5Fight, attack: Attack, hits: int) -> Step | None:
    if attack.is_off() or not fight.concerns(attack.target):
        return None
    return then(roll_defense, attack, choose_defense(fight, attack), max(1, hits))


class Engulfing(Manner):
    """A blast under `area_defense`. Net hits add nothing to it."""

    def hit(self, fight: Sr5Fight, attack: Attack, hits: int, net: int, extra: int) -> Step | None:
        return then(resist_damage, attack.target, attack.harm, 0, 0)
