"""The one place that rules ask about distance, sight, paths, cover and who is near."""

from math import sqrt
from typing import ClassVar, TypeVar

from mypy_extensions import mypyc_attr

from counterplay.engine.battlefield.cover import Cover
from counterplay.engine.battlefield.geometry import (
    SLACK,
    Area,
    Point,
    Segment,
    covers,
    distance,
    heading,
)
from counterplay.engine.battlefield.path import Path
from counterplay.engine.fighter import Fighter

F = TypeVar("F", bound=Fighter)


@mypyc_attr(allow_interpreted_subclasses=True)
class Battlefield:
    """A fight without a map: everyone is in one place, and sees and reaches everyone else.

    Subclasses give the answers of a real map. Places are points, such as `who.at`, and lengths
    are in meters. A battlefield holds no state of a fight, so many fights can share one.
    """

    MAPPED: ClassVar[bool] = False

    def __init__(self, cover: tuple[Cover, ...] = ()) -> None:
        self.cover = cover

    # Distance and sight

    def distance(self, a: Point, b: Point) -> float:
        """In a straight line, whatever is in the way."""
        return 0.0

    def in_range(self, a: Point, b: Point, meters: float) -> bool:
        """True if `distance` is at most `meters`. For range bands, where sight is not at issue."""
        return True

    def sees(self, a: Point, b: Point) -> bool:
        """True if nothing blocks the straight line between two places."""
        return True

    def within(self, a: Point, b: Point, meters: float) -> bool:
        """True if `b` is both in range and in sight: ask this before anything reaches someone."""
        return True

    def near(self, at: Point, meters: float, among: list[F]) -> list[F]:
        """Those of `among` who are `within` so many meters of a place, in their order."""
        return [each for each in among if self.within(at, each.at, meters)]

    def in_area(self, area: Area, at: Point, margin: float = 0.0) -> bool:
        """True if a place is inside the area, or `margin` outside, and in sight of its origin."""
        return True

    # Moving

    def path(self, start: Point, goal: Point) -> Path:
        """The way that someone walks from one place to another."""
        return Path([start, goal], self.sees)

    def walking_distance(self, start: Point, goal: Point) -> float:
        """The length of the `path`, which is what a move costs."""
        return 0.0

    def can_walk(self, start: Point, goal: Point, meters: float) -> bool:
        return self.walking_distance(start, goal) <= meters + SLACK

    def approach(self, start: Point, goal: Point, meters: float, short: float = 0.0) -> Point:
        """Where a walk of at most `meters` toward a goal ends, stopping `short` of it."""
        return start

    def retreat(self, start: Point, threat: Point, meters: float) -> Point:
        """Where a walk of at most `meters` away from a threat ends."""
        return start

    def way_out(self, area: Area, start: Point, meters: float, attacker: Point) -> Point:
        """Where a walk of at most `meters` out of an area ends. From the very middle of a circle,
        it leads away from the attacker."""
        return start

    def fly(self, start: Point, toward: Point, meters: float, degrees: float = 0.0) -> Point:
        """Where something thrown in a straight line lands: `meters` toward a place, or past it;
        away from it, if negative; or turned counterclockwise by some degrees."""
        return start

    def nearest_in_line(self, at: Point, shooter: Point, target: Point) -> Point:
        """The place on a line of fire that is nearest to `at`."""
        return at

    # Cover

    def cover_between(self, at: Point, shooter: Point) -> list[str]:
        """The kind of each piece of cover that protects a place from a shooter."""
        return [piece.kind for piece in self.cover if piece.protects(at, shooter)]

    def shelters(self, at: Point, shooter: Point, meters: float) -> list[tuple[Cover, Point]]:
        """Each piece of cover within `meters`, with the place to take behind it."""
        return [
            (piece, at if piece.protects(at, shooter) else piece.spot_behind(at, shooter))
            for piece in self.cover
            if self.can_walk(at, piece.line.closest(at), meters)
        ]

    def nearest_shelter(self, at: Point, shooter: Point, meters: float) -> Point | None:
        """The closest place behind cover that is within a walk of `meters`, if there is one."""
        best: Point | None = None
        least = 0.0
        for piece in self.cover:
            spot = piece.spot_behind(at, shooter)
            walk = self.walking_distance(at, spot)
            closer = best is None or walk < least
            if closer and walk <= meters + SLACK and piece.protects(spot, shooter):
                best, least = spot, walk
        return best


@mypyc_attr(allow_interpreted_subclasses=True)
class OpenGround(Battlefield):
    """A flat map with pieces of cover, on which nothing blocks movement or sight."""

    MAPPED: ClassVar[bool] = True

    # Rules ask for distances all the time, so each method does the arithmetic and saves a call.

    def distance(self, a: Point, b: Point) -> float:
        x, y = a[0] - b[0], a[1] - b[1]
        return sqrt(x * x + y * y)

    def in_range(self, a: Point, b: Point, meters: float) -> bool:
        x, y = a[0] - b[0], a[1] - b[1]
        return sqrt(x * x + y * y) <= meters + SLACK

    def within(self, a: Point, b: Point, meters: float) -> bool:
        x, y = a[0] - b[0], a[1] - b[1]
        return sqrt(x * x + y * y) <= meters + SLACK and self.sees(a, b)

    def in_area(self, area: Area, at: Point, margin: float = 0.0) -> bool:
        return covers(area, at, margin) and self.sees(area.at, at)

    def walking_distance(self, start: Point, goal: Point) -> float:
        x, y = start[0] - goal[0], start[1] - goal[1]
        return sqrt(x * x + y * y)

    def approach(self, start: Point, goal: Point, meters: float, short: float = 0.0) -> Point:
        return heading(start, goal, max(0.0, min(meters, distance(start, goal) - short)))

    def retreat(self, start: Point, threat: Point, meters: float) -> Point:
        return self.fly(start, threat, -meters)

    def way_out(self, area: Area, start: Point, meters: float, attacker: Point) -> Point:
        if area.to is None:
            return self.retreat(start, attacker if start == area.at else area.at, meters)
        ahead = (start[0] + area.to[0] - area.at[0], start[1] + area.to[1] - area.at[1])
        on_the_left = Segment(area.at, area.to).frame(start)[1] >= 0
        return self.fly(start, ahead, meters, 90.0 if on_the_left else -90.0)

    def fly(self, start: Point, toward: Point, meters: float, degrees: float = 0.0) -> Point:
        return heading(start, toward, meters, degrees)

    def nearest_in_line(self, at: Point, shooter: Point, target: Point) -> Point:
        return Segment(shooter, target).closest(at)
