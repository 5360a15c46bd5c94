"""Odds and other slow figures, shared out among worker processes so that no table waits."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from counterplay import Library, StaleAnswerError
from counterplay.analysis.processes import Workers, reporting_deaths

T = TypeVar("T")
Job = Callable[..., T]
"""A module's function of a `SavedFight` and some arguments. All but the fight must pickle."""

WORKERS = 4
"""Whatever the cores: a short job should share one with a long job, not wait behind it."""
RESTART_AFTER = 2.0
"""Seconds after which work on a fight that has moved on is worth a new process."""
MOST_KEPT = 128
NICENESS = 5
"""Answers come before odds."""


class JobPool:
    def __init__(self, library: Library) -> None:
        self._workers = [Workers(niceness=NICENESS) for _ in range(WORKERS)]
        self._library = library
        self._closed = False
        # The last used is taken first, so the others are started only when there is need.
        self._idle = self._workers[::-1]
        self._vacancies = asyncio.Semaphore(WORKERS)
        self._long_vacancies = asyncio.Semaphore(WORKERS // 2)
        self._lanes: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._kept: dict[Hashable, asyncio.Task[Any]] = {}

    def start(self) -> None:
        """So that the first odds come as fast as the rest."""
        self._workers[0].submit(_warm_up, self._library.folder)

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.stop()

    async def run(self, job: Job[T], fight: str, *args: Hashable, long: bool = False) -> T:
        """What `job` returns or raises. All who ask the same of one revision share the work.

        A slow job starts over if the fight changes. A `long` one does not, and is among those
        that may take only half the workers.
        """
        revision = await self._revision(fight)
        key = (job, fight, revision, args)
        task = self._kept.get(key)
        if task is None or (task.done() and task.exception()):
            task = self._kept[key] = asyncio.create_task(self._run(job, fight, args, long))
            # Whoever asked may have gone by the time it fails.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
            if len(self._kept) > MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        result: T = await asyncio.shield(task)
        return result

    async def _run(self, job: Job[Any], fight: str, args: tuple[Hashable, ...], long: bool) -> Any:
        # A fight has one worker at a time for a kind of job, so it cannot crowd out the others.
        lane = self._lanes.setdefault((job, fight), asyncio.Lock())
        async with lane, self._long_vacancies if long else nullcontext(), self._vacancies:
            worker = self._idle.pop()
            try:
                while True:
                    revision = await self._revision(fight)
                    self._require_open()
                    folder = self._library.folder
                    work = asyncio.wrap_future(worker.submit(_on_fight, folder, fight, job, args))
                    if long or await self._ends_in_time(work, fight, revision):
                        return await self._result(work)
                    work.cancel()
                    worker.stop()
            finally:
                self._idle.append(worker)

    async def _result(self, work: "asyncio.Future[Any]") -> Any:
        try:
            with reporting_deaths():
                return await work
        finally:
            self._require_open()

    def _require_open(self) -> None:
        if self._closed:
            raise StaleAnswerError("The table is closing.")

    async def _ends_in_time(
        self, work: "asyncio.Future[Any]", fight: str, revision: int | None
    ) -> bool:
        while not (await asyncio.wait([work], timeout=RESTART_AFTER))[0]:
            if await self._revision(fight) != revision:
                return False
        return True

    async def _revision(self, fight: str) -> int | None:
        return await asyncio.to_thread(self._library.revision, fight)


_open_library = cache(Library)
"""A worker reads fights from the library by itself."""


def _warm_up(folder: Path) -> None:
    _open_library(folder)


def _on_fight(folder: Path, fight: str, job: Job[Any], args: tuple[Hashable, ...]) -> Any:
    return job(_open_library(folder).open(fight), *args)
