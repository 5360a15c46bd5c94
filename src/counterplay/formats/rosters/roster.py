"""Rosters: a spreadsheet with a fighter in each row, in any game."""

from typing import Any, NamedTuple

from counterplay.formats.encounters.encounter import EncounterReader
from counterplay.rulesets import find_ruleset


class Roster(NamedTuple):
    ruleset: str
    fighters: list[dict[str, Any]]
    """Entries of `[[fighters]]`. If no row names a side, all are of the side `players`."""
    warnings: tuple[str, ...]


def read_roster(raw: bytes, source: str, ruleset: str | None = None) -> Roster:
    """The content of a CSV, TSV or xlsx file. Unless a game is given, its columns tell which."""
    game = None if ruleset is None else find_ruleset(ruleset)
    party = EncounterReader(source, party=True).read_roster(raw, game)
    return Roster(party.ruleset.id, party.data["fighters"], party.warnings)
