"""Checking any file that a user brings, without starting a fight."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from counterplay.engine.game.ruleset import Ruleset
from counterplay.errors import EncounterError
from counterplay.formats.characters import MAX_CHARACTER_BYTES, is_character_file
from counterplay.formats.encounters.encounter import EXAMPLE, Reading, load
from counterplay.formats.encounters.fighters import sample_fighters
from counterplay.formats.encounters.house_rules import house_fields
from counterplay.formats.encounters.outline import Rules, is_for, respelled, ruleset_named_in
from counterplay.formats.encounters.references import is_roster
from counterplay.formats.encounters.rules_files import for_anyone, only_rules
from counterplay.formats.importing import import_content, warnings_of
from counterplay.formats.places import Place, Placed, Problem, located
from counterplay.formats.spelling import NO_GAME
from counterplay.formats.text import decoded, parse, read_bytes
from counterplay.rulesets import find_ruleset, usable_rulesets


@dataclass(frozen=True)
class Checked:
    """`kind` is `encounter`, `roster`, `rules` or `character`."""

    source: str
    kind: str
    rulesets: tuple[str, ...] = ()
    """The games that it is good for: one, unless it holds rules that name none."""
    fighters: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "file": self.source,
            "kind": self.kind,
            "ok": not self.problems,
            "rulesets": list(self.rulesets),
            "fighters": list(self.fighters),
            "problems": list(map(self._entry, self.problems)),
            "warnings": list(map(self._entry, self.warnings)),
        }

    def _entry(self, text: str) -> dict[str, Any]:
        problem = Problem.of(text)
        return {**(problem.place or Place(self.source))._asdict(), "message": problem.message}


def check(path: str | os.PathLike[str], *, ruleset: str | None = None) -> Checked:
    """Every problem of a file. `ruleset` is for a roster or for rules that name no game."""
    source, game = os.fspath(path), None if ruleset is None else find_ruleset(ruleset)
    kind = "roster" if is_roster(source) else "encounter"
    reading = Reading(source, Path(path).parent, party=kind == "roster")
    try:
        if isinstance(path, str) and path.startswith(EXAMPLE):
            encounter = load(path)
        elif kind == "roster":
            encounter = reading.of_roster(read_bytes(Path(path), MAX_CHARACTER_BYTES), game)
        elif _is_a_character(raw := read_bytes(Path(path), MAX_CHARACTER_BYTES), source):
            kind = "character"
            return _characters(raw, source, ruleset)
        elif _holds_only_rules(data := _parsed(raw, reading)):
            return _rules(data, reading, game)
        else:
            encounter = reading.of(data)
        _refuse_another_game(encounter.ruleset.id, game, source)
    except EncounterError as error:
        problems = located([*reading.found, *error.problems], reading.data, source)
        warnings = located(reading.warnings, reading.data, source)
        return Checked(source, kind, problems=problems, warnings=warnings)
    games = (encounter.ruleset.id,)
    return Checked(source, kind, games, encounter.fighters, warnings=encounter.warnings)


def _parsed(raw: bytes, reading: Reading) -> Placed:
    return parse(decoded(raw, reading.source, warnings=reading.warnings), reading.source)


def _refuse_another_game(named: str | None, asked: Ruleset | None, source: str) -> None:
    if asked is not None and named is not None and not is_for(asked, named):
        raise EncounterError(source, [f"is for {named}, not for {asked.id}"])


def _is_a_character(raw: bytes, source: str) -> bool:
    """Rules in JSON look like one from outside, since they need name no game and no fighters."""
    if not is_character_file(raw):
        return False
    try:
        return not _holds_only_rules(_parsed(raw, Reading(source)))
    except EncounterError:
        return True


def _characters(raw: bytes, source: str, ruleset: str | None) -> Checked:
    characters = import_content(raw, source, ruleset=ruleset)
    names = tuple(each.fighter["name"] for each in characters)
    warnings = tuple(warnings_of(characters))
    return Checked(source, "character", (characters[0].ruleset,), names, warnings=warnings)


def _holds_only_rules(data: Placed) -> bool:
    keys = {NO_GAME.match(key, (*Rules.model_fields, "fighters")) for key in data}
    return bool(keys - {None}) and "fighters" not in keys


def _rules(data: Placed, reading: Reading, given: Ruleset | None) -> Checked:
    """Rules that name no game are tried on each, and blamed as the game that they fit best."""
    _refuse_another_game(ruleset_named_in(data), given, reading.source)
    if given is None and ruleset_named_in(data) is not None:
        given = reading.ruleset_of(data)
    games = [given] if given else usable_rulesets()
    problems = {game.id: _problems_of_rules(data, reading.source, game) for game in games}
    fitting = tuple(id for id, found in problems.items() if not found)
    meant = max(games, key=lambda game: (game.id in fitting, _names_known(data, game)))
    return Checked(
        reading.source, "rules", fitting, (), problems[meant.id], tuple(reading.warnings)
    )


def _names_known(data: Placed, ruleset: Ruleset) -> int:
    """How many of the options, reactions and tables that some rules name the game has."""
    rules, models = respelled(data, ruleset, "", []), house_fields(ruleset)
    return sum(
        len(rules[key].keys() & model.model_fields.keys())
        for key, model in {"options": ruleset.options, **models}.items()
        if isinstance(rules.get(key), dict)
    )


def _problems_of_rules(data: Placed, source: str, ruleset: Ruleset) -> tuple[str, ...]:
    reading = Reading(source)
    rules = for_anyone(only_rules(respelled(data, ruleset, source, reading.found), reading.found))
    rules |= {"ruleset": ruleset.id, "fighters": sample_fighters(ruleset)}
    try:
        reading.of(rules)
    except EncounterError as error:
        return error.problems
    return ()
