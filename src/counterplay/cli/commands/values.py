"""Reading changes and ranges as they are typed: `Guard.armor=12`, `Guard.count=2..8`, `70%`."""

import re
import tomllib
from collections.abc import Iterable
from itertools import islice
from math import isfinite
from typing import Any

from typer import BadParameter

_RANGE = re.compile(r"(.*?)(-?[0-9]{1,9})(\D*?|\+.*?)\.\.\1(-?[0-9]{1,9})\3(?::([0-9]{1,9}))?")
_MAX_RANGE = 10_000


def read_changes(texts: Iterable[str] | None, flag: str) -> dict[str, Any]:
    return {path: _value(text) for path, text in _pairs(texts, flag, "Guard.armor=12").items()}


def read_axes(texts: Iterable[str] | None, flag: str) -> dict[str, list[Any]]:
    return {
        path: [value for part in text.split(",") for value in _values(part.strip(), flag)]
        for path, text in _pairs(texts, flag, "Guard.count=2..8").items()
    }


def read_chance(text: str | None, flag: str) -> float | None:
    """`70%` or `0.7`."""
    if text is None:
        return None
    number, percent = text.strip().removesuffix("%"), text.strip().endswith("%")
    if not re.fullmatch(r"[0-9]*\.?[0-9]+ ?", number) or (float(number) >= 1 and not percent):
        raise BadParameter(f"write a chance as 5% or 0.05, not {text!r}", param_hint=flag)
    return float(number) / 100 if percent else float(number)


def _pairs(texts: Iterable[str] | None, flag: str, example: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in texts or ():
        path, _, value = (part.strip() for part in text.partition("="))
        if not path or not value:
            raise BadParameter(f"cannot read {text!r}; write it like {example}", param_hint=flag)
        if path in pairs:
            raise BadParameter(f"{path} is given twice", param_hint=flag)
        pairs[path] = value
    return pairs


def _values(text: str, flag: str) -> list[Any]:
    """One value, or a range, whose ends may have the same text around them: `6P..10P`."""
    if ".." not in text and text:
        return [_value(text)]
    match = _RANGE.fullmatch(text)
    if match is None or (match[5] is not None and not int(match[5])):
        raise BadParameter(
            f"cannot read {text!r}; write values as 2..8, 0..20:5, 6P..9P or 1,2,4", param_hint=flag
        )
    before, first, after, last = match[1], int(match[2]), match[3], int(match[4])
    direction = 1 if last >= first else -1
    numbers = range(first, last + direction, int(match[5] or 1) * direction)
    return [_value(f"{before}{n}{after}") for n in islice(numbers, _MAX_RANGE)]


def _value(text: str) -> Any:
    """As in TOML, but a word needs no quotes."""
    try:
        (value,) = tomllib.loads(f"value = {text.replace('−', '-')}").values()
    except (ValueError, RecursionError):
        return text
    if isinstance(value, float):
        return value if isfinite(value) else text
    return value if isinstance(value, str | int | list | dict) else text
