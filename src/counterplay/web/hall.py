"""The fights that the server has open."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, TypeVar
from weakref import WeakValueDictionary

from fastapi import Depends, Request

from counterplay import CounterplayError, Library, SavedFight
from counterplay.web.jobs import JobPool
from counterplay.web.room import Room

T = TypeVar("T")

MOST_IDLE = 32
LOOK_EVERY = 0.5
"""Seconds between looks at the disk, where the terminal may have played on."""


class Hall:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.jobs = JobPool(library)
        self.closing = False
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        # A room stays open while somebody is in it, or while it is among the last asked for.
        self.room = lru_cache(MOST_IDLE)(self._room)

    async def visit(self, id: str, work: Callable[[SavedFight], T]) -> T:
        return await self.room(id).visit(work)

    async def keep_watch(self) -> None:
        """Wake the followers of fights that another program has changed or deleted."""
        while True:
            await asyncio.sleep(LOOK_EVERY)
            followed = [room for room in self._rooms.values() if room.present]
            with suppress(CounterplayError):  # A disk that fails is reported to whoever plays.
                for room in await asyncio.to_thread(self._outdated, followed):
                    room.wake()

    def close(self) -> None:
        """End every stream, which would otherwise keep the server from stopping."""
        self.closing = True
        self.jobs.close()
        self.wake()

    def wake(self) -> None:
        for room in list(self._rooms.values()):
            room.wake()

    def _room(self, id: str) -> Room:
        return self._rooms.get(id) or self._rooms.setdefault(id, Room(self.library, id))

    def _outdated(self, rooms: list[Room]) -> list[Room]:
        return [room for room in rooms if self.library.revision(room.id) != room.revision]


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]
