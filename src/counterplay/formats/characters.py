"""Characters from the programs that players keep them in. Each game brings its own readers."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from counterplay.engine.fighter import Entrant, Fighter
from counterplay.engine.game.ruleset import Character, Ruleset
from counterplay.errors import EncounterError
from counterplay.formats.documents import MAX_CHARACTER_BYTES, is_packed, opening, read_document
from counterplay.formats.problems import checked, who
from counterplay.rulesets import usable_rulesets
from counterplay.words import listed

__all__ = ["MAX_CHARACTER_BYTES", "Imported", "is_character_file", "read_characters"]

SIDE = "players"
_ENCOUNTER_KEY = re.compile(rb'[{,]\s*"\s*(ruleset|fighters)\s*"\s*:', re.IGNORECASE)


class Imported(NamedTuple):
    ruleset: str
    fighter: dict[str, Any]
    """An entry of `[[fighters]]`."""
    derived: dict[str, int]
    """What the game's rules make of it, to hold against the player's own sheet."""
    warnings: tuple[str, ...] = ()
    """What may matter in a fight, and is not in the entry."""


def is_character_file(raw: bytes) -> bool:
    """Whether it is packed, XML, or JSON that is no encounter. Its name plays no part."""
    if opening(raw) == b"{":
        return not _ENCOUNTER_KEY.search(raw.replace(b"\0", b""))
    return is_packed(raw) or opening(raw) == b"<"


def read_characters(raw: bytes, source: str) -> list[Imported]:
    """Those in a file's content: one, unless several were exported together."""
    warnings: list[str] = []
    document, programs = read_document(raw, source, warnings), []
    # A variant of a game has that game's importers too.
    for ruleset in [game for game in usable_rulesets() if not game.base]:
        for importer in ruleset.importers:
            if characters := importer.read(document, source):
                return [_imported(ruleset, each, source, warnings) for each in characters]
            programs.append(f"{importer.program} ({', '.join(importer.suffixes)})")
    raise EncounterError(source, [f"holds no character from {listed(programs, 'or')}"])


def derived_values(ruleset: Ruleset, entry: dict[str, Any]) -> dict[str, int]:
    sheet = ruleset.sheet.model_validate(entry)
    turns = ruleset.set_up([Entrant(sheet.name, sheet)], ruleset.options())
    fighter: Fighter = turns.fight.fighters[0]
    return fighter.derived()


def _imported(
    ruleset: Ruleset, character: Character, source: str, warnings: Iterable[str]
) -> Imported:
    entry = {"name": None, "side": SIDE, "player": True, **character.entry}
    found: list[str] = []
    sheet = checked(ruleset.sheet, entry, who(entry["name"]), found)
    for remark in [] if sheet is None else sheet.review([sheet]):
        if remark.fatal:
            found.append(f"{who(entry['name'])}: {remark.field}: {remark.message}")
    if found:
        raise EncounterError(source, found)
    every = (*map(str, warnings), *character.warnings)
    return Imported(ruleset.id, entry, derived_values(ruleset, entry), every)
