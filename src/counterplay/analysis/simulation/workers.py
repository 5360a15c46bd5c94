"""Where batches are played: in this process, or on the cores of this machine."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple

from counterplay.analysis.simulation.batches import Batch, Played, play
from counterplay.errors import SimulationError

IDLE_SECONDS = 20
"""On Windows a worker cannot see that its parent was killed, and leaves after this long."""


class Crew(NamedTuple):
    """`submit` starts a batch, and returns a function that waits for its result."""

    submit: Callable[[Batch], Callable[[], Played]]
    size: int
    in_flight: int
    """How many batches keep it busy."""
    batch_seconds: float
    """Long enough that sending a batch costs little, short enough that a stop is prompt."""


def cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine's."""
    import loky

    return int(loky.cpu_count())


def hire(workers: int, warm_up: Batch) -> AbstractContextManager[Crew]:
    """A crew that is ready to play: each of its members has loaded the game."""
    if workers > 1:
        return _processes(workers, warm_up)
    play(warm_up)
    return nullcontext(Crew(lambda batch: partial(play, batch), 1, 1, 0.1))


@contextmanager
def _processes(workers: int, warm_up: Batch) -> Iterator[Crew]:
    # loky starts fresh interpreters on every system. Unlike the standard library's `spawn`, it
    # does not import the main module again, so a script needs no `if __name__ == "__main__"`.
    import loky

    pool = loky.ProcessPoolExecutor(
        workers, timeout=IDLE_SECONDS, initializer=_serve, initargs=(os.getpid(),)
    )
    futures: set[Future[Any]] = set()

    def submit(batch: Batch) -> Callable[[], Played]:
        future: Future[Played] = pool.submit(play, batch)
        futures.add(future)
        future.add_done_callback(futures.discard)
        return future.result

    try:
        with _interrupts_held_back():
            pool.submit(os.getpid)
        ready: set[int] = set()
        while len(ready) < workers:
            ready.update(pool.map(_report_for_work, [warm_up] * workers))
        yield Crew(submit, workers, 3 * workers, 0.05)
    except BrokenExecutor as error:
        raise SimulationError("A worker process was killed, perhaps for lack of memory.") from error
    except KeyboardInterrupt:
        with _interrupts_held_back():
            pool.shutdown(kill_workers=True)
        raise
    finally:
        with _interrupts_held_back():
            for future in list(futures):
                future.cancel()
            pool.shutdown()


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A pool cannot take Ctrl-C while it starts or stops. New workers inherit the mask."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # whose start would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(parent: int) -> None:
    """In a new worker: leave Ctrl-C to the parent, and do not outlive it."""

    def follow() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=follow, daemon=True).start()


def _report_for_work(warm_up: Batch) -> int:
    play(warm_up)
    time.sleep(0.01)  # so that one quick worker does not answer for all
    return os.getpid()
