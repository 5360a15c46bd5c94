"""From a file to text, and from text to plain data: TOML, or JSON of the same shape."""

import json
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_BYTES, TOO_DEEP, refuse_excess, refuse_larger
from counterplay.formats.places import Place, Placed, Problem, plain
from counterplay.formats.remedies import remedy
from counterplay.formats.syntax import has_endless_key, repeated_key, with_lines
from counterplay.words import listed, squashed

_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")
# A few names are too little for any library to tell code pages apart, so only the commonest one is
# read. Another shows as a run of accents, or as a sign or a capital within a word.
_WESTERN = "cp1252"
_GARBLED = re.compile(r"[^\0-\x7f\s]{4}|\w[^\0-\x7fß-ÿœšž’´–—…·×\xa0\xad][a-zß-ÿ]|[£¯][a-z]|ï»¿")
_REMEDY = "Save the file as UTF-8 (in Excel, as CSV UTF-8 or xlsx)"


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """No more than is needed to see that a file is larger than `most`."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise EncounterError(str(path), [f"cannot be read: {reason}"]) from error


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), str(path))


def decoded(
    raw: bytes, source: str, *, most: int = MAX_BYTES, warnings: list[str] | None = None
) -> str:
    """The text, with plain line ends. Windows-1252 is read only if `warnings` can say so."""
    refuse_larger(raw, most, source)
    # The library's statistics sometimes rank a code page above valid UTF-8, so that comes first.
    with suppress(UnicodeDecodeError):
        if b"\0" not in raw[:4]:  # UTF-16 without a mark can be valid UTF-8 too.
            return plain_lines(raw.decode())
    from charset_normalizer import from_bytes

    match = from_bytes(raw, cp_isolation=[*_WIDE] if b"\0" in raw else [_WESTERN]).best()
    if match and match.encoding in _WIDE:
        return plain_lines(str(match))
    line = plain_lines(raw.decode(errors="replace")).partition("\ufffd")[0].count("\n") + 1
    place = Place(source, line)
    if warnings is None or not match or _GARBLED.search(str(match)):
        raise EncounterError(source, [Problem.at(place, f"is not UTF-8 text. {_REMEDY}")])
    words = [word for word in re.findall(r'[^ \t\r\n,;|"<>=]+', str(match)) if not word.isascii()]
    shown = listed(repr(word[:40]) for word in list(dict.fromkeys(words))[:5])
    doubt = f"is not UTF-8. It was read as Windows-1252: {shown}. {_REMEDY} to be sure"
    warnings.append(Problem.at(place, doubt))
    return plain_lines(str(match))


def plain_lines(text: str) -> str:
    """Without a byte-order mark, and with Unix line ends."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_json(text: str, source: str) -> bool:
    """No TOML file starts with a brace, so the text itself says which format it is in."""
    return text.lstrip().startswith(("{", "//", "/*")) or source.lower().endswith(".json")


def parse(text: str, source: str) -> Placed:
    """TOML or JSON as tables that know their lines. Bad syntax is refused, and never repaired."""
    refuse_larger(text, MAX_BYTES, source)
    text = plain_lines(text)
    if not text.strip():
        raise EncounterError(source, ["is empty"])
    in_json = is_json(text, source)
    if not in_json and has_endless_key(text):
        raise EncounterError(source, [TOO_DEEP])
    try:
        data = json.loads(text) if in_json else tomllib.loads(text)
    except RecursionError as error:
        raise EncounterError(source, [TOO_DEEP]) from error
    except ValueError as error:
        raise EncounterError(source, [_unreadable(text, source, in_json, error)]) from error
    refuse_excess(data, source)
    if not isinstance(data, dict):
        raise EncounterError(source, ["must be one JSON object, with `ruleset` and `fighters`"])
    if in_json and (key := repeated_key(text)):
        problem = f"the key {key.text!r} is given twice"
        raise EncounterError(source, [Problem.at(Place(source, key.line), problem)])
    return with_lines(data, text, source, in_json)


def parse_fighter(text: str) -> dict[str, Any]:
    """One fighter's fields, with or without the `[[fighters]]` line above them."""
    source = "the new fighter"
    data = plain(parse(text, source))
    listing = next((key for key in data if squashed(key) == "fighters"), None)
    entries = [data] if listing is None else data.pop(listing)
    if not isinstance(entries, list) or len(entries) != 1 or not isinstance(entries[0], dict):
        raise EncounterError(source, ["must be exactly one entry of `fighters`"])
    strays = [key for key in data if squashed(key) not in ("ruleset", "name", "schema")]
    if listing and strays:
        raise EncounterError(source, [f"{strays[0]!r} is outside its entry of `fighters`"])
    return entries[0]


def _unreadable(text: str, source: str, in_json: bool, error: ValueError) -> Problem:
    """The parser's own complaint, with the line that it blames. A repr shows what eyes miss."""
    said = re.fullmatch(r"(.*?)(?: at)?(?::| \(at) line ([0-9]+),? column ([0-9]+).*", str(error))
    problem = f"is not valid {'JSON' if in_json else 'TOML'}: {said[1] if said else error}"
    lines = text.rstrip("\n").split("\n")
    if said is None:
        at_the_end = "end of document" in problem
        return Problem.at(Place(source, len(lines) if at_the_end else None), problem)
    number, column = min(int(said[2]), len(lines)), int(said[3]) - 1
    line = lines[number - 1]
    excerpt = line if len(line) <= 200 else f"…{line[max(0, column - 60) : column + 60]}…"
    if excerpt.strip(" "):
        problem += f". The line reads {excerpt.strip(' ')!r}"
    if advice := remedy("\n".join([*lines[: number - 1], line[:column]]), line[column:], in_json):
        problem += f". {advice}"
    return Problem.at(Place(source, number), problem)
