"""Encounter files: checked in full, so that every problem is reported at once."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from counterplay.engine.fighter import HARM, HEALTH, Entrant
from counterplay.engine.game.ruleset import Encounter, Ruleset, groups_of
from counterplay.engine.game.schema import as_key
from counterplay.errors import EncounterError, UnknownNameError
from counterplay.formats.encounters.fighters import Lineup, unfit
from counterplay.formats.encounters.house_rules import as_played, read_house_rules
from counterplay.formats.encounters.outline import Outline, respelled, ruleset_named_in
from counterplay.formats.encounters.references import References, is_roster, read_file
from counterplay.formats.encounters.rules_files import fitted
from counterplay.formats.encounters.scene import read_map, with_effects
from counterplay.formats.encounters.stand_ins import stand_in
from counterplay.formats.limits import MAX_FIGHTERS, MAX_PROBLEMS, TOO_MANY_FIGHTERS, refuse_excess
from counterplay.formats.places import Placed, Problem, located, plain, without
from counterplay.formats.problems import checked, who
from counterplay.formats.spelling import NO_GAME
from counterplay.formats.text import decoded, parse
from counterplay.rulesets import find_ruleset, ruleset_ids
from counterplay.words import listed

M = TypeVar("M", bound=BaseModel)

EXAMPLE = "example:"
_SAMPLES: dict[str, Any] = {"fighters": [], "effects": [{"name": "?", "modifier": 0}]}


def load(path: str | os.PathLike[str]) -> Encounter:
    """Read an encounter file, with the files that it refers to, or a roster of several sides.

    `example:sr5` names a ruleset's built-in example instead.
    """
    source = os.fspath(path)
    if isinstance(path, str) and path.startswith(EXAMPLE):
        return loads(find_ruleset(path.removeprefix(EXAMPLE)).example(), source=path)
    return read_encounter(read_file(Path(path)), source, Path(path).parent)


def loads(text: str, *, source: str = "encounter") -> Encounter:
    """Read an encounter from TOML or JSON text, and no file. `source` names it in messages."""
    return Reading(source).of(parse(text, source))


def from_data(data: Mapping[str, Any], *, source: str = "encounter") -> Encounter:
    """Make an encounter from what a file would hold. It reads no file."""
    refuse_excess(data, source)
    return Reading(source).of(data)


def read_encounter(raw: bytes, source: str, folder: Path | None = None) -> Encounter:
    """The content of a file. References are followed only from a `folder`."""
    reading = Reading(source, folder)
    return reading.of_roster(raw) if is_roster(source) else reading.of_file(raw)


class Reading:
    """One pass over an encounter, which gathers its problems and warnings."""

    def __init__(self, source: str, folder: Path | None = None, *, party: bool = False) -> None:
        self.source, self.folder, self.party = source, folder, party
        self.data = Placed()
        self.found: list[str] = []
        self.warnings: list[str] = []

    def of_file(self, raw: bytes) -> Encounter:
        return self.of(parse(decoded(raw, self.source, warnings=self.warnings), self.source))

    def of_roster(self, raw: bytes, ruleset: Ruleset | None = None) -> Encounter:
        from counterplay.formats.rosters.rows import read_rows

        ruleset, entries = read_rows(raw, self.source, ruleset, self.found, self.warnings)
        if self.party and not any("side" in entry for entry in entries):
            for entry in entries:
                entry["side"] = "players"
        return self.of({"ruleset": ruleset.id, "fighters": entries})

    def of(self, given: Mapping[str, Any]) -> Encounter:
        ruleset = self.ruleset_of(given)
        references = References(ruleset, self.source, self.folder, self.found, self.warnings)
        self.data = references.resolved(respelled(given, ruleset, self.source, self.found))
        ruleset = as_played(ruleset, self.data, self.found)
        outline = self._checked(Outline, self.data, "", {**_SAMPLES, "ruleset": ruleset.id})
        options = self._checked(ruleset.options, outline.options, "options", {})
        entries = self.data.get("fighters")
        entries = entries if isinstance(entries, list) else []
        if len(entries) > MAX_FIGHTERS:
            raise EncounterError(self.source, [TOO_MANY_FIGHTERS])
        if not outline.use_map:
            entries = [without(each, "at") if isinstance(each, dict) else each for each in entries]
            outline = outline.model_copy(update={"cover": ()})
        lineup = Lineup(ruleset, entries, self.found)
        if sum(sheet.count for sheet in lineup.sheets) > MAX_FIGHTERS:
            raise EncounterError(self.source, [TOO_MANY_FIGHTERS])
        lineup.review(self.warnings)
        rolls = lineup.try_out(options)
        # With some fighters unknown, every mention of them would be one more problem.
        if self.found and (not entries or references.failed or len(self.found) > MAX_PROBLEMS):
            raise self._error()

        lineup.review_sides(self.warnings, party=self.party)
        entrants = lineup.entrants(outline)
        cover = read_map(ruleset, lineup.valid_sheets, outline.cover, self.found)
        reactions = fitted(self.data, groups_of(entrants, casts=True), self.source, self.warnings)
        house_rules = read_house_rules(ruleset, entrants, reactions, self.found)
        entrants = with_effects(entrants, outline.effects, rolls, self.found)
        if self.found:
            raise self._error()
        # Defaults are written out, so that a saved fight keeps its rules if a default changes.
        as_written = plain(self.data)
        kept = {**as_written, "options": options.model_dump()}
        name = outline.name or Path(self.source).stem
        warnings = located(self.warnings, self.data, self.source)
        return Encounter(
            name,
            self.source,
            ruleset,
            options,
            entrants,
            kept,
            warnings,
            cover,
            house_rules,
            given_options=as_written.get("options", {}),
        )

    def ruleset_of(self, given: Mapping[str, Any]) -> Ruleset:
        name = ruleset_named_in(given)
        try:
            if name is not None:
                return find_ruleset(NO_GAME.match(name, ruleset_ids()) or name)
            problem = Problem(f"The rulesets are {listed(ruleset_ids())}.")
        except UnknownNameError as error:
            problem = Problem(str(error), ("ruleset",))
        self.data = respelled(given, None, self.source, self.found)
        # What else is wrong depends on the game, unless it is the key `ruleset` itself.
        if name is None:
            checked(Outline, without(self.data, "rules"), "", self.found)
        self.found.append(problem)
        raise self._error()

    def _checked(self, model: type[M], given: Any, where: str, sample: dict[str, Any]) -> M:
        return checked(model, given, where, self.found) or stand_in(model, given, sample)

    def _error(self) -> EncounterError:
        return EncounterError(self.source, located(self.found, self.data, self.source))


def altered(encounter: Encounter, place: int, changes: Mapping[str, Any]) -> Entrant:
    """One fighter with some fields of its entry replaced, or, by None, left out.

    What the rest of the file says of it, such as its effects, still holds.
    """
    entrant, given, ruleset = encounter.entrants[place], encounter.entry(place), encounter.ruleset
    entry = {key: value for key, value in {**given, **changes}.items() if value is not None}
    if entry == given:
        return entrant
    found: list[str] = []
    entry = canonical_fighter(ruleset, entry)
    sheet = checked(ruleset.sheet, entry, who(entrant.name), found)
    if sheet is not None:
        entrant = entrant._replace(sheet=sheet)
    if sheet is not None and "wounds" in entry:
        (fighter,) = ruleset.set_up([entrant], encounter.options).fight.fighters
        remarks = unfit(ruleset, sheet, fighter)
        found += [f"{who(entrant.name)}: {each.field}: {each.message}" for each in remarks]
    if found:
        raise EncounterError(encounter.source, found)
    return entrant


def carried_but_damage(encounter: Encounter, place: int) -> dict[str, int]:
    """A fighter's `carried` without its damage, for wounds that are to take the place of that."""
    entrant = encounter.entrants[place]
    if not entrant.sheet.carried:
        return {}
    (fighter,) = encounter.set_up([entrant]).fight.fighters
    damage = [as_key(gauge.name) for gauge in fighter.lasting() if gauge.kind in (HARM, HEALTH)]
    return {key: value for key, value in entrant.sheet.carried.items() if key not in damage}


def canonical_fighter(ruleset: Ruleset, entry: Mapping[str, Any]) -> dict[str, Any]:
    """One entry of `[[fighters]]` as the models spell it."""
    return dict(_canonical({"fighters": [entry]}, ruleset)["fighters"][0])


def _canonical(data: Mapping[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    refuse_excess(data, "encounter")
    doubts: list[str] = []
    copy = respelled(data, ruleset, "encounter", doubts)
    if doubts:
        raise EncounterError("encounter", doubts)
    return dict(plain(copy))


def checked_entry(model: type[M], given: Mapping[str, Any]) -> M:
    """A part of an encounter that comes by itself."""
    found: list[str] = []
    entry = checked(model, given, "", found)
    if entry is None:
        raise EncounterError("entry", found)
    return entry
