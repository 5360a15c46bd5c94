"""What a report is made of. All text is plain: whatever shows it escapes it."""

import csv
import io
from dataclasses import dataclass
from typing import Any, NamedTuple

from counterplay.analysis.simulation.intervals import Estimate
from counterplay.formats.json_data import json_object

NEUTRAL = -1
"""A color is a number, such as a side's place among the sides, or this."""


@json_object
class Cell(NamedTuple):
    """`shade`, from 0 to 1, makes a table a heat map. Elsewhere `detail` is a 95% interval."""

    text: str
    detail: str = ""
    shade: float | None = None


@json_object
class Bar(NamedTuple):
    """From `start` to `end` of a scale from 0 to 1, perhaps with an interval around its end."""

    start: float
    end: float
    color: int = NEUTRAL
    interval: tuple[float, float] | None = None


@json_object
class TableRow(NamedTuple):
    """`color` marks the first cell, and `strong` the whole row."""

    cells: list[Cell]
    bar: Bar | None = None
    color: int | None = None
    strong: bool = False


class Line(NamedTuple):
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
    lines: list[Line]
    top: float = 1.0
    of_chances: bool = True
    goal: float | None = None
    ticks: dict[float, str] | None = None
    marks: tuple[tuple[float, str], ...] = ()


@dataclass(frozen=True)
class Section:
    """A table. Its first column holds names and the others numbers, which `over` may head."""

    title: str
    columns: list[str]
    rows: list[TableRow]
    note: str = ""
    chart: Chart | None = None
    over: str = ""
    grim: bool = False
    """Whether its shading shows harm."""
    prose: bool = False
    """Whether its first column holds sentences."""

    @property
    def is_heat_map(self) -> bool:
        return any(cell.shade is not None for row in self.rows for cell in row.cells)

    @property
    def has_bars(self) -> bool:
        return any(row.bar for row in self.rows)

    def has_intervals(self, column: int) -> bool:
        return not self.is_heat_map and any(row.cells[column].detail for row in self.rows)


@dataclass(frozen=True)
class Report:
    """`facts` say what was run, and `verdict` what came of it."""

    title: str
    facts: list[str]
    verdict: str
    sections: list[Section]
    assumptions: tuple[str, ...]
    rows: list[dict[str, Any]]
    warnings: tuple[str, ...] = ()

    def to_html(self) -> str:
        """One page that needs no network and no scripts."""
        from counterplay.analysis.reports.page import page

        return page(self)

    def to_csv(self) -> str:
        text = io.StringIO()
        table = [list(self.rows[0]), *[row.values() for row in self.rows]] if self.rows else []
        csv.writer(text).writerows([map(_inert, row) for row in table])
        return text.getvalue()


def _inert(value: Any) -> Any:
    """A spreadsheet would run a name such as `=1+1` as a formula."""
    if isinstance(value, str) and value.lstrip()[:1] in tuple("=+-@＝＋－＠"):
        return f"'{value}"
    return f"{value:.10g}" if isinstance(value, float) else value
