"""Keeps stored encounters under the rules that they were made with."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from counterplay.kit import Migration
from counterplay.rulesets.veil.sheet import sounds_unarmed


def _from_format_1(data: Mapping[str, Any]) -> dict[str, Any]:
    """In format 1 every listed weapon counted as armed, whatever its name."""
    migrated = deepcopy(dict(data))
    for fighter in _tables_in(migrated.get("fighters")):
        for weapon in _tables_in(fighter.get("weapons")):
            if sounds_unarmed(str(weapon.get("name"))):
                weapon.setdefault("unarmed", False)
    return migrated


def _tables_in(value: object) -> list[dict[str, Any]]:
    """An unfinished encounter may hold anything here."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


MIGRATIONS: dict[int, Migration] = {1: _from_format_1}
