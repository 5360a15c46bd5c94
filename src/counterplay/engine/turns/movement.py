"""Moving along a path, which others can interrupt part of the way."""

import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar

from mypy_extensions import mypyc_attr

from counterplay.engine.battlefield.geometry import (
    SLACK,
    Point,
    in_meters,
    point,
    written,
)
from counterplay.engine.battlefield.path import Path
from counterplay.engine.battlefield.positioning import firing_position, nearest_foe, opponents
from counterplay.engine.common_events import MOVES_TO, MOVES_WITHOUT_MAP, STOPS_SHORT
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import ABSENT, FLED, Fighter
from counterplay.engine.questions import Option, Question, Text
from counterplay.engine.steps import Step, in_order, then
from counterplay.engine.turns.actions import RARELY, Action
from counterplay.errors import IllegalAnswerError, InvalidAnswerError
from counterplay.words import folded

G = TypeVar("G", bound=Fight[Any])
F = TypeVar("F", bound=Fighter)

MOVES: Final = "moves"
REPOSITIONING: Final = 45.0
CLOSING_IN: Final = 50.0
RUNNING_AWAY: Final = 10_000.0
"""What moves are worth to the tactics. Each comes before any attack."""
_NUMBER: Final = r"(-?[0-9]{1,6}(?:\.[0-9]+)?)"


class Crossing(NamedTuple):
    """Something that happens so many meters along a path. Each `key` happens once in a move."""

    meters: float
    key: str
    step: Step | None


@mypyc_attr(allow_interpreted_subclasses=True)
class Move(Action[G, F]):
    """A game's movement. To stop a mover at a crossing, set its `halted`."""

    def __init__(self, points: int) -> None:
        super().__init__("move", "Move", points, weight=2.0)
        self.seen_as = MOVES
        self.can_wait = True
        self.more_crossings: Callable[[Any, Path], list[Crossing]] | None = None

    def allowance(self, fight: G, who: F) -> float:
        """How far one move can go now."""
        raise NotImplementedError

    def spare_movement(self, fight: G, who: F) -> float:
        """How far the tactics would go merely for a better firing position."""
        return self.allowance(fight, who)

    def suggested_spot(self, fight: G, who: F) -> Option[Point | None] | None:
        """Where the tactics would go, if not toward a foe."""
        spot = None if who.passive else firing_position(fight, who, self.spare_movement(fight, who))
        if spot is None:
            return None
        detail = in_meters(fight.battlefield.walking_distance(who.at, spot))
        return Option("position", "To a firing position", spot, detail=detail)

    def crossings(self, fight: G, who: F, path: Path) -> list[Crossing]:
        """What the rest of the path would set off. It is asked again after each crossing."""
        return []

    def travel(self, fight: G, who: F, to: Point) -> None:
        fight.relocate(who, to)

    def without_map(self, fight: G, who: F, fleeing: bool) -> Step | None:
        """Without a map, ask the GM which reactions the move triggers."""
        return None

    def shown(self, fight: G, who: F) -> bool:
        return fight.mapped

    def refusal(self, fight: G, who: F) -> str | None:
        return None if self.allowance(fight, who) > 5 * SLACK else "no movement left"

    def detail(self, fight: G, who: F) -> str:
        return f"up to {in_meters(self.allowance(fight, who))}" if fight.mapped else ""

    def perform(self, fight: G, who: F) -> Step | None:
        if fight.mapped:
            question = Destination(fight, who, self.allowance(fight, who), self.suggested_spot)
            return self.go(fight, who, question.ask())
        who.halted = False
        fight.report(MOVES_WITHOUT_MAP, who)
        return self.without_map(fight, who, False)

    def go(self, fight: G, who: F, goal: Point) -> Step | None:
        who.halted = False
        if fight.narrating:
            meters = fight.battlefield.walking_distance(who.at, goal)
            fight.report(MOVES_TO, who, meters, goal)
        return None if goal == who.at else then(_advance, self, who, goal, ())

    def is_considered(self, fight: G, who: F) -> bool:
        return fight.mapped

    def worth(self, fight: G, who: F) -> float:
        spot = firing_position(fight, who, self.spare_movement(fight, who))
        return self.habit(fight, who) or (0.0 if spot is None else REPOSITIONING)

    def habit(self, fight: G, who: F) -> float:
        """Close in, if nobody can be attacked from here."""
        if not fight.mapped:
            return 0.0
        foe = nearest_foe(fight, who)
        return 0.0 if foe is None or fight.within(who, foe, who.attack_range()) else CLOSING_IN


def _advance(
    fight: Fight[Any], move: Move[Any, Any], who: Fighter, goal: Point, past: tuple[str, ...]
) -> Step | None:
    if who.halted or not who.can_be_attacked():
        if who.at != goal and who.can_be_attacked():
            fight.report(STOPS_SHORT, who, who.at)
        return None
    path = fight.battlefield.path(who.at, goal)
    crossings = move.crossings(fight, who, path)
    if move.more_crossings is not None:
        crossings = crossings + move.more_crossings(who, path)
    first: Crossing | None = None
    for crossing in crossings:
        if crossing.key not in past and (first is None or crossing.meters < first.meters):
            first = crossing
    if first is None:
        move.travel(fight, who, goal)
        return None
    move.travel(fight, who, path.at(first.meters))
    return in_order([first.step, then(_advance, move, who, goal, (*past, first.key))])


class Flee(Action[Any, Any]):
    """Move away from the nearest foe and, unless stopped, leave the fight."""

    def __init__(self, move: Move[Any, Any], points: int) -> None:
        super().__init__("flee", "Flee", points, RARELY)
        self.move = move
        self.seen_as = MOVES
        self.pursuit: Callable[[Fighter], Step | None] | None = None
        """What those who were waiting to give chase do, before the fighter is gone."""

    def shown(self, fight: Fight[Any], who: Fighter) -> bool:
        return who.standing

    def refusal(self, fight: Fight[Any], who: Fighter) -> str | None:
        return self.move.refusal(fight, who)

    def perform(self, fight: Fight[Any], who: Fighter) -> Step | None:
        who.halted = False
        foe = nearest_foe(fight, who)
        if not fight.mapped or foe is None:
            run = self.move.without_map(fight, who, True)
        else:
            goal = fight.battlefield.retreat(who.at, foe.at, self.move.allowance(fight, who))
            run = self.move.go(fight, who, goal)
        chase = None if self.pursuit is None else self.pursuit(who)
        return in_order([run, chase, then(_get_away, who)])

    def is_considered(self, fight: Fight[Any], who: Fighter) -> bool:
        return who.morale < 100

    def worth(self, fight: Fight[Any], who: Fighter) -> float:
        """A fighter runs once it has lost `morale` percent of its side, or of its own health."""
        side = [each for each in who.allies if each.status != ABSENT]
        gone = len([each for each in side if not each.standing]) / len(side)
        lost = max(gone, 1 - who.damage_left() / who.stamina)
        return RUNNING_AWAY if 100 * lost >= who.morale else 0.0


def _get_away(fight: Fight[Any], who: Fighter) -> Step | None:
    if who.standing and not who.halted:
        fight.take_out(who, FLED, f"{who.name} flees.")
    return None


def choose_destination(
    fight: Fight[Any], who: Fighter, meters: float, first: Option[Point | None] | None = None
) -> Point:
    """Ask where to. `first` is a rule's own suggestion, which the tactics take."""
    return Destination(fight, who, meters, lambda *_: first).ask()


class Destination(Question[Point | None]):
    """Where to move. The answer None means that a point will be typed.

    `suggested_spot` gives the first option. It is called each time, so that a player's options
    and suggestion can be worked out with hidden fighters off the field.
    """

    def __init__(
        self,
        fight: Fight[Any],
        who: Fighter,
        meters: float,
        suggested_spot: Callable[[Any, Any], Option[Point | None] | None],
    ) -> None:
        super().__init__(who, "destination")
        self.fight = fight
        self.field = fight.battlefield
        self.meters = meters
        self.suggested_spot = suggested_spot

    def ask(self) -> Point:
        goal = self.fight.ask(self)
        if goal is not None:
            return goal
        title = f"Where to, within {in_meters(self.meters)}?"
        return TypedPoint(self.who, title, self.meters, self.field.walking_distance).ask(self.fight)

    def title(self) -> str:
        return f"Where does {self.who.name} go, within {in_meters(self.meters)}?"

    def options(self) -> list[Option[Point | None]]:
        who, field, threat = self.who, self.field, nearest_foe(self.fight, self.who)
        options = []
        for foe in self.fight.foes(who):
            if not self.fight.within(who, foe, who.reach()):
                goal = self._toward(foe)
                option = self._option(f"toward:{foe.name}", f"Toward {foe.name}", goal)
                if not field.within(goal, foe.at, who.reach()):
                    option.detail += f", {in_meters(field.distance(goal, foe.at))} away"
                options.append(option)
        if threat is not None:
            away = field.retreat(who.at, threat.at, self.meters)
            options.append(self._option("away", f"Away from {threat.name}", away))
            for cover in field.cover:
                spot, id = cover.spot_behind(who.at, threat.at), f"cover:{folded(cover.name)}"
                if field.can_walk(who.at, spot, self.meters) and spot != who.at:
                    options.append(self._option(id, f"Behind {cover.name}", spot))
        first = self.suggested_spot(self.fight, who)
        if first is not None:
            for option in options:
                option.watch = first.watch
            options.insert(0, first)
        return [*options, Option("point", "To a point…", None, weight=0.1)]

    def _option(self, id: str, label: str, goal: Point) -> Option[Point | None]:
        detail = in_meters(self.field.walking_distance(self.who.at, goal))
        return Option(id, label, goal, detail=detail)

    def _toward(self, foe: Fighter) -> Point:
        return self.field.approach(self.who.at, foe.at, self.meters, short=self.who.reach())

    def _closing_on(self, foes: list[Fighter]) -> Point | None:
        first = self.suggested_spot(self.fight, self.who)
        if first is not None:
            return first.value
        distant = [foe for foe in foes if not self.fight.within(self.who, foe, self.who.reach())]
        return self._toward(distant[0]) if distant else None

    def passive(self) -> Point | None:
        return self._closing_on(opponents(self.who))

    def default(self) -> Point | None:
        return self._closing_on(sorted(opponents(self.who), key=self._walk_to))

    def _walk_to(self, foe: Fighter) -> float:
        return self.field.walking_distance(self.who.at, foe.at)


def ask_point(fight: Fight[Any], who: Fighter, title: str, meters: float) -> Point:
    """Ask for a point within `meters` of `who`. The default is where it stands."""
    return TypedPoint(who, title, meters, fight.battlefield.distance).ask(fight)


class TypedPoint(Text):
    """Coordinates at most `meters` from `who`, as `measure` counts them."""

    def __init__(
        self, who: Fighter, title: str, meters: float, measure: Callable[[Point, Point], float]
    ) -> None:
        here = f"{title} Type x and y; {who.name} is at {written(who.at)}."
        super().__init__(who, "point", here, f"{who.at[0]} {who.at[1]}")
        self.meters = meters
        self.measure = measure

    def ask(self, fight: Fight[Any]) -> Point:
        x, y = fight.ask(self).split()
        return point(float(x), float(y))

    def read(self, answer: str) -> str:
        text = answer.replace("−", "-").strip("()[] ")
        match = re.fullmatch(rf"{_NUMBER}[ ,;]+{_NUMBER}", text or self.passive())
        if match is None:
            raise InvalidAnswerError(f"Cannot use {answer!r}. Type two numbers, as in 4, -2.5.")
        goal = point(float(match[1]), float(match[2]))
        meters = self.measure(self.who.at, goal)
        if meters > self.meters + SLACK:
            gap, most = in_meters(meters), in_meters(self.meters)
            raise IllegalAnswerError(f"{written(goal)} is {gap} away, and the limit is {most}.")
        return f"{goal[0]} {goal[1]}"
