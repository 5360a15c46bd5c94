"""Snapshots: the one mechanism under undo, saves and exact odds."""

from collections.abc import Iterable
from itertools import compress, count
from operator import attrgetter, call, ne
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

    def assign(self, held: Values, wanted: Values) -> None:
        """Go from the values that it has to others, setting only those that differ."""
        for place in _differences(held, wanted):
            setattr(self, self.STATE[place], wanted[place])


def _differences(some: Iterable[object], others: Iterable[object]) -> Iterable[int]:
    return compress(count(), map(ne, some, others))


class State:
    """A snapshot of which `States` keeps only one copy, so that it compares by identity."""

    def __init__(self, snapshot: Snapshot, numbers: tuple[int, ...]) -> None:
        self.snapshot = snapshot
        self.numbers = numbers
        """For each part, a number that stands for its values."""


class States:
    """The states that some parts have been in, and quick ways to go from one to another.

    Only the parts that differ are hashed or assigned, so bystanders cost little.
    """

    def __init__(self, parts: list[Stateful]) -> None:
        self._parts = parts
        self._readers: list[Any] = [part._read for part in parts]
        self._numbers: dict[Values, int] = {}
        self._known: dict[tuple[int, ...], State] = {}
        self.now = State(((),) * len(parts), (-1,) * len(parts))
        """What the parts held when they were last observed or set."""

    def of(self, snapshot: Iterable[Values]) -> State:
        seen = list(snapshot)
        changed = list(_differences(seen, self.now.snapshot))
        if not changed:
            return self.now
        values, numbers = list(self.now.snapshot), list(self.now.numbers)
        for part in changed:
            values[part] = seen[part]
            numbers[part] = self._numbers.setdefault(seen[part], len(self._numbers))
        key = tuple(numbers)
        state = self._known.get(key)
        if state is None:
            state = self._known[key] = State(tuple(values), key)
        return state

    def observe(self) -> State:
        self.now = self.of(map(call, self._readers, self._parts))
        return self.now

    def go_to(self, goal: State) -> None:
        """The parts must not have changed since `now`."""
        now, self.now = self.now, goal
        if now is not goal:
            for part in _differences(now.numbers, goal.numbers):
                self._parts[part].assign(now.snapshot[part], goal.snapshot[part])
