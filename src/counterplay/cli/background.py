"""A second process for slow figures.

A thread would not do: compiled rules keep the interpreter's lock, and could not be stopped.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.pool import AsyncResult, Pool
from typing import Any, TypeVar

T = TypeVar("T")


class Process:
    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool: Pool | None = None

    def start(self, job: Callable[..., T], *args: Any) -> "AsyncResult[T] | None":
        """None on systems that allow no second process."""
        try:
            self._pool = self._pool or multiprocessing.Pool(1, _settle_in, (self._niceness,))
        except (ImportError, OSError):
            return None
        return self._pool.apply_async(job, args)

    def close(self) -> None:
        """The next job starts a new process."""
        if self._pool is not None:
            self._pool.terminate()
        self._pool = None


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # The parent's handler would wait for the job.
    if hasattr(os, "nice"):
        os.nice(niceness)
