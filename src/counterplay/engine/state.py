"""Snapshots: the one mechanism under undo, saves and exact odds."""

from operator import attrgetter
from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

Values = tuple[Any, ...]
Snapshot = tuple[Values, ...]
"""The fight's own values, then each fighter's."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Stateful:
    """Something that play changes.

    STATE names every attribute that may change. Each holds a number, a truth value, a string or
    a tuple of those. The names are written into saved fights, so renaming one needs a migration.
    """

    STATE: ClassVar[tuple[str, ...]] = ()

    def __init__(self) -> None:
        self._read = attrgetter(*self.STATE)

    def reset(self) -> None:
        """Give every attribute in STATE the value that it has before the fight."""
        raise NotImplementedError

    def values(self) -> Values:
        values: Values = self._read(self)
        return values


def _differences(some: Values, others: Values) -> list[int]:
    if some is others:
        return []
    return [n for n in range(len(some)) if some[n] is not others[n] and some[n] != others[n]]


class Change:
    """The assignments that turn one snapshot into another, worked out once to be made often."""

    def __init__(self, parts: list[Stateful], start: Snapshot, goal: Snapshot) -> None:
        self._settings = [
            (part, part.STATE[place], goal[number][place])
            for number, part in enumerate(parts)
            for place in _differences(start[number], goal[number])
        ]

    def make(self) -> None:
        for part, name, value in self._settings:
            setattr(part, name, value)
