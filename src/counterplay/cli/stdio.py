"""Standard input and output: any encoding, a full disk, a pipe that nobody reads any more."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from counterplay import CounterplayError
from counterplay.words import escaped

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# One character for one, so that columns stay in line.
_ASCII_SUBSTITUTES = {
    **dict.fromkeys("−–—─", "-"),
    **dict.fromkeys("█▉▊▋▌▐▇▆▅", "#"),
    **dict.fromkeys("▍▎▏▕│", "|"),
    **dict.fromkeys("▄▃▂▁", "_"),
    **dict.fromkeys("→▶≥", ">"),
    **dict.fromkeys("⏎↶≤", "<"),
    **dict.fromkeys("…·░", "."),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("✗×", "x"),
    "±": "~",
    "└": "+",
    "╱": "/",
    "╲": "\\",
}


@contextmanager
def checked_output() -> Iterator[None]:
    """Python flushes only as it exits, which is too late for a message of our own."""
    if sys.stdout is None:  # It was closed before we started.
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, *_NO_ROOM) or error.filename:
            raise
        # What is still buffered would fail again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:
            sys.exit(1)  # `head` has read enough, which needs no message.
        raise CounterplayError(f"The output is incomplete: {error.strerror}.") from error


def tolerate_any_encoding() -> None:
    codecs.register_error(__name__, _substitute)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, __name__), (sys.stderr, __name__)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _substitute(error: UnicodeError) -> tuple[str, int]:
    """A plain `?` would turn a penalty of −2 into ?2."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_as_ascii, error.object[error.start : error.end])), error.end


def _as_ascii(character: str) -> str:
    letter = unicodedata.normalize("NFD", character)[0]
    return _ASCII_SUBSTITUTES.get(character, letter if letter.isascii() else "?")


def warn(text: str) -> None:
    """Print to standard error. Like `show`, it escapes any control characters in users' text."""
    print(escaped(text), file=sys.stderr)


def show(text: str) -> None:
    print(escaped(text))
