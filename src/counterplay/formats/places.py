"""Where things stand in a file, so that a problem found in plain data can name its line or row."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from counterplay.formats.limits import MAX_PROBLEMS
from counterplay.words import folded

Trail = tuple[str | int, ...]
"""The keys and positions that lead to a value."""


class Place(NamedTuple):
    file: str
    line: int | None = None
    sheet: str | None = None
    row: int | None = None
    column: str | None = None

    def told_from(self, source: str) -> str:
        """As it is named in a message that already names `source`."""
        parts = (
            self.file != source and self.file,
            self.line and f"line {self.line}",
            self.sheet and f"sheet {self.sheet!r}",
            self.row and f"row {self.row}",
            self.column and f"column {self.column!r}",
        )
        return ", ".join(part for part in parts if isinstance(part, str) and part)


class Problem(str):
    """A message that knows what it is about: first a trail in the data, and then a place.

    Plain text serves too. It is about the dotted keys that it starts with: `options.die: ...`.
    """

    message: str
    trail: Trail
    place: Place | None

    def __new__(cls, message: str, trail: Trail = ()) -> Self:
        problem = super().__new__(cls, message)
        problem.message, problem.trail, problem.place = message, trail, None
        return problem

    @classmethod
    def at(cls, place: Place, message: str, source: str | None = None) -> Self:
        """It names the place's file only if that is another than `source`."""
        where = place.told_from(source or place.file)
        problem = cls(f"{where}: {message}" if where else message)
        problem.message, problem.place = message, place
        return problem

    @classmethod
    def of(cls, text: str) -> "Problem":
        if isinstance(text, Problem):
            return text
        keys, colon, _ = text.partition(": ")
        return cls(text, tuple(keys.split(".")) if colon else ())


class Placed(dict[str, Any]):
    """A table that knows where it and its keys were written."""

    def __init__(self, place: Place | None = None) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place | None] = {}

    def put(self, key: str, value: Any, place: Place | None) -> None:
        self[key], self.places[key] = value, place


def place_of(value: object, key: str | int | None = None) -> Place | None:
    """Where a table stands, or one of its keys."""
    if not isinstance(value, Placed):
        return None
    return value.places.get(key) if isinstance(key, str) else value.place


def without(table: Mapping[str, Any], *keys: str) -> Placed:
    rest = Placed(place_of(table))
    for key, value in table.items():
        if key not in keys:
            rest.put(key, value, place_of(table, key))
    return rest


def overlaid(under: Any, over: Any) -> Any:
    """Tables merge key by key. Anything else is replaced."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    merged, keys = without(under), {folded(key): key for key in under}
    merged.place = place_of(over) or merged.place
    for written, value in over.items():
        key = keys.pop(folded(written), written)
        merged.put(key, overlaid(under.get(key), value), place_of(over, written))
    return merged


def plain(value: Any) -> Any:
    """A deep copy that has forgotten its places."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list) else value


def located(messages: Iterable[str], data: Any, source: str) -> tuple[Problem, ...]:
    """Each message once, behind the line or row that it is about, in the order of the files."""
    problems = [_located(Problem.of(message), data, source) for message in messages]
    distinct = sorted(dict.fromkeys(problems), key=lambda each: _order(each.place, source))
    more = [Problem("has more problems than these")] if len(distinct) > MAX_PROBLEMS else []
    return (*distinct[:MAX_PROBLEMS], *more)


def _located(problem: Problem, data: Any, source: str) -> Problem:
    place = problem.place
    for step in problem.trail:
        if isinstance(data, dict) and step in data:
            place, data = place_of(data, step) or place, data[step]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            place, data = place_of(data[step]) or place, data[step]
        else:
            break
    return problem if place is None else Problem.at(place, problem.message, source)


def _order(place: Place | None, source: str) -> tuple[str, str, int]:
    if place is None:
        return "", "", 0
    return place.file * (place.file != source), place.sheet or "", place.line or place.row or 0
