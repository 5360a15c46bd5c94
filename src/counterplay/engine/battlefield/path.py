"""The way that a move takes."""

from counterplay.engine.battlefield.geometry import Area, Point, Segment, first_within


class Path(Segment):
    """From `Battlefield.path`. Places on it are given in meters from its start.

    Rules use `start`, `end`, `length`, `at`, `enters`, `leaves`, `enters_area` and `abreast`, and
    do not assume that it is straight.
    """

    def enters_area(self, area: Area) -> float | None:
        """Where it first touches an area, if it does."""
        return first_within(self, area)

    def abreast(self, other: Point) -> float:
        """Where it passes a place: 0 or less if it leads away, past `length` if it stops short."""
        return self.frame(other)[0]
