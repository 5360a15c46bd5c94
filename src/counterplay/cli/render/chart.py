"""A chance over time, in block characters."""

from bisect import bisect_right

from rich.text import Text

from counterplay.analysis.reports.charts import Chart

HEIGHT = 8
MAX_COLUMNS = 100
_GUTTER = 6
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SCALE = {HEIGHT - 1: "100%", HEIGHT // 2 - 1: "50%"}
"""Each names the top of its row."""


def timeline(chart: Chart, color: str, width: int) -> list[Text]:
    """The first line as an area, and under it the marks and the ticks."""
    points = chart.lines[0].points
    times = sorted(points)
    columns = max(2, min(width - _GUTTER, MAX_COLUMNS))
    step = (times[-1] - times[0]) / (columns - 1)

    def column_of(time: float) -> int:
        return min(columns - 1, round((time - times[0]) / step))

    starts = [column_of(time) for time in times]
    values = [points[times[bisect_right(starts, n) - 1]].value for n in range(columns)]
    lines = [
        Text.assemble(
            (f"{_SCALE.get(row, ''):>4} │", "dim"),
            ("".join(_block(value * HEIGHT - row) for value in values), color),
        )
        for row in reversed(range(HEIGHT))
    ]
    axis = ["─"] * columns
    for time, label in (chart.ticks or {}).items():
        place = min(column_of(time), columns - len(label))
        axis[place : place + len(label)] = label
    lines.append(Text(f"{'0%':>4} └{''.join(axis)}", "dim"))
    marks = _stacked([(column_of(time), mark) for time, mark in chart.marks], columns)
    return [*lines, *(Text(" " * _GUTTER + row, "bold") for row in marks)]


def _block(filled: float) -> str:
    return _EIGHTHS[max(0, min(8, round(8 * filled)))]


def _stacked(marks: list[tuple[int, str]], columns: int) -> list[str]:
    """Marks that would touch go one under the other."""
    rows: list[list[str]] = []
    for column, mark in marks:
        free = (row for row in rows if not "".join(row[max(0, column - 1) : column + 2]).strip())
        row = next(free, None)
        if row is None:
            rows.append(row := [" "] * columns)
        row[column] = mark
    return ["".join(row).rstrip() for row in rows]
