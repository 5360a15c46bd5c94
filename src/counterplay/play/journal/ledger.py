"""A list that changes only at its end, so that a store can read and write just that end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar, overload

T = TypeVar("T")

PAGE = 16
"""Older entries are fetched from a multiple of this on."""


class Ledger(Sequence[T]):
    """Its first `stored` entries stay where they are until `fetch(start, stop)` is needed."""

    def __init__(
        self,
        entries: Iterable[T] = (),
        *,
        stored: int = 0,
        fetch: Callable[[int, int], list[T]] | None = None,
    ) -> None:
        self._at_hand = list(entries)
        self._first = stored
        self._fetch = fetch
        self._untouched = stored
        self._cut: list[T] = []
        """What the store holds after the untouched entries."""

    def __len__(self) -> int:
        return self._first + len(self._at_hand)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self[place] for place in self._reach(range(len(self))[index])]
        place = range(len(self))[index]
        if place < self._first:
            self._reach(range(place, place + 1))
        return self._at_hand[place - self._first]

    def __iter__(self) -> Iterator[T]:
        self._reach(range(len(self)))
        return iter(self._at_hand)

    def branch(self) -> "Ledger[T]":
        """A copy that is made only as it is read. It holds until this one changes."""
        return Ledger(stored=len(self), fetch=lambda start, stop: self[start:stop])

    def append(self, entry: T) -> None:
        self._at_hand.append(entry)

    def rewrite(self, start: int, entries: Iterable[T] = ()) -> None:
        """Put these in place of everything from `start` on."""
        if start < self._untouched:
            self._cut[:0] = self[start : self._untouched]
            self._untouched = start
        self._at_hand[start - self._first :] = entries

    def first_unsaved(self) -> int | None:
        """Where it starts to differ from what the store holds, if it does."""
        place = self._untouched
        for saved, entry in zip(self._cut, self[place:], strict=False):
            if saved != entry:
                return place
            place += 1
        return None if place == len(self) == self._untouched + len(self._cut) else place

    def mark_saved(self) -> None:
        self._untouched, self._cut = len(self), []

    def _reach(self, places: range) -> range:
        if places and (earliest := min(places[0], places[-1])) < self._first:
            assert self._fetch is not None
            start = earliest - earliest % PAGE
            self._at_hand[:0] = self._fetch(start, self._first)
            self._first = start
        return places
