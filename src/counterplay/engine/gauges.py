"""The numbers and conditions on a fighter's status line."""

from typing import Final, NamedTuple

HARM: Final = "harm"
HEALTH: Final = "health"
LUCK: Final = "luck"
"""Kinds of gauge: one that damage fills, one that it drains, and one that the player spends."""


class Gauge(NamedTuple):
    """A number on a fighter's status line. `most` is 0 where there is no maximum."""

    name: str
    value: int
    most: int = 0
    kind: str = ""


def flagged(conditions: dict[str, bool]) -> list[str]:
    """The names of those that hold."""
    return [name for name, holds in conditions.items() if holds]
