"""What is on the map beside the fighters."""

from dataclasses import dataclass
from typing import Any, Literal

from counterplay.engine.battlefield.cover import COVER_DEPTH
from counterplay.engine.battlefield.geometry import (
    Area,
    Point,
    Segment,
    covers,
    distance,
)
from counterplay.engine.fight import Fight


@dataclass(frozen=True)
class Feature:
    """Cover from `at` to `to`; a circle of radius `size`; or a wedge, `size` wide at `to`."""

    kind: Literal["cover", "circle", "wedge"]
    name: str
    at: Point
    to: Point | None
    size: float

    def covers(self, x: float, y: float) -> bool:
        if self.kind != "cover":
            return covers(Area(self.name, self.at, self.size, self.to), (x, y))
        return distance(Segment(self.at, self.to or self.at).closest((x, y)), (x, y)) <= self.size


def features(fight: Fight[Any]) -> tuple[Feature, ...]:
    cover = [
        Feature("cover", f"{each.name} ({each.kind})", each.line.start, each.line.end, COVER_DEPTH)
        for each in fight.battlefield.cover
    ]
    areas = [
        Feature("circle" if each.to is None else "wedge", each.label, each.at, each.to, each.size)
        for each in (fight.areas() if fight.mapped else [])
    ]
    return (*cover, *areas)
