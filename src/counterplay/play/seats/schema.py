"""The types of event, and the data of each."""

from typing import Any

from pydantic import TypeAdapter

from counterplay.engine.game.sight import Sight
from counterplay.rulesets import find_ruleset, usable_rulesets

_ENGINES: dict[str, dict[str, Any]] = {
    "round": {"round": int},
    "pass": {"number": int},
    "turn": {},
    "initiative": {"score": int},
    "attack": {"target": str | None, "weapon": str, "aware": bool},
    "action": {"id": str},
    "reaction": {"id": str, "cost": str},
    "luck": {"id": str, "cost": str},
    "roll": {
        "purpose": str,
        "title": str,
        "makeup": str,
        "parts": list[tuple[str, int]],
        "sides": list[int],
        "faces": list[int] | None,
        "marks": list[str],
        "groups": list[str],
        "result": str,
    },
    "hit": {},
    "miss": {},
    "damage": {"damage": int},
    "out": {"status": str},
    "in": {},
    "move": {"to": list[float]},
    "condition": {},
    "mishap": {},
    "note": {},
    "ruling": {"kind": str, "fighters": list[str], "wording": str},
    "order": {"order": str, "id": str, "label": str},
    "timeout": {"id": str},
    "end": {"winner": str | None},
    "rewind": {"count": int},
    "changed": {},
}
_MARKS: dict[str, Any] = {"plain": bool | str, "own": bool}


def fields_of(type: str, sight: Sight) -> dict[str, Any]:
    return {**_ENGINES.get(type, {}), **sight.events.get(type, {})}


def event_schema(ruleset: str | None = None) -> dict[str, Any]:
    """The JSON Schema of an event of one game, or of any that is installed.

    No field of `data` is required: some need a map, and a seat gets only those that it may know.
    """
    types = {type: dict(fields) for type, fields in _ENGINES.items()}
    for game in usable_rulesets() if ruleset is None else [find_ruleset(ruleset)]:
        for type, fields in game.sight.events.items():
            types.setdefault(type, {}).update(fields)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Event",
        "oneOf": [_event(type, fields) for type, fields in types.items()],
    }


def _event(type: str, fields: dict[str, Any]) -> dict[str, Any]:
    data = {name: TypeAdapter(kind).json_schema() for name, kind in (fields | _MARKS).items()}
    return {
        "title": type,
        "type": "object",
        "required": ["type", "text"],
        "properties": {
            "type": {"const": type},
            "text": {"type": "string"},
            "who": {"type": ["string", "null"]},
            "data": {"type": "object", "properties": data, "additionalProperties": False},
        },
    }
