"""A roster's rows as entries of `[[fighters]]`, in which each value knows its cell."""

import re
from collections.abc import Iterator
from typing import Any

from counterplay.engine.game.ruleset import Ruleset
from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_FIGHTERS, TOO_MANY_FIGHTERS, refuse_excess
from counterplay.formats.places import Place, Placed, Problem, Trail
from counterplay.formats.rosters.columns import NAME, RULESET, Columns
from counterplay.formats.rosters.grids import MERGED, Cell, Grid, Unreadable, read_grids
from counterplay.formats.rosters.headers import Header, find_header, game_of, settled
from counterplay.formats.shapes import Kind, Shape
from counterplay.formats.values import AmbiguousError, read_whole, split_numbers
from counterplay.words import counted, squashed

_BLANK = ("", "-", "–", "—", "−")
_SUMS = frozenset({"total", "totals", "sum", "average", "grandtotal"})
_SPREADSHEET_ERROR = re.compile(r"#[A-ZÄÖÜ/0]{2,12}[!?]|#N/A|#NV|Err:[0-9]{3}")
# A number that stands alone within a name is another rating, after which a comma is missing.
_RATING = re.compile(r"(?!.*[\s:=][+−-]?\d+[\s:=])(.{0,100}?[^\s:=])[\s:=]+([+−-]?\d+)")


def read_rows(
    raw: bytes, source: str, ruleset: Ruleset | None, found: list[str], warnings: list[str]
) -> tuple[Ruleset, list[Placed]]:
    """The game, and the fighters of every sheet that has a header. They are yet to be checked."""
    grids = read_grids(raw, source, warnings)
    columns, entries = game_of(grids, source, ruleset), list[Placed]()
    for grid in grids:
        place, header = Place(source, sheet=grid.sheet), find_header(grid, columns)
        if header and NAME in header.trails:
            header = settled(header, grid, columns, place, found, warnings)
            for at, cells in _fighters_rows(grid, header, place, found, warnings):
                if len(entries) == MAX_FIGHTERS:
                    raise EncounterError(source, [TOO_MANY_FIGHTERS])
                entries.append(_entry(cells, header, columns, grid.separator, at, found))
        elif header:
            problem = Problem.at(place._replace(row=header.row), "has no column headed Name")
            (found if len(grids) == 1 else warnings).append(problem)
        elif any(len(cells) - cells.count("") > 2 for cells in grid.rows.values()):
            warnings.append(Problem.at(place, "has no header, and is not read"))
    if not entries:
        raise EncounterError(source, found or ["has no fighters under a header with a Name"])
    refuse_excess(entries, source)
    return columns.ruleset, entries


def _fighters_rows(
    grid: Grid, header: Header, place: Place, found: list[str], warnings: list[str]
) -> Iterator[tuple[Place, list[Cell]]]:
    headings, last = grid.rows[header.row], max(grid.rows)
    for number, cells in grid.rows.items():
        at = place._replace(row=number)
        if number < header.row:
            if _is_a_fighter(cells, header):
                found.append(Problem.at(at, "is above the header. Move it below, or delete it"))
        elif cells == headings:
            continue
        elif number == last and (word := _word_for_totals(cells)):
            remark = f"is taken for a row of totals: it starts with {word!r}"
            warnings.append(Problem.at(at, remark))
        elif problem := _misfit(cells, header, grid.separator):
            found.append(Problem.at(at, problem))
        else:
            yield at, cells


def _is_a_fighter(cells: list[Cell], header: Header) -> bool:
    """And no title. Sorting a sheet can move its header down among the fighters."""
    given = {t: cell for t, cell in zip(header.trails, cells, strict=False) if t and cell != ""}
    stats = [cell for trail, cell in given.items() if trail[0] == "stats"]
    has_a_name = NAME in given and not _is_a_number(given[NAME])
    return has_a_name and len(stats) > 1 and all(map(_is_a_number, stats))


def _word_for_totals(cells: list[Cell]) -> str | None:
    """A fighter who is called Average has more than numbers: a side, or a weapon."""
    first, *rest = (str(cell) for cell in cells if cell not in ("", MERGED))
    return first if squashed(first) in _SUMS and all(map(_is_a_number, rest)) else None


def _is_a_number(cell: Cell) -> bool:
    return not any(map(str.isalpha, str(cell)))


def _misfit(cells: list[Cell], header: Header, separator: str | None) -> str | None:
    """Why a row's values may not be under their headings. No file says which cell is at fault."""
    width = len(header.headings)
    if separator and len(cells) != width:
        mark = "tab" if separator == "\t" else repr(separator)
        remedy = (
            f"Give it one {mark} between every two columns, even where a cell is empty"
            if len(cells) < width
            else f"Remove a stray {mark}, or put a value that holds one in quotes"
        )
        return f"has {counted(len(cells), 'cell')}, and the header {width}. {remedy}"
    if any(cell not in ("", MERGED) for cell in cells[header.end : header.end + 1]):
        return (
            "has a value after the last heading. Move its cells back under their headings, "
            "or head that column Notes"
        )
    if cells[header.trails.index(NAME)] == "":
        return "has no name. Every row under the header is a fighter"
    return None


def _entry(
    cells: list[Cell],
    header: Header,
    columns: Columns,
    separator: str | None,
    place: Place,
    found: list[str],
) -> Placed:
    entry = Placed(place)
    for trail, heading, cell in zip(header.trails, header.headings, cells, strict=False):
        if trail is None or trail == RULESET or cell in _BLANK:
            continue
        at = place._replace(column=heading)
        try:
            _put(entry, trail, _value(cell, columns.shape(trail), separator), at)
        except AmbiguousError as error:
            found.append(Problem.at(at, str(error)))
    listed: Placed = _with_lists(entry)
    return listed


def _value(cell: Cell, shape: Shape, separator: str | None) -> Any:
    if isinstance(cell, Unreadable):
        raise AmbiguousError(cell.reason)
    if not isinstance(cell, str):
        return cell
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise AmbiguousError(f"holds the spreadsheet's error {cell}")
    if shape.kind is Kind.NUMBER and separator == ";":
        # Where semicolons separate, a point may well mark thousands.
        return read_whole(cell)
    if shape.kind is Kind.LIST and shape.inner.kind in (Kind.NAME, Kind.TEXT):
        marks = "[;\n]" if shape.inner.kind is Kind.TEXT else "[,;\n]"
        return [each.strip() for each in re.split(marks, cell) if each.strip()]
    if shape.kind in (Kind.TABLE, Kind.OPEN_TABLE):
        return _ratings(cell) or cell
    if shape.inner.kind in (Kind.WHOLE, Kind.NUMBER) and len(numbers := split_numbers(cell)) > 1:
        return numbers
    return cell


def _ratings(cell: str) -> dict[str, str] | None:
    """A whole table in one cell: `Blades 6, Unarmed Combat 3`."""
    items = [item.strip() for item in re.split(r"[,;\n]", cell) if item.strip()]
    pairs = [(pair[1], pair[2]) for item in items if (pair := _RATING.fullmatch(item))]
    if len(dict(pairs)) < len(pairs):
        raise AmbiguousError("names something twice")
    if len(pairs) < len(items) and any(map(str.isalpha, cell)):
        raise AmbiguousError(
            f"cannot read {cell[:80]!r}; write names and numbers, as in 'A 4, B 2'"
        )
    return dict(pairs) if len(pairs) == len(items) else None


def _put(table: Any, trail: Trail, value: Any, place: Place) -> None:
    """Lists are built as tables, keyed by number, since their columns come in any order."""
    key: Any = trail[0]
    rest, row = trail[1:], place._replace(column=None)
    if not isinstance(table, Placed) or (key in table and not (rest or isinstance(value, dict))):
        raise AmbiguousError("gives what another column of this row gives too")
    if not rest and not isinstance(value, dict):
        table.put(key, value, place)
        return
    if key not in table:
        table.put(key, Placed(row), row)
    for inner, each in [(rest, value)] if rest else [((k,), v) for k, v in value.items()]:
        _put(table[key], inner, each, place)


def _with_lists(value: Any) -> Any:
    if not isinstance(value, Placed):
        return value
    for key in value:
        value[key] = _with_lists(value[key])
    is_list = all(isinstance(key, int) for key in value) and value
    return [value[key] for key in sorted(value)] if is_list else value
