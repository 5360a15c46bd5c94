"""Options and house rules that several encounters share."""

from collections.abc import Collection
from typing import Any

from counterplay.formats.encounters.house_rules import tables_under
from counterplay.formats.encounters.outline import Rules
from counterplay.formats.locations import (
    LocatedDict,
    Location,
    Problem,
    deep_merge,
    location_of,
    without,
)
from counterplay.words import did_you_mean, folded, listed

_WHO_MAY = ("only", "forbidden")


def only_rules(data: LocatedDict, errors: list[str]) -> LocatedDict:
    """The options, reactions and tables of a rules file. Unknown keys are errors."""
    rules, known = without(data, "ruleset", "name"), list(Rules.model_fields)
    strays = [key for key in rules if key not in known]
    for key in strays:
        problem = f"a rules file holds {listed(known)}, not {key[:40]!r}"
        errors.append(Problem.at(location_of(rules, key) or Location(""), problem))
    return without(rules, *strays)


def with_rules(shared: LocatedDict, own: LocatedDict) -> LocatedDict:
    """The encounter's rules on top of the shared ones. `only` or `forbidden` replaces both."""
    entries = tables_under(own, "reactions").items()
    overridden = {folded(id) for id, entry in entries if any(key in entry for key in _WHO_MAY)}
    for id, entry in tables_under(shared, "reactions").items():
        if folded(id) in overridden:
            shared["reactions"][id] = without(entry, *_WHO_MAY)
    merged: LocatedDict = deep_merge(shared, own)
    return merged


def drop_absent_names(
    data: LocatedDict, names: Collection[str], source: str, warnings: list[str]
) -> dict[str, Any]:
    """The reactions, with a shared file's `only` cut down to those who are in this fight."""
    present = {folded(name) for name in names}
    for id, entry in tables_under(data, "reactions").items():
        location, only = location_of(entry, "only"), entry.get("only")
        if location is None or location.file == source or not isinstance(only, list):
            continue
        absent = [name for name in only if isinstance(name, str) and folded(name) not in present]
        for name in absent:
            remark = f"{name!r} is not in this fight. {did_you_mean(name, names)}".rstrip()
            warnings.append(Problem.at(location, f"reactions.{id}.only: {remark}"))
        entry["only"] = [name for name in only if name not in absent]
        if absent and not entry["only"]:
            del entry["only"]
            entry["forbidden"] = True
    return tables_under(data, "reactions")


def open_to_all(rules: LocatedDict) -> LocatedDict:
    """The rules with each `only` naming everyone, so that they can be checked without fighters."""
    for entry in tables_under(rules, "reactions").values():
        if isinstance(only := entry.get("only"), list):
            entry["only"] = ["all" if isinstance(name, str) else name for name in only]
    return rules
