"""The coach's advice in the terminal. It has its own process, so the odds never wait for it."""

from functools import lru_cache
from multiprocessing.pool import AsyncResult
from time import monotonic

from counterplay import Prompt, Table
from counterplay.cli.background import Process
from counterplay.play.coach import Advice, advise, can_advise

PLAYOUTS = 8192
SLICE = 0.6
"""Seconds of work between two drawings."""
PATIENCE = 20.0
"""Seconds after which advice is left as it stands."""
NICENESS = 10


class Counsel:
    def __init__(self, on: bool) -> None:
        self.on = on
        self.found: dict[str, Advice] = {}
        """By the id of the prompt or aside."""
        self._process = Process(NICENESS)
        self._job: AsyncResult[Advice | None] | None = None
        self._prompt_id, self._saved = "", b""
        self._started = self._deadline = 0.0
        self._waiting: list[str] = []

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def begin(self, table: Table, asides: list[Prompt]) -> None:
        """Take up the table's prompt, and those of its asides that are in view."""
        prompt = table.prompt
        if not self.on or prompt is None:
            self.close()
            return
        if prompt.id != self._prompt_id:
            self._forget()
            self._prompt_id, self._deadline = prompt.id, monotonic() + PATIENCE
        known = {*self._waiting, *self.found}
        if new := [p.id for p in (prompt, *asides) if can_advise(p) and p.id not in known]:
            self._waiting += new
            self._saved = self._saved or table.save()
            if self._job is None:
                self._go_on()

    def concerns(self, prompt_id: str) -> bool:
        return prompt_id in self.found or prompt_id in self._waiting

    def is_weighing(self, prompt_id: str) -> bool:
        return self.thinking and prompt_id in self._waiting

    def poll(self) -> bool:
        """Is there news? The prompts take turns."""
        if self._job is None or not self._job.ready():
            return False
        id, advice = self._waiting.pop(0), self._job.get()
        if advice is not None:
            self.found[id] = advice
            if not advice.settled and monotonic() < self._deadline:
                self._waiting.append(id)
        self._go_on()
        return True

    def close(self) -> None:
        self._process.close()
        self._job = None
        self._forget()

    def _forget(self) -> None:
        # A slice of a huge fight can take long, and the next prompt's advice would wait behind it.
        if self._job is not None and monotonic() > self._started + 3 * SLICE:
            self._process.close()
        self._job, self._prompt_id, self._saved = None, "", b""
        self._waiting, self.found = [], {}

    def _go_on(self) -> None:
        self._job = None
        if self._waiting:
            id, self._started = self._waiting[0], monotonic()
            self._job = self._process.start(_further, self._saved, id, self.found.get(id))
            self.on = self._job is not None


_resumed = lru_cache(1)(Table.resume)


def _further(saved: bytes, id: str, after: Advice | None) -> Advice | None:
    return advise(_resumed(saved), id, playouts=PLAYOUTS, seconds=SLICE, after=after)
