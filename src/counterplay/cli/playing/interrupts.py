"""The signals that end `play`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

STOP_SIGNALS = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """Turn a kill or a hang-up into an exit, which restores the terminal and ends our processes."""
    fatal = [each for each in STOP_SIGNALS if signal.getsignal(each) is signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


class DeferredCtrlC:
    """Holds back a Ctrl-C between two prompts until `deliver`, where saving can be offered.

    A second Ctrl-C is raised at once, in case play is stuck.
    """

    def __init__(self, held: bool) -> None:
        self._held = held
        self._waiting = False

    def __enter__(self) -> Self:
        if self._held:
            self._usual = signal.signal(signal.SIGINT, self._hold)
        return self

    def __exit__(self, *error: object) -> None:
        if self._held:
            signal.signal(signal.SIGINT, self._usual)

    def deliver(self) -> None:
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt

    def _hold(self, *signalled: object) -> None:
        self.deliver()
        self._waiting = True
