"""A sheet as rows of cells, whichever format it was read from."""

from typing import NamedTuple

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_COLUMNS, MAX_ROWS, TOO_MANY_COLUMNS
from counterplay.formats.locations import Location, Problem


class Unreadable(NamedTuple):
    """A cell that holds something other than what was typed into it."""

    reason: str


Cell = str | int | float | bool | Unreadable

MERGED = Unreadable("is merged with the cell to its left. Give each column a cell of its own")


class Grid(NamedTuple):
    rows: dict[int, list[Cell]]
    """The rows that are not blank, by number. A blank cell is an empty text."""
    sheet: str | None = None
    separator: str | None = None


def check_size(rows: dict[int, list[Cell]], newest: int, location: Location) -> None:
    if len(rows) > MAX_ROWS:
        raise EncounterError(location.file, [f"has more than {MAX_ROWS:,} rows that are not blank"])
    if any(cell != "" for cell in rows[newest][MAX_COLUMNS:]):
        raise EncounterError(location.file, [Problem.at(location, TOO_MANY_COLUMNS)])
    del rows[newest][MAX_COLUMNS:]
