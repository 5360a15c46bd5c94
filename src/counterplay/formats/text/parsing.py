"""Parsing TOML, or JSON of the same shape, with errors that say how to fix the text."""

import json
import re
import tomllib
from typing import Any

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_BYTES, TOO_DEEP, refuse_excess, refuse_larger
from counterplay.formats.locations import LocatedDict, Location, Problem, plain_copy
from counterplay.formats.text.decoding import decoded, unix_lines
from counterplay.formats.text.hints import hint
from counterplay.formats.text.key_lines import has_endless_key, repeated_key, with_lines
from counterplay.words import squashed


def is_json(text: str, source: str) -> bool:
    """True if the text is JSON. No TOML file starts with a brace."""
    return text.lstrip().startswith(("{", "//", "/*")) or source.lower().endswith(".json")


def parse(text: str, source: str) -> LocatedDict:
    """TOML or JSON as tables that know their lines. Bad syntax is refused, and never repaired."""
    refuse_larger(text, MAX_BYTES, source)
    text = unix_lines(text)
    if not text.strip():
        raise EncounterError(source, ["is empty"])
    in_json = is_json(text, source)
    if not in_json and has_endless_key(text):
        raise EncounterError(source, [TOO_DEEP])
    try:
        data = json.loads(text) if in_json else tomllib.loads(text)
    except RecursionError as error:
        raise EncounterError(source, [TOO_DEEP]) from error
    except ValueError as error:
        raise EncounterError(source, [_unreadable(text, source, in_json, error)]) from error
    refuse_excess(data, source)
    if not isinstance(data, dict):
        raise EncounterError(source, ["must be one JSON object, with `ruleset` and `fighters`"])
    if in_json and (key := repeated_key(text)):
        problem = f"the key {key.text!r} is given twice"
        raise EncounterError(source, [Problem.at(Location(source, key.line), problem)])
    return with_lines(data, text, source, in_json)


def parse_bytes(raw: bytes, source: str, warnings: list[str]) -> LocatedDict:
    return parse(decoded(raw, source, warnings=warnings), source)


def parse_fighter(text: str) -> dict[str, Any]:
    """One fighter's fields, with or without the `[[fighters]]` line above them."""
    source = "the new fighter"
    data = plain_copy(parse(text, source))
    listing = next((key for key in data if squashed(key) == "fighters"), None)
    entries = [data] if listing is None else data.pop(listing)
    if not isinstance(entries, list) or len(entries) != 1 or not isinstance(entries[0], dict):
        raise EncounterError(source, ["must be exactly one entry of `fighters`"])
    strays = [key for key in data if squashed(key) not in ("ruleset", "name", "schema")]
    if listing and strays:
        raise EncounterError(source, [f"{strays[0]!r} is outside its entry of `fighters`"])
    return entries[0]


def _unreadable(text: str, source: str, in_json: bool, error: ValueError) -> Problem:
    """The parser's error, with the line as a repr, which shows invisible characters."""
    said = re.fullmatch(r"(.*?)(?: at)?(?::| \(at) line ([0-9]+),? column ([0-9]+).*", str(error))
    problem = f"is not valid {'JSON' if in_json else 'TOML'}: {said[1] if said else error}"
    lines = text.rstrip("\n").split("\n")
    if said is None:
        at_the_end = "end of document" in problem
        return Problem.at(Location(source, len(lines) if at_the_end else None), problem)
    number, column = min(int(said[2]), len(lines)), int(said[3]) - 1
    line = lines[number - 1]
    excerpt = line if len(line) <= 200 else f"…{line[max(0, column - 60) : column + 60]}…"
    if excerpt.strip(" "):
        problem += f". The line reads {excerpt.strip(' ')!r}"
    if advice := hint("\n".join([*lines[: number - 1], line[:column]]), line[column:], in_json):
        problem += f". {advice}"
    return Problem.at(Location(source, number), problem)
