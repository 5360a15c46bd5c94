"""Looking at a fight, and following it as it changes."""

from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query
from fastapi.responses import StreamingResponse
from pydantic import Field

from counterplay import CounterplayError, SavedFight
from counterplay.play.views import LogView, View
from counterplay.web.clock import seconds_left
from counterplay.web.hall import Hall, TheHall
from counterplay.web.streams import BEAT, EventStream, Pulse, message, stream_of
from counterplay.web.views import FightView, LogIndex, log_of, view_of

router = APIRouter(prefix="/fights/{id}", tags=["Watching"])

GM = "gm"
MOST = 2**62


class Presence(View):
    id: str = Field(description="That of its link.")
    fighters: list[str]
    connected: bool


class Attendance(View):
    seats: list[Presence]
    seconds_left: dict[str, float] = Field(description="By fighter, until standing orders decide.")


@router.get("")
async def get_fight(
    hall: TheHall, id: str, since: Annotated[int | None, Query(ge=0, le=MOST)] = None
) -> FightView:
    """The fight as it stands, with the end of its log, or the log's changes `since` a revision."""
    return await hall.visit(id, lambda fight: view_of(fight, since))


@router.get("/log")
async def get_log(hall: TheHall, id: str, start: LogIndex, stop: LogIndex) -> LogView:
    return await hall.visit(id, lambda fight: log_of(fight, start, stop))


@router.get(
    "/stream",
    response_class=EventStream,
    responses=stream_of(fight=FightView, attendance=Attendance),
)
async def stream_fight(
    hall: TheHall, id: str, last_event_id: Annotated[int | None, Header(ge=0, le=MOST)] = None
) -> StreamingResponse:
    """A `fight` now and after each change, and the `attendance` whenever that differs.

    A fight's id is its revision. Send the last one back to get only what the log has gained since.
    """
    follower = _Follower(hall, id, last_event_id)
    return EventStream(follower.messages(await follower.room.visit(follower.news)))


class _Follower:
    def __init__(self, hall: Hall, id: str, since: int | None) -> None:
        self.hall = hall
        self.room = hall.room(id)
        self.since = since
        self.revision: int | None = None
        self.attendance: object = None

    async def messages(self, first: str) -> AsyncGenerator[str, None]:
        pulse = Pulse()
        with self.room.attended_by(GM), suppress(CounterplayError):
            yield first
            while not self.hall.closing:
                news = self.room.news
                # Even with nothing to say, so that a stream whose key is revoked ends at once.
                yield await self.room.visit(self.news)
                if await pulse.beats_before(news):
                    yield BEAT

    def news(self, fight: SavedFight) -> str:
        """Who is there comes first, as it decides which prompt the GM is shown."""
        text, deadlines = "", self.room.clock.deadlines(fight.table)
        seats = [
            Presence(
                id=each.id, fighters=list(each.fighters), connected=each.id in self.room.present
            )
            for each in self.hall.library.links.of(fight.id)
        ]
        if (seats, deadlines) != self.attendance:
            self.attendance = (seats, deadlines)
            now = Attendance(seats=seats, seconds_left=seconds_left(deadlines))
            text += message("attendance", now.model_dump_json())
        if fight.revision != self.revision:
            text += message("fight", view_of(fight, self.since).model_dump_json(), fight.revision)
            self.since = self.revision = fight.revision
        return text
