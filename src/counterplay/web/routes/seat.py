"""Playing from a seat. The link says which fight and which fighters, so no route names them."""

from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from counterplay import CounterplayError, SavedFight, StaleAnswerError
from counterplay.play import Link
from counterplay.play.coach import Advice
from counterplay.play.seats import Seat, SeatLog, SeatOdds, SeatRules
from counterplay.web.changes import Body, Text
from counterplay.web.coaching import advice_for_a_seat
from counterplay.web.downloads import download
from counterplay.web.hall import Hall, TheHall
from counterplay.web.odds import odds_for_a_seat
from counterplay.web.routes.coach import Prompts, advice_stream
from counterplay.web.sitting import SentView, TheLink, clocks_for, find, sent_view, sit
from counterplay.web.streams import BEAT, EventStream, Pulse, message, stream_of
from counterplay.web.views import LogIndex

router = APIRouter(prefix="/seat", tags=["A seat"])

Since = Annotated[
    str | None,
    Header(
        alias="Last-Event-ID",
        max_length=200,
        description="The last `log.cursor` that you saw, to get only what the log has gained.",
    ),
]


class SeatAnswer(Body):
    to: Text = Field(description="The id of one of the seat's prompts or asides.")
    answer: Text = Field(description="An option's id or label, real dice, or free text.")


class SeatMove(Body):
    who: Text
    x: float
    y: float


class SeatReopening(Body):
    aside: Text


class SeatOrders(Body):
    who: Text
    orders: list[Text] = Field(max_length=50, description="Sentences. None lifts the orders.")


class SeatDice(Body):
    who: Text
    real: bool


@router.get("")
async def seat_look(hall: TheHall, link: TheLink, since: Since = None) -> SentView:
    """The fight as this seat may see it."""
    return await _act(hall, link, since, lambda seat: None)


@router.get("/stream", response_class=EventStream, responses=stream_of(view=SentView))
async def seat_stream(hall: TheHall, link: TheLink, since: Since = None) -> StreamingResponse:
    """A `view` at once, and again whenever something that the seat may see has changed.

    It goes along when the link follows the party, and ends when the link is revoked.
    """
    return EventStream(_Follower(hall, link, since).messages())


@router.get("/log")
async def seat_log(hall: TheHall, link: TheLink, start: LogIndex, stop: LogIndex) -> SeatLog:
    return await sit(hall, link, lambda fight, seat: seat.log(start, stop))


@router.get("/odds")
async def seat_odds(
    hall: TheHall, link: TheLink, prompt: Annotated[str, Query(max_length=100)]
) -> dict[str, SeatOdds]:
    """For each option of a prompt or an aside, as exact as the GM allows."""
    return dict(await hall.jobs.run(odds_for_a_seat, link.fight, link.fighters, prompt))


@router.get("/advice", response_class=EventStream)
async def seat_advice(hall: TheHall, link: TheLink, prompt: Prompts) -> StreamingResponse:
    """Server-sent events: `advice` on those of the seat's prompts that are `advised`."""

    async def further(prompt: str, after: Advice | None) -> Advice | None:
        asked = (link.fight, link.fighters, prompt, after)
        found: Advice | None = await hall.jobs.run(advice_for_a_seat, *asked, long=True)
        return found if await find(hall, link.secret) == link else None

    return await advice_stream(further, prompt)


@router.get("/rules")
async def seat_rules(hall: TheHall, link: TheLink) -> SeatRules:
    """What the reactions and uses of luck do, with the house rules that the seat may know."""
    return await sit(hall, link, lambda fight, seat: seat.rules())


@router.get("/recap")
async def seat_recap(hall: TheHall, link: TheLink, dice: bool = False) -> Response:
    """What the seat has seen happen, in Markdown."""
    text, name = await sit(
        hall, link, lambda fight, seat: (seat.recap(dice=dice), seat.view().name)
    )
    return download(text, name, ".md", "text/markdown")


@router.post("/answers")
async def seat_answer(
    hall: TheHall, link: TheLink, body: SeatAnswer, since: Since = None
) -> SentView:
    """A prompt can be answered once. One that is closed, or is not the seat's, gets 409."""
    return await _act(hall, link, since, lambda seat: seat.answer(body.answer, to=body.to or "?"))


@router.post("/moves")
async def seat_move(hall: TheHall, link: TheLink, body: SeatMove, since: Since = None) -> SentView:
    """Give all the answers by which a fighter moves to a point on the map."""
    return await _act(hall, link, since, lambda seat: seat.move(body.who, body.x, body.y))


@router.post("/requests")
async def seat_request(
    hall: TheHall, link: TheLink, body: SeatReopening, since: Since = None
) -> SentView:
    """Ask the GM to go back to one of the view's `missed`."""
    return await _act(hall, link, since, lambda seat: seat.request(body.aside))


@router.post("/reopen")
async def seat_reopen(
    hall: TheHall, link: TheLink, body: SeatReopening, since: Since = None
) -> SentView:
    """Go back to one of the view's `missed`, and be asked it. Without `hindsight`, 403."""
    return await _act(hall, link, since, lambda seat: seat.reopen(body.aside))


@router.post("/orders")
async def seat_orders(
    hall: TheHall, link: TheLink, body: SeatOrders, since: Since = None
) -> SentView:
    return await _act(hall, link, since, lambda seat: seat.set_orders(body.who, body.orders))


@router.post("/dice")
async def seat_dice(hall: TheHall, link: TheLink, body: SeatDice, since: Since = None) -> SentView:
    """Switch between real and generated dice."""
    return await _act(hall, link, since, lambda seat: seat.use_real_dice(body.who, body.real))


async def _act(
    hall: Hall, link: Link, since: str | None, act: Callable[[Seat], object]
) -> SentView:
    """The view comes back only once the change is on disk."""
    clock = hall.room(link.fight).clock

    def work(fight: SavedFight, seat: Seat) -> SentView:
        with fight.changing():
            act(seat)
        return sent_view(link, seat.view(since), clock.deadlines(fight.table))

    return await sit(hall, link, work)


class _Follower:
    def __init__(self, hall: Hall, link: Link, cursor: str | None) -> None:
        self.hall = hall
        self.link = link
        self.room = hall.room(link.fight)
        self.cursor = cursor
        self.looked_at: object = None
        self.sent: object = None

    async def messages(self) -> AsyncGenerator[str, None]:
        pulse = Pulse()
        with suppress(CounterplayError):
            while not self.hall.closing:
                with self.room.attended_by(self.link.id), suppress(StaleAnswerError):
                    while not self.hall.closing:
                        news = self.room.news
                        if text := await sit(self.hall, self.link, self._message):
                            yield text
                        if await pulse.beats_before(news):
                            yield BEAT
                if (link := await find(self.hall, self.link.secret)) is None:
                    return
                self.link, self.room = link, self.hall.room(link.fight)

    def _message(self, fight: SavedFight, seat: Seat) -> str | None:
        deadlines = self.room.clock.deadlines(fight.table)
        if self.looked_at == (now := (fight.id, fight.revision, deadlines)):
            return None
        view = seat.view(self.cursor)
        self.looked_at, self.cursor = now, view.log.cursor
        seen = (dict(view, log=view.log.cursor), clocks_for(view, deadlines))
        if seen == self.sent:
            return None
        self.sent = seen
        return message("view", sent_view(self.link, view, deadlines).model_dump_json(), self.cursor)
