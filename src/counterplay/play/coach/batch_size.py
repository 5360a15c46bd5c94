"""Batches of playouts that are short enough to stop between. Their size changes no result."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

BATCH_SECONDS = 0.03


class BatchSizer:
    """Times each batch, and sizes the next so that it takes about `BATCH_SECONDS`."""

    def __init__(self) -> None:
        self._size = 1

    @contextmanager
    def batch(self) -> Iterator[int]:
        start = perf_counter()
        yield self._size
        fitting = self._size * BATCH_SECONDS / max(perf_counter() - start, 1e-6)
        self._size = max(1, min(int(fitting), 2 * self._size))
