"""The reports of sweeps: a table for one axis, a heat map for two, and a chart of either."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from counterplay.analysis.odds.results import DefenseOdds
from counterplay.analysis.reports import figures
from counterplay.analysis.reports.charts import NEUTRAL, Chart, ChartLine
from counterplay.analysis.reports.layout import Cell, Report, Section, TableRow
from counterplay.analysis.simulation.assumptions import written
from counterplay.analysis.simulation.intervals import Estimate, estimated
from counterplay.analysis.simulation.sweeps import Axes, Finding, OddsSweep, Point, Sweep
from counterplay.analysis.simulation.variants import described
from counterplay.words import listed, percent

MAX_LINES = 8
MISSING = Cell("–")
STOPPED = "Stopped early. These are the points that were done."
VARIED = "All of this holds apart from what is varied."


def of_sweep(result: Sweep, side: str | None) -> Report:
    ours = result.encounter.side(side)
    wins = {point: each.won_by(ours) for point, each in result.points.items()}
    span = _range_in_words(result.axes, wins)
    counts = sorted({each.fights for each in result.points.values()})
    fights = f"{counts[0]:,}" if len(counts) == 1 else f"{counts[0]:,} to {counts[-1]:,}"
    warnings = {each: None for one in result.points.values() for each in one.encounter.warnings}
    return Report(
        result.encounter.name,
        [result.encounter.ruleset.name, f"{fights} fights a point", f"seed {result.seed}"],
        f"The win chance of {ours} {span}.",
        [_wins_along(result, ours)] if len(result.axes) == 1 else list(_win_maps(result, ours)),
        (*result.assumptions, VARIED),
        result.rows(),
        (*[STOPPED] * result.stopped, *[w for w in warnings if w not in result.encounter.warnings]),
    )


def of_finding(result: Finding) -> Report:
    report, (path,) = of_sweep(result.tried, result.side), result.tried.axes
    gives = (
        f"{described({path: result.value})}, which gives {result.side} a win chance of "
        f"{estimated(result.win)} ({figures.interval(result.win)})"
    )
    wanted = f"{result.wanted * 100:g}%"
    verdict = (
        f"Nearest to {wanted} is {gives}."
        if result.reached
        else f"No value that was tried reaches {wanted}. Nearest is {gives}."
    )
    (section,) = report.sections
    rows = [row._replace(strong=row.cells[0].text == written(result.value)) for row in section.rows]
    chart = section.chart and section.chart._replace(goal=result.wanted)
    return replace(
        report,
        verdict=verdict,
        sections=[replace(section, rows=rows, chart=chart, shows_harm=True)],
    )


def _range_in_words(axes: Axes, chances: dict[Point, Estimate]) -> str:
    sizes = {point: round(chance.value, 9) for point, chance in chances.items()}
    least, most = min(sizes, key=sizes.__getitem__), max(sizes, key=sizes.__getitem__)
    if sizes[least] == sizes[most]:
        return f"is {estimated(chances[least])} at every point"
    low, high = (
        f"{estimated(chances[point])} ({described(dict(zip(axes, point, strict=True)))})"
        for point in (least, most)
    )
    return f"runs from {low} to {high}"


def _wins_along(result: Sweep, ours: str) -> Section:
    (path,), sides = result.axes, result.encounter.sides
    points = {value: each for (value,), each in result.points.items()}
    lines = [
        ChartLine(side, color, {value: each.won_by(side) for value, each in points.items()})
        for color, side in enumerate(sides)
    ]
    if any(each.draws for each in points.values()):
        lines.append(
            ChartLine("a draw", NEUTRAL, {value: each.draw for value, each in points.items()})
        )
    others = [line for line in lines if line.color != sides.index(ours)]
    rows = []
    for value, each in points.items():
        side = each.sides.get(ours)
        cells = [Cell(written(value)), Cell(f"{each.mean_rounds:.1f}")]
        cells += [figures.chance(side.anyone_dead) if side else MISSING]
        cells += [figures.chance(line.points[value]) for line in others]
        cells += [figures.chance_and_interval(each.won_by(ours))]
        rows.append(TableRow(cells, figures.chance_bar(each.won_by(ours), sides.index(ours))))
    return Section(
        "Chance to win",
        [path, "rounds", "a death", *[line.name for line in others], ours],
        rows,
        f"Rounds are the mean. A death is the chance of at least one among {ours}.",
        _chart(Chart(path, "chance to win", list(points), lines)),
    )


def _win_maps(result: Sweep, ours: str) -> Iterator[Section]:
    sides = {point: each.sides[ours] for point, each in result.points.items() if ours in each.sides}
    for title, label, estimates in (
        (f"Win chance of {ours}", "chance to win", {p: s.win for p, s in sides.items()}),
        (f"Chance of a death among {ours}", "", {p: s.anyone_dead for p, s in sides.items()}),
    ):
        if label or any(each.value for each in estimates.values()):
            cells = {p: Cell(estimated(e, 0), shade=e.value) for p, e in estimates.items()}
            margin = max((each.margin for each in estimates.values()), default=0) * 100
            note = f"The widest 95% confidence interval is ±{margin:.1f} points."
            chart = _lines_across(result.axes, estimates, label) if label else None
            yield replace(
                _heat_map(title, result.axes, cells), note=note, chart=chart, shows_harm=not label
            )


def _heat_map(title: str, axes: Axes, cells: dict[Point, Cell]) -> Section:
    (down, downs), (across, acrosses) = axes.items()
    rows = [
        TableRow([Cell(written(first)), *[cells.get((first, each), MISSING) for each in acrosses]])
        for first in downs
    ]
    return Section(title, [down, *map(written, acrosses)], rows, over=across)


def _lines_across(axes: Axes, estimates: dict[Point, Estimate], label: str) -> Chart | None:
    (path, xs), (other, values) = axes.items()
    lines = [
        ChartLine(
            described({other: value}),
            color,
            {x: e for (x, y), e in estimates.items() if y == value},
        )
        for color, value in enumerate(values)
    ]
    return _chart(Chart(path, label, list(xs), [line for line in lines if line.points]))


def _chart(chart: Chart) -> Chart | None:
    return chart if len(chart.xs) > 1 and len(chart.lines) <= MAX_LINES else None


def of_odds_sweep(result: OddsSweep) -> Report:
    first = next(iter(result.points.values()))
    defenses: dict[str, dict[Point, DefenseOdds]] = {}
    for point, odds in result.points.items():
        for option in odds.options:
            defenses.setdefault(option.label, {})[point] = option
    plain = {point: _exactly(odds["none"].hit) for point, odds in result.points.items()}
    attacks = listed(dict.fromkeys(odds.attack for odds in result.points.values()), "or")
    return Report(
        f"{first.attacker} attacks {first.defender}",
        [result.encounter.ruleset.name, attacks, "exact odds"],
        f"With no reaction, the chance of a hit {_range_in_words(result.axes, plain)}.",
        list((_odds_along if len(result.axes) == 1 else _odds_maps)(result, defenses)),
        (*result.assumptions, VARIED),
        result.rows(),
        (STOPPED,) * result.stopped,
    )


_FIGURES: dict[str, Callable[[DefenseOdds], float]] = {
    "Chance of a hit": lambda defense: defense.hit,
    "Mean damage": lambda defense: defense.mean_damage,
    "Chance to go down": lambda defense: defense.down,
    "Mean damage to the attacker": lambda defense: defense.counter.mean_damage,
}


def _odds_along(
    result: OddsSweep, defenses: dict[str, dict[Point, DefenseOdds]]
) -> Iterator[Section]:
    (path,), xs = result.axes, [value for (value,) in result.points]
    for title, figure in _FIGURES.items():
        lines = [
            ChartLine(
                label, color, {x: _exactly(figure(defense)) for (x,), defense in points.items()}
            )
            for color, (label, points) in enumerate(defenses.items())
            if figure is _FIGURES["Chance of a hit"] or any(map(figure, points.values()))
        ]
        if not lines:
            continue
        of_chances = title.startswith("Chance")
        top = max(each.value for line in lines for each in line.points.values())
        rows = [
            TableRow([Cell(written(x)), *[_figure(line, x, top, of_chances) for line in lines]])
            for x in xs
        ]
        chart = _chart(Chart(path, title.lower(), xs, lines, top, of_chances))
        yield Section(
            title, [path, *[line.name for line in lines]], rows, chart=chart, shows_harm=True
        )


def _exactly(value: float) -> Estimate:
    return Estimate(value, value, value)


def _figure(line: ChartLine, x: Any, top: float, is_chance: bool) -> Cell:
    if x not in line.points:
        return MISSING
    value = line.points[x].value
    return Cell(percent(value, 1) if is_chance else f"{value:.2f}", shade=value / (top or 1))


def _odds_maps(
    result: OddsSweep, defenses: dict[str, dict[Point, DefenseOdds]]
) -> Iterator[Section]:
    for label, points in defenses.items():
        cells = {
            point: Cell(percent(defense.hit), f"{defense.mean_damage:.1f}", defense.hit)
            for point, defense in points.items()
        }
        note = "The chance of a hit, then the mean damage."
        yield replace(_heat_map(label, result.axes, cells), note=note, shows_harm=True)
