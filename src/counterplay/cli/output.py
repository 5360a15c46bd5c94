"""Standard output that cannot be written: a full disk, or a pipe that nobody reads any more."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from counterplay import CounterplayError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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
