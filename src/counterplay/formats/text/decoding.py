"""Reading a file, and turning its bytes into text."""

import re
from pathlib import Path

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_BYTES, refuse_larger
from counterplay.formats.locations import Location, Problem
from counterplay.words import listed

_WINDOWS = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", _WINDOWS]
"""A few names are too little to tell code pages apart, so only the commonest one is read."""
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_GARBLED = re.compile(
    r"[a-z][À-ÖØ-ÞŠŒŽŸ‘†‡ˆ‰]|"
    r"[^\0-\x7f\s]{4}|\w[^\0-\x7fß-ÿœšž’´–—…·×\xa0\xad][a-zß-ÿ]|[£¯][a-z]|ï»¿"
)
"""What no western name has: a run of accents, or a sign or an accented capital inside it."""
_WORDS_SHOWN = 10
_ADVICE = "Save the file as UTF-8 (in Excel, as CSV UTF-8 or xlsx)"


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """The file's content, up to one byte more than `most`, which shows that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise EncounterError(str(path), [f"cannot be read: {reason}"]) from error


def decoded(
    raw: bytes, source: str, *, most: int = MAX_BYTES, warnings: list[str] | None = None
) -> str:
    """The text, with Unix line ends. Windows-1252 adds to `warnings`, or without is refused."""
    from charset_normalizer import from_bytes

    refuse_larger(raw, most, source)
    # Only the byte order of UTF-16 is left to the library's statistics. They rank a code page above
    # valid UTF-8 that has a name like "★Ash★" in it, so else the first encoding that fits is taken.
    wide = b"\0" in raw[:2]
    match = from_bytes(
        raw,
        cp_isolation=[*_UNMARKED_UTF_16, "utf_32"] if wide else _ENCODINGS,
        steps=1,
        chunk_size=512 if wide else 0,
        preemptive_behaviour=False,
    ).best()
    if match is not None and match.encoding != _WINDOWS:
        return unix_lines(str(match))
    line = unix_lines(raw.decode(errors="replace")).partition("\ufffd")[0].count("\n") + 1
    location = Location(source, line)
    if match is None or warnings is None or _GARBLED.search(str(match)):
        raise EncounterError(source, [Problem.at(location, f"is not UTF-8 text. {_ADVICE}")])
    text = unix_lines(str(match))
    warning = f"is not UTF-8. It was read as Windows-1252: {_accented_words(text)}"
    warnings.append(Problem.at(location, f"{warning}. {_ADVICE} to be sure"))
    return text


def unix_lines(text: str) -> str:
    """The text without a byte-order mark, and with Unix line ends."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _accented_words(text: str) -> str:
    distinct = dict.fromkeys(re.findall(r'[^ \t\n,;|"<>=]+', text))
    words = [repr(word[:40]) for word in distinct if not word.isascii()]
    rest = len(words) - _WORDS_SHOWN
    return listed(words[:_WORDS_SHOWN] + ([f"{rest} more"] if rest > 0 else []))
