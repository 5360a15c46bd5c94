"""Finding a roster's header, under whatever stands above it, and the game that it is for."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from counterplay.engine.game.ruleset import Ruleset
from counterplay.errors import EncounterError
from counterplay.formats.encounters.outline import is_for
from counterplay.formats.places import Place, Problem, Trail
from counterplay.formats.rosters.columns import NAME, RULESET, Columns
from counterplay.formats.rosters.grids import MERGED, Grid
from counterplay.formats.shapes import Kind
from counterplay.formats.values import trimmed
from counterplay.rulesets import usable_rulesets
from counterplay.words import listed, squashed

_ROWS_ABOVE = 20
_ENOUGH_TO_TELL = 30
_PLAINLY_A_HEADER = 4
_OTHER_UNIT = re.compile(r"\((?:in )?(?:ft|feet|yds?|yards?|squares?|cm|km)\.?\)$", re.IGNORECASE)
_FOR_PEOPLE = re.compile(r"\b(?:note|comment|description|remark)s?$", re.IGNORECASE)


class Header(NamedTuple):
    row: int
    headings: list[str]
    trails: list[Trail | None]

    @property
    def known(self) -> int:
        return len(set(self.trails) - {None})

    @property
    def end(self) -> int:
        """The number of columns up to the last that has a heading."""
        return max(number for number, heading in enumerate(self.headings, start=1) if heading)


def find_header(grid: Grid, columns: Columns) -> Header | None:
    """The row that names the most fields, if one names at least two."""
    best, most = None, 1
    for number, cells in islice(grid.rows.items(), _ROWS_ABOVE + 1):
        headings = [trimmed(cell) if isinstance(cell, str) else "" for cell in cells]
        named = set(columns.trails(list(filter(None, headings))[:_ENOUGH_TO_TELL])) - {None}
        if len(named) > most:
            best, most = (number, headings), len(named)
        if NAME in named and len(named) >= _PLAINLY_A_HEADER:
            best = (number, headings)
            break
    return best and Header(*best, columns.trails(best[1]))


def game_of(grids: list[Grid], source: str, given: Ruleset | None) -> Columns:
    """The one that was asked for, or that a column names, or that knows the most columns."""
    games = [given] if given else usable_rulesets()
    columns = {game: Columns(game) for game in games}
    headers = {
        game: [(grid, header) for grid in grids if (header := find_header(grid, columns[game]))]
        for game in games
    }
    scores = {game: sum(header.known for _, header in headers[game]) for game in games}
    best = [game for game in games if scores[game] == max(scores.values())]
    if not scores[best[0]]:
        problem = "has no header: a row that names the columns, such as Name and Side"
        raise EncounterError(source, [problem if any(g.rows for g in grids) else "is empty"])

    for place, name in _named_games(headers[best[0]], source):
        named = [game for game in games if is_for(game, name)]
        if not named:
            problem = f"is for {name[:40]!r}, not for {listed((g.id for g in games), 'or')}"
            raise EncounterError(source, [Problem.at(place, problem)])
        games = best = named
    # A variant has the columns of the game that it is derived from, and is used only if named.
    best = [game for game in best if game.base not in [other.id for other in best]]
    if len(best) > 1:
        ids = listed((game.id for game in best), "or")
        raise EncounterError(source, [f"could be for {ids}. Say which in a column headed Ruleset."])
    return columns[best[0]]


def _named_games(headers: list[tuple[Grid, Header]], source: str) -> Iterator[tuple[Place, str]]:
    for grid, header in headers:
        if RULESET in header.trails:
            column = header.trails.index(RULESET)
            for number, cells in grid.rows.items():
                name = str(cells[column]) if number > header.row and column < len(cells) else ""
                if squashed(name) not in ("", squashed(header.headings[column])):
                    yield Place(source, sheet=grid.sheet, row=number), name


def settled(
    header: Header, grid: Grid, columns: Columns, place: Place, found: list[str], said: list[str]
) -> Header:
    """With each column understood, refused in `found`, or passed over with a warning in `said`."""
    body = [cells for number, cells in grid.rows.items() if number > header.row]
    keys = {
        squashed(str(cell))
        for cells in body
        for trail, cell in zip(header.trails, cells, strict=False)
        if trail and columns.shape(trail).kind is Kind.KEY
    }
    trails: list[Trail | None] = []
    for number, (heading, trail) in enumerate(zip(header.headings, header.trails, strict=True)):
        at = place._replace(row=header.row, column=heading[:40] or None)
        is_used = any(number < len(cells) and cells[number] not in ("", MERGED) for cells in body)
        if trail is None and squashed(heading) in keys - {""} and columns.usual_keys:
            # A weapon names it as its skill or its stat.
            trail = (next(iter(columns.usual_keys)), columns.words.key(heading))
        if trail is not None and trail in trails:
            twin = header.headings[trails.index(trail)]
            found.append(Problem.at(at, f"means the same as the column {twin!r}"))
            trail = None
        elif trail is not None and is_used and _OTHER_UNIT.search(heading):
            found.append(Problem.at(at, "has another unit than meters. Convert its values"))
        elif trail is None and is_used and not _FOR_PEOPLE.search(heading):
            if not heading:
                said.append(Problem.at(at, f"column {number + 1} has no heading, and is not read"))
            elif meant := columns.near_miss(heading[:100]):
                found.append(Problem.at(at, f"unknown column. Did you mean {meant!r}?"))
            else:
                game = columns.ruleset.id
                said.append(Problem.at(at, f"is no field of a fighter in {game}, and is not read"))
        trails.append(trail)
    return header._replace(trails=trails)
