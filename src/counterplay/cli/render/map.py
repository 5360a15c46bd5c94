"""The map in characters, north up. A cell is two wide, so that it looks square."""

from collections.abc import Sequence
from math import ceil, floor

from rich.text import Text

from counterplay import Feature, Status
from counterplay.cli.render.style import side_color

Cell = tuple[int, int]
_SCALES = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 5000)
_LOOKS = {"cover": ("██", "white"), "circle": ("░░", "red"), "wedge": ("╱╱", "yellow")}
_MARGIN = 6


def tokens(fighters: Sequence[Status]) -> dict[str, str]:
    """Two characters for each fighter: `Guard 2` is G2."""
    chosen: dict[str, str] = {}
    for name in sorted(each.name for each in fighters):
        plain = [c for c in name if c.isascii() and c.isalnum()] or ["?"]
        seconds = [*([plain[-1]] if plain[-1].isdigit() else plain[1:]), *"123456789abcdefghij"]
        free = (plain[0] + c for c in seconds if plain[0] + c not in chosen.values())
        chosen[name] = next(free, plain[0] + "+")
    return chosen


def render_map(
    fighters: Sequence[Status], features: Sequence[Feature], width: int, height: int
) -> Text:
    present = [(each, each.at) for each in fighters if each.at and each.on_the_field]
    points = [at for _, at in present] + [at for f in features for at in (f.at, f.to) if at]
    circles = [each for each in features if each.kind == "circle"]
    points += [(f.at[0] + way * f.size, f.at[1] + way * f.size) for f in circles for way in (-1, 1)]
    xs, ys = [x for x, _ in points] or [0.0], [y for _, y in points] or [0.0]
    for scale in _SCALES:
        columns = range(floor(min(xs) / scale) - 1, ceil(max(xs) / scale) + 2)
        rows = range(ceil(max(ys) / scale), floor(min(ys) / scale) - 1, -1)
        if 2 * len(columns) + _MARGIN <= width and len(rows) + 2 <= height:
            break

    cells = {(x, y): _ground(features, x * scale, y * scale, scale) for x in columns for y in rows}
    names, taken = tokens(fighters), set[Cell]()
    for each, (x, y) in sorted(present, key=lambda pair: not pair[0].standing):
        # Those who stand too close for the scale get the nearest free cell.
        free = [cell for cell in cells if cell not in taken] or list(cells)
        cell = min(free, key=lambda c: (c[0] * scale - x) ** 2 + (c[1] * scale - y) ** 2)
        look = ("bold reverse" if each.acting else "bold") if each.standing else "dim strike"
        cells[cell] = Text(names[each.name], f"{look} {side_color(each, fighters)}")
        taken.add(cell)

    lines = [
        Text.assemble((f"{y * scale:>5} ", "dim"), *[cells[x, y] for x in columns]) for y in rows
    ]
    axis = "".join(f"{x * scale:<10}" for x in columns[::5]).rstrip()
    legend = [f"{_LOOKS[each.kind][0]} {each.name}" for each in features]
    lines.append(Text(" " * _MARGIN + axis, "dim"))
    lines.append(Text("  ".join([f"{scale} m a cell", *legend]), "dim"))
    return Text("\n").join(lines)


def _ground(features: Sequence[Feature], x: float, y: float, scale: int) -> Text:
    # Cover is thinner than a large cell, so it is looked for all over the cell.
    steps = [n / 4 * scale for n in range(-2, 2)] if scale > 1 else [0.0]
    for feature in features:
        spots = [(a, b) for a in steps for b in steps] if feature.kind == "cover" else [(0.0, 0.0)]
        if any(feature.covers(x + a, y + b) for a, b in spots):
            return Text(*_LOOKS[feature.kind])
    return Text("· ", "bright_black")
