"""Writing rosters, and a game's template to start one from."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from counterplay.engine.game.ruleset import Ruleset
from counterplay.errors import UnknownNameError
from counterplay.formats.encounters.fighters import sample_fighters
from counterplay.formats.fields.field_types import FieldType, Kind
from counterplay.formats.limits import MAX_FIGHTERS
from counterplay.formats.locations import KeyPath
from counterplay.formats.rosters.columns import RULESET, Columns
from counterplay.rulesets import find_ruleset
from counterplay.words import suggestion

FORMATS = ("csv", "tsv", "xlsx")
_NUMBERS = (Kind.WHOLE, Kind.NUMBER)


def roster_template(ruleset: str, format: str = "csv") -> bytes:
    """A roster of the example's fighters, without positions or any list but weapons."""
    game = find_ruleset(ruleset)
    fields, types = game.sheet.model_fields, Columns(game).sheet.fields
    rare = [
        key for key, expected in types.items() if expected.is_list_of_tables and key != "weapons"
    ]
    left_out = {"at", *(key for key in rare if not fields[key].is_required())}
    fighters = [
        {key: value for key, value in fighter.items() if key not in left_out}
        for fighter in sample_fighters(game)
    ]
    return write_roster(game, fighters, format)


def write_roster(ruleset: Ruleset, fighters: Sequence[Mapping[str, Any]], format: str) -> bytes:
    """Entries of `[[fighters]]` as a file that `read_roster` reads back as the same."""
    if format not in FORMATS:
        raise UnknownNameError(f"unknown format {format!r}. {suggestion(format, FORMATS)}")
    columns = Columns(ruleset)
    cells = [dict(_cells(fighter, ())) for fighter in fighters]
    used = {path for row in cells for path in row}
    # With room for every stat, and for the same fields in each weapon.
    used |= {("stats", stat) for stat in columns.sheet.at("stats").fields}
    weapons = [path for path in used if path[0] == "weapons"]
    used |= {(*which[:2], *field[2:]) for which in weapons for field in weapons}
    paths = sorted(used, key=lambda path: _order(path, columns.sheet))
    rows: list[list[Any]] = [
        [*map(columns.heading, paths), columns.heading(RULESET)],
        *([*(row.get(path) for path in paths), ruleset.id] for row in cells),
    ]
    if format == "xlsx":
        return _workbook(rows, [columns.sheet.at(*path) for path in (*paths, RULESET)])
    text = io.StringIO()
    csv.writer(text, delimiter="," if format == "csv" else "\t").writerows(
        [[_never_a_formula(cell) for cell in row] for row in rows]
    )
    # Without the mark, Excel takes the file for a Windows code page.
    return text.getvalue().encode("utf-8-sig")


def _cells(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from _cells(each, (*path, key))
    elif not isinstance(value, list):
        yield path, ("yes" if value else "no") if isinstance(value, bool) else value
    elif path == ("at",) or any(isinstance(each, Mapping) for each in value):
        for number, each in enumerate(value):
            yield from _cells(each, (*path, number))
    else:
        yield path, "; ".join(map(str, value))


def _order(path: KeyPath, expected: FieldType) -> list[tuple[int, str]]:
    """A sort key for columns: name, side and stats first, lists last, else the model's order."""
    first = ("name", "side", "count", "player", "stats", "skills")
    is_list = expected.fields[str(path[0])].is_list_of_tables
    order = [(first.index(path[0]) if path[0] in first else len(first) + is_list, "")]
    for step in path:
        if isinstance(step, int):
            order.append((step, ""))
        else:
            order.append((list(expected.fields).index(step), "") if expected.fields else (0, step))
        expected = expected.at(step)
    return order


def _never_a_formula(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell


def _workbook(rows: list[list[Any]], types: list[FieldType]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Fighters", "B2"
    for number, (expected, values) in enumerate(zip(types, zip(*rows, strict=True), strict=True)):
        letter = get_column_letter(number + 1)
        column = sheet.column_dimensions[letter]
        column.width = 2 + max(len(str(value or "")) for value in values)
        # In a column of text, `3-4` stays as typed, and so does a name such as `=Zero` or `007`.
        column.number_format = "General" if expected.kind in _NUMBERS else "@"
        for row, value in enumerate(values, start=1):
            cell = sheet.cell(row, number + 1, value)
            cell.number_format, cell.font = column.number_format, Font(bold=row == 1)
            if isinstance(value, str):
                cell.data_type = "s"
        if choices := ("yes", "no") if expected.kind is Kind.FLAG else expected.choices:
            menu = DataValidation("list", formula1=f'"{",".join(choices)}"', allow_blank=True)
            menu.add(f"{letter}2:{letter}{MAX_FIGHTERS + 1}")
            sheet.add_data_validation(menu)
    workbook.save(file := io.BytesIO())
    return file.getvalue()
