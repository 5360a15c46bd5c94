"""Keeps stored encounters under the rules that they were made with."""

from collections.abc import Mapping
from typing import Any

from counterplay.kit import Migration


def _from_format_1(data: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 capped pools at 10 dice by default."""
    given = data.get("options", {})
    if not isinstance(given, Mapping):
        return dict(data)
    return {**data, "options": {"pool_cap": 10, **given}}


MIGRATIONS: dict[int, Migration] = {1: _from_format_1}
