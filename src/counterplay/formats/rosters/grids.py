"""A spreadsheet as rows of cells, whichever way it was saved."""

import csv
import io
import re
from typing import NamedTuple

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, TOO_MANY_COLUMNS
from counterplay.formats.places import Place, Problem
from counterplay.formats.text import decoded

_SEPARATORS = "\t;|,"
"""By preference, if the header holds several: a heading may well have a comma in it."""
_NAME = re.compile(r"\b(?:name|fighter|character)\b", re.IGNORECASE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK"
_LINES_TO_SNIFF = 40


class Unreadable(NamedTuple):
    """A cell that holds something other than what was typed into it."""

    reason: str


Cell = str | int | float | bool | Unreadable

MERGED = Unreadable("is merged with the cell to its left. Give each column a cell of its own")


class Grid(NamedTuple):
    rows: dict[int, list[Cell]]
    """Those that are not blank, by their numbers. A blank cell is an empty text."""
    sheet: str | None = None
    separator: str | None = None


def read_grids(raw: bytes, source: str, warnings: list[str]) -> list[Grid]:
    """One for each sheet. The content says which format it is in."""
    if raw.startswith(_OLD_OFFICE):
        problem = "is an old .xls workbook, or has a password. Save it as plain .xlsx or as CSV."
        raise EncounterError(source, [problem])
    if raw.startswith((_ZIP + b"\3\4", _ZIP + b"\5\6")):
        from counterplay.formats.rosters.workbooks import read_workbook

        return read_workbook(raw, source)
    return [_separated(decoded(raw, source, warnings=warnings), source)]


def _separated(text: str, source: str) -> Grid:
    separator = _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: dict[int, list[Cell]] = {}
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cell.strip() for cell in cells):
                rows[number] = [_as_typed(cell) for cell in cells]
                check_size(rows, number, Place(source, row=number))
    except csv.Error as error:
        problem = (
            f"has a cell of more than {MAX_TEXT:,} characters, or a quote that is never closed"
            if "limit" in str(error)
            else "has a quote that is never closed, or a space or text after a closing quote"
        )
        raise EncounterError(
            source, [Problem.at(Place(source, row=number + 1), problem)]
        ) from error
    return Grid(rows, separator=separator)


def check_size(rows: dict[int, list[Cell]], newest: int, place: Place) -> None:
    if len(rows) > MAX_ROWS:
        raise EncounterError(place.file, [f"has more than {MAX_ROWS:,} rows that are not blank"])
    if any(cell != "" for cell in rows[newest][MAX_COLUMNS:]):
        raise EncounterError(place.file, [Problem.at(place, TOO_MANY_COLUMNS)])
    del rows[newest][MAX_COLUMNS:]


def _separator(text: str) -> str:
    """Only the header is sniffed. Titles, and the very rows that we must report, mislead it."""
    if told := re.match(r'"?sep=([^\n" ])"?\n', text, re.IGNORECASE):
        return told[1]
    lines = [line[:1000] for line in text.split("\n") if line.strip()][:_LINES_TO_SNIFF]
    header = max(lines, key=_likeness_to_a_header, default="")
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff(header, _SEPARATORS).delimiter
    except csv.Error:  # There is only one column.
        return ","


def _likeness_to_a_header(line: str) -> tuple[bool, int]:
    return _NAME.search(line) is not None, max(map(line.count, _SEPARATORS))


def _as_typed(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return re.sub(r"^'(?=[=+@-])", "", cell.strip())
