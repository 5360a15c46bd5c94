"""Flat ground in meters. Nothing on it blocks movement or sight."""

from math import cos, radians, sin, sqrt
from typing import Final, NamedTuple

Point = tuple[float, float]

ORIGIN: Point = (0.0, 0.0)  # not Final, which mypyc miscompiles for a tuple of floats
SLACK: Final = 0.02
"""Positions are kept to the centimeter, so distances are compared with a little to spare."""

COVER_DEPTH: Final = 0.5
COVER_REACH: Final = 1.5


def point(x: float, y: float) -> Point:
    return (round(x, 2) + 0.0, round(y, 2) + 0.0)


def distance(a: Point, b: Point) -> float:
    x, y = a[0] - b[0], a[1] - b[1]
    return sqrt(x * x + y * y)


def near(a: Point, b: Point, meters: float) -> bool:
    return distance(a, b) <= meters + SLACK


def heading(start: Point, toward: Point, meters: float, degrees: float = 0.0) -> Point:
    """Go this far toward a point, or past it; away, if negative; or turned by some degrees."""
    length = distance(start, toward)
    x, y = (toward[0] - start[0], toward[1] - start[1]) if length else (1.0, 0.0)
    c, s = cos(radians(degrees)), sin(radians(degrees))
    scale = meters / (length or 1.0)
    return point(start[0] + (x * c - y * s) * scale, start[1] + (x * s + y * c) * scale)


def approach(start: Point, goal: Point, meters: float, short: float = 0.0) -> Point:
    """Go at most this far toward a point, stopping `short` of it."""
    return heading(start, goal, max(0.0, min(meters, distance(start, goal) - short)))


def in_meters(meters: float) -> str:
    return f"{round(meters, 1):g} m"


def written(at: Point) -> str:
    return f"({round(at[0], 1) + 0.0:g}, {round(at[1], 1) + 0.0:g})"


class Segment:
    """A straight path. Places on it are given in meters from its start."""

    def __init__(self, start: Point, end: Point) -> None:
        self.start = start
        self.end = end
        self.length = distance(start, end)

    def at(self, meters: float) -> Point:
        return self.end if meters >= self.length else heading(self.start, self.end, meters)

    def frame(self, other: Point) -> Point:
        """How far along the line a point is, and how far to its left."""
        x, y = other[0] - self.start[0], other[1] - self.start[1]
        if not self.length:
            return (x, y)
        dx, dy = self.end[0] - self.start[0], self.end[1] - self.start[1]
        return ((x * dx + y * dy) / self.length, (y * dx - x * dy) / self.length)

    def closest(self, other: Point) -> Point:
        return self.at(max(0.0, self.frame(other)[0]))

    def gap(self, other: "Segment") -> float:
        """The least distance between two paths."""
        a, b = self.frame(other.start)[1], self.frame(other.end)[1]
        c, d = other.frame(self.start)[1], other.frame(self.end)[1]
        if a * b < 0 and c * d < 0:
            return 0.0
        ends = [(self, other.start), (self, other.end), (other, self.start), (other, self.end)]
        return min([distance(line.closest(end), end) for line, end in ends])

    def enters(self, center: Point, radius: float) -> float | None:
        """Where it is first within a circle: 0 if it starts there, None if it never is."""
        if near(self.start, center, radius):
            return 0.0
        if not near(self.start, center, self.length + radius):
            return None
        if not near(self.closest(center), center, radius):
            return None
        return min(self.length, max(0.0, self.frame(center)[0] - self._half_chord(center, radius)))

    def leaves(self, center: Point, radius: float) -> float | None:
        """Where it is last within a circle, if it is ever in it and ends outside."""
        if self.enters(center, radius) is None or near(self.end, center, radius):
            return None
        return max(0.0, self.frame(center)[0] + self._half_chord(center, radius))

    def _half_chord(self, center: Point, radius: float) -> float:
        return sqrt(max(0.0, radius**2 - self.frame(center)[1] ** 2))


class Area(NamedTuple):
    """A circle of radius `size` at `at`; or with `to`, a wedge that is `size` wide out there."""

    label: str
    at: Point
    size: float
    to: Point | None = None


def covers(area: Area, at: Point, margin: float = 0.0) -> bool:
    if area.to is None:
        return near(area.at, at, area.size + margin)
    axis = Segment(area.at, area.to)
    along, aside = axis.frame(at)
    half_width = area.size / 2 * max(0.0, min(1.0, along / (axis.length or 1.0)))
    room = margin + SLACK
    return -room <= along <= axis.length + room and abs(aside) <= half_width + room


def first_within(path: Segment, area: Area) -> float | None:
    """Where a path first touches an area, to a quarter of a meter."""
    for quarter in range(int(path.length * 4) + 2):
        meters = min(quarter / 4, path.length)
        if covers(area, path.at(meters)):
            return meters
    return None


class Cover:
    """Something to shelter behind, a meter thick. `kind` is the game's word for how good it is."""

    def __init__(self, name: str, kind: str, start: Point, end: Point) -> None:
        self.name = name
        self.kind = kind
        self.line = Segment(start, end)

    def shelters(self, at: Point, shooter: Point) -> bool:
        """It protects only someone close by, and only from the far side."""
        nearest = self.line.closest(at)
        if not near(nearest, at, COVER_REACH) or near(at, shooter, distance(at, nearest)):
            return False
        # The line of fire is cut short, lest it touch cover that is merely beside the target.
        fire = Segment(shooter, heading(at, shooter, COVER_DEPTH))
        return self.line.gap(fire) <= min(COVER_DEPTH, distance(at, nearest) - SLACK)

    def shelter(self, coming_from: Point, shooter: Point) -> Point:
        """The handiest spot that it protects from a shooter."""
        anchor, meters = self.line.closest(coming_from), 2 * COVER_DEPTH
        while True:
            # A line of fire may run along the cover for some way before it comes out.
            spot = heading(anchor, shooter, -meters)
            if not near(self.line.closest(spot), spot, 1.5 * COVER_DEPTH):
                return spot
            meters += COVER_DEPTH / 2
