"""Encounters that an earlier release stored, in a saved fight or in the library."""

from collections.abc import Mapping
from typing import Any

from counterplay.engine.game.ruleset import Ruleset
from counterplay.formats.encounters.carried import moved_into_fields


def migrated(ruleset: Ruleset, data: Mapping[str, Any], stored_in: int) -> dict[str, Any]:
    """The data, changed to play as it did in the format `stored_in`. It may be unfinished."""
    data = ruleset.migrated(data, stored_in)
    # In format 1 a fighter could have both, and `carried` won.
    return moved_into_fields(ruleset, data, overriding=True) if stored_in == 1 else data
