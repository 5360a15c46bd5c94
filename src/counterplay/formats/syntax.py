"""What the TOML and JSON parsers do not offer: the line of each key."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from counterplay.formats.limits import MAX_DEPTH
from counterplay.formats.places import Place, Placed, Trail

# Every kind matches even if it is never closed, which keeps a scan linear.
_TOKEN = re.compile(
    r"""(?P<text>"{3}(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)
                |"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)
      |(?P<comment>\#[^\n]*+)
      |(?P<space>[^\S\n]++)
      |(?P<mark>[][{}=:,.\n])
      |(?P<word>[\w+-]++|.)""",
    re.VERBOSE | re.DOTALL,
)
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""


class Token(NamedTuple):
    kind: str
    text: str
    line: int


def _tokens(text: str) -> Iterator[Token]:
    line = 1
    for match in _TOKEN.finditer(text):
        yield Token(match.lastgroup or "", match[0], line)
        line += match[0].count("\n")


def has_endless_key(toml: str) -> bool:
    """The parser's time and memory grow with the square of the parts of a key like `a.a.a`."""
    return re.search(f"(?:{_KEY_PART}){{{MAX_DEPTH}}}", toml) is not None


def with_lines(data: dict[str, Any], text: str, source: str, is_json: bool) -> Placed:
    """The data that a parser made of this text, in tables that know their lines."""
    lines = _Scan(text, is_json).lines

    def placed(value: Any, trail: Trail) -> Any:
        if isinstance(value, list):
            return [placed(each, (*trail, number)) for number, each in enumerate(value)]
        if not isinstance(value, dict):
            return value
        table = Placed(Place(source, lines.get(trail)))
        for key, each in value.items():
            table.put(key, placed(each, (*trail, key)), Place(source, lines.get((*trail, key))))
        return table

    top: Placed = placed(data, ())
    return top


def repeated_key(json_text: str) -> Token | None:
    """JSON parsers let the last of two equal keys win."""
    return _Scan(json_text, is_json=True).repeated


class _Scan:
    """A walk through text that is known to be valid."""

    def __init__(self, text: str, is_json: bool) -> None:
        self.lines: dict[Trail, int] = {}
        self.repeated: Token | None = None
        self._is_json = is_json
        self._lengths: dict[Trail, int] = {}
        solid = [token for token in _tokens(text) if token.kind not in ("space", "comment")]
        self._ahead = [Token("end", "", 0), *reversed(solid)]
        table: Trail = ()
        while self._next_after("\n"):
            if is_json:
                self._value(())
            elif self._take("["):
                table = self._header()
            else:
                self._value(self._key(table))

    def _next_after(self, *skipped: str) -> str:
        while self._ahead[-1].text in skipped:
            self._ahead.pop()
        return self._ahead[-1].text

    def _take(self, mark: str) -> bool:
        return self._ahead[-1].text == mark and bool(self._ahead.pop())

    def _header(self) -> Trail:
        line, adds_an_item = self._ahead[-1].line, self._take("[")
        trail = self._key(())
        if adds_an_item:
            self._take("]")
            self._lengths[trail] = self._lengths.get(trail, 0) + 1
            trail = (*trail, self._lengths[trail] - 1)
        self.lines[trail] = line
        return trail

    def _key(self, trail: Trail) -> Trail:
        """Up to and with the `=`, `:` or `]` that ends it."""
        while True:
            if trail in self._lengths:
                trail = (*trail, self._lengths[trail] - 1)
            token = self._ahead.pop()
            key = self._unquoted(token.text) if token.kind == "text" else token.text
            trail = (*trail, key)
            if trail in self.lines and self.repeated is None:
                self.repeated = token._replace(text=key)
            self.lines.setdefault(trail, token.line)
            self._next_after("\n")
            if self._ahead.pop().text != ".":
                return trail

    def _unquoted(self, text: str) -> str:
        return str(json.loads(text) if self._is_json else tomllib.loads(f"key = {text}")["key"])

    def _value(self, trail: Trail) -> None:
        self._next_after("\n")
        self.lines.setdefault(trail, self._ahead[-1].line)
        if self._take("{"):
            while self._next_after("\n", ",") != "}":
                self._value(self._key(trail))
            self._take("}")
        elif self._take("["):
            number = 0
            while self._next_after("\n", ",") != "]":
                self._value((*trail, number))
                number += 1
            self._take("]")
        else:
            while self._ahead[-1].text not in (",", "]", "}", "\n", ""):
                self._ahead.pop()
