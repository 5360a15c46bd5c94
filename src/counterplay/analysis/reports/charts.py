"""ChartLine charts, and their geometry in percent, so that they fit a page of any width."""

from math import ceil, floor, log10
from typing import Any, NamedTuple

from counterplay.analysis.simulation.assumptions import written
from counterplay.analysis.simulation.intervals import Estimate, estimated

NEUTRAL = -1
"""A color is a number, such as a side's place among the sides, or this."""
MAX_X_LABELS = 11
MARK_GAP = 10
MARK_WIDTH = 3


class ChartLine(NamedTuple):
    name: str
    color: int
    points: dict[Any, Estimate]


class Chart(NamedTuple):
    """`top` is the highest value on the scale, and `goal` a level to mark.

    A chart with `ticks` is one of time, on which `marks` label some moments.
    """

    x_label: str
    y_label: str
    xs: list[Any]
    lines: list[ChartLine]
    top: float = 1.0
    of_chances: bool = True
    goal: float | None = None
    ticks: dict[float, str] | None = None
    marks: tuple[tuple[float, str], ...] = ()


class Dot(NamedTuple):
    x: float
    y: float
    title: str


class Mark(NamedTuple):
    """The label of a point, at the height `at`."""

    x: float
    y: float
    at: float
    label: str


class Curve(NamedTuple):
    """`band` is the outline of the intervals."""

    name: str
    color: int
    dots: list[Dot]
    band: list[tuple[float, float]]


class Plot:
    """A chart's geometry, in percent of its area from the top left."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        step = 0.25 if chart.top == 1 and chart.of_chances else _round_step(chart.top)
        steps = max(1, ceil(chart.top / step - 1e-9))
        self._top = step * steps
        self.is_ordered = all(any(map(str.isdigit, written(x))) for x in chart.xs)
        """Values such as `4` or `8P` are joined by lines, and words are not."""
        self._places = _places(chart.xs, margin=2 if self.is_ordered else 50 / len(chart.xs))
        self.y_ticks = [(self.y(n * step), self._written(n * step)) for n in range(steps + 1)]
        self.x_ticks = _spaced([(x, written(value)) for value, x in self._places.items()])
        if chart.ticks is not None:
            self.x_ticks = [(self._x(time), label) for time, label in chart.ticks.items()]
        self.marks = self._marks()
        self.curves = [self._curve(line) for line in chart.lines]

    def y(self, value: float) -> float:
        return round(100 - 100 * value / self._top, 2)

    def _x(self, time: float) -> float:
        (first, left), *_, (last, right) = self._places.items()
        return round(float(left + (right - left) * (time - first) / (last - first)), 2)

    def _marks(self) -> list[Mark]:
        marks: list[Mark] = []
        for time, label in self.chart.marks:
            points = self.chart.lines[0].points
            x, y = self._x(time), self.y(points[min(points, key=lambda t: abs(t - time))].value)
            away = MARK_GAP if y < 50 else -MARK_GAP
            at = y + away
            while any(abs(x - m.x) < MARK_WIDTH and abs(at - m.at) < MARK_GAP - 1 for m in marks):
                at += away
            marks.append(Mark(x, y, at, label))
        return marks

    def _written(self, value: float) -> str:
        return f"{value * 100:.3g}%" if self.chart.of_chances else f"{value:.3g}"

    def _figure(self, estimate: Estimate) -> str:
        return estimated(estimate) if self.chart.of_chances else self._written(estimate.value)

    def _where(self, line: ChartLine, at: Any) -> str:
        return line.name if self.chart.ticks else f"{line.name} at {written(at)}"

    def _curve(self, line: ChartLine) -> Curve:
        points = [(x, at, line.points[at]) for at, x in self._places.items() if at in line.points]
        dots = [
            Dot(x, self.y(each.value), f"{self._where(line, at)}: {self._figure(each)}")
            for x, at, each in points
        ]
        band = [(x, self.y(each.high)) for x, _, each in points]
        band += [(x, self.y(each.low)) for x, _, each in reversed(points)]
        return Curve(line.name, line.color, dots, band)


def _round_step(top: float) -> float:
    """A step of 1, 2 or 5 in some decimal place, of which at most five reach `top`."""
    unit = 10.0 ** floor(log10(max(top, 1e-3) / 5))
    return next(size * unit for size in (1, 2, 5, 10) if 5 * size * unit >= top)


def _places(xs: list[Any], margin: float) -> dict[Any, float]:
    """From left to right: numbers to scale, anything else at even distances."""
    numeric = not any(isinstance(x, str) for x in xs)
    at = {x: x for x in sorted(xs)} if numeric else {x: place for place, x in enumerate(xs)}
    first, last = min(at.values()), max(at.values())
    scale = (100 - 2 * margin) / (last - first)
    return {x: round(margin + scale * (place - first), 2) for x, place in at.items()}


def _spaced(ticks: list[tuple[float, str]]) -> list[tuple[float, str]]:
    kept = ticks[:1]
    for x, label in ticks[1:]:
        if x - kept[-1][0] >= 96 / MAX_X_LABELS:
            kept.append((x, label))
    return kept
