"""The cells of a CSV or TSV file."""

import csv
import io
import re

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_TEXT
from counterplay.formats.locations import Location, Problem
from counterplay.formats.rosters.cells import Cell, Grid, check_size

_SEPARATORS = "\t;|,"
"""By preference, if the header holds several: a heading may well have a comma in it."""
_NAME = re.compile(r"\b(?:name|fighter|character)\b", re.IGNORECASE)
_LINES_TO_SNIFF = 40


def read_csv(text: str, source: str) -> Grid:
    separator = _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: dict[int, list[Cell]] = {}
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cell.strip() for cell in cells):
                rows[number] = [_as_typed(cell) for cell in cells]
                check_size(rows, number, Location(source, row=number))
    except csv.Error as error:
        problem = (
            f"has a cell of more than {MAX_TEXT:,} characters, or a quote that is never closed"
            if "limit" in str(error)
            else "has a quote that is never closed, or a space or text after a closing quote"
        )
        raise EncounterError(
            source, [Problem.at(Location(source, row=number + 1), problem)]
        ) from error
    return Grid(rows, separator=separator)


def _separator(text: str) -> str:
    """The separator, sniffed from the header alone, since titles and faulty rows would mislead."""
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
    """The cell without the apostrophe that keeps a spreadsheet from reading it as a formula."""
    return re.sub(r"^'(?=[=+@-])", "", cell.strip())
