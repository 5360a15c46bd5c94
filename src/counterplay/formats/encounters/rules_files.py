"""Options and house rules that several encounters share."""

from collections.abc import Collection
from typing import Any

from counterplay.formats.encounters.outline import Rules
from counterplay.formats.places import Place, Placed, Problem, overlaid, place_of, without
from counterplay.words import did_you_mean, folded, listed

_WHO_MAY = ("only", "forbidden")


def only_rules(data: Placed, found: list[str]) -> Placed:
    """What a rules file hands to an encounter. Its game and its title are its own."""
    rules, known = without(data, "ruleset", "name"), list(Rules.model_fields)
    strays = [key for key in rules if key not in known]
    for key in strays:
        problem = f"a rules file holds {listed(known)}, not {key[:40]!r}"
        found.append(Problem.at(place_of(rules, key) or Place(""), problem))
    return without(rules, *strays)


def with_rules(shared: Placed, own: Placed) -> Placed:
    """`only` and `forbidden` are one setting, so either of them replaces both."""
    entries = _reactions(own).items()
    settled = {folded(id) for id, entry in entries if any(key in entry for key in _WHO_MAY)}
    for id, entry in _reactions(shared).items():
        if folded(id) in settled:
            shared["reactions"][id] = without(entry, *_WHO_MAY)
    merged: Placed = overlaid(shared, own)
    return merged


def fitted(
    data: Placed, names: Collection[str], source: str, warnings: list[str]
) -> dict[str, Any]:
    """The reactions, once a shared file's `only` has lost those who are not in this fight."""
    present = {folded(name) for name in names}
    for id, entry in _reactions(data).items():
        place, only = place_of(entry, "only"), entry.get("only")
        if place is None or place.file == source or not isinstance(only, list):
            continue
        absent = [name for name in only if isinstance(name, str) and folded(name) not in present]
        for name in absent:
            remark = f"{name!r} is not in this fight. {did_you_mean(name, names)}".rstrip()
            warnings.append(Problem.at(place, f"reactions.{id}.only: {remark}"))
        entry["only"] = [name for name in only if name not in absent]
        if absent and not entry["only"]:
            del entry["only"]
            entry["forbidden"] = True
    return _reactions(data)


def for_anyone(rules: Placed) -> Placed:
    """By themselves, rules have no fighters for `only` to name."""
    for entry in _reactions(rules).values():
        if isinstance(only := entry.get("only"), list):
            entry["only"] = ["all" if isinstance(name, str) else name for name in only]
    return rules


def _reactions(data: Placed) -> dict[str, Any]:
    """What has the wrong shape is left to the outline to report."""
    entries = data.get("reactions")
    pairs = entries.items() if isinstance(entries, dict) else ()
    return {id: entry for id, entry in pairs if isinstance(entry, dict)}
