"""Keeps stored encounters under the rules that they were made with."""

from collections.abc import Mapping
from typing import Any

from counterplay.kit import Migration, folded

_LITERAL_IN_FORMAT_1 = {
    "armed_means": "both",
    "grenade_prone": False,
    "shadow_block": "book",
    "sacrifice_throw": "book",
}


def _from_format_1(data: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 played `standard` by default, and its `armed_means = "attack"` is now `both`."""
    given = data.get("options", {})
    if not isinstance(given, Mapping):
        return dict(data)
    options = {"preset": "standard", **given}
    if folded(str(options["preset"])) == "literal":
        options = _LITERAL_IN_FORMAT_1 | options
    if folded(str(options.get("armed_means"))) == "attack":
        options["armed_means"] = "both"
    return {**data, "options": options}


MIGRATIONS: dict[int, Migration] = {1: _from_format_1}
