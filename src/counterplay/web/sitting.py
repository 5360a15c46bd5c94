"""The one way in which a seat's link reaches a fight: through the Python API's `Seat`."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field

from counterplay import SavedFight, StaleAnswerError
from counterplay.play import Link
from counterplay.play.seats import Seat, SeatView
from counterplay.web.clock import Deadlines, seconds_left
from counterplay.web.hall import Hall, TheHall

T = TypeVar("T")

_BEARER = HTTPBearer(
    auto_error=False, scheme_name="Seat", description="The `key` in a seat's link."
)


class SentView(SeatView):
    """All that a seat is sent of a fight."""

    seat: str = Field(description="The name that the GM gave the seat.")
    seconds_left: dict[str, float] = Field(description="By fighter, until standing orders decide.")


async def _link(
    hall: TheHall, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Link:
    link = given and await find(hall, given.credentials)
    if not link:
        message = "This link is not, or no longer, a seat at the table. Ask the GM for a new one."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
    return link


TheLink = Annotated[Link, Depends(_link)]


async def find(hall: Hall, secret: str) -> Link | None:
    return await asyncio.to_thread(hall.library.links.find, secret)


async def sit(hall: Hall, link: Link, work: Callable[[SavedFight, Seat], T]) -> T:
    def checked(fight: SavedFight) -> T:
        # Again, since it may have been revoked while this waited its turn.
        if hall.library.links.find(link.secret) != link:
            raise StaleAnswerError("This seat has just left the fight.")
        return work(fight, Seat(fight.table, link.fighters))

    return await hall.visit(link.fight, checked)


def clocks_for(view: SeatView, deadlines: Deadlines) -> Deadlines:
    """Of those whom the seat knows to be asked."""
    asked = {prompt.who for prompt in view.prompts} | set(view.waiting_for)
    return {who: due for who, due in deadlines.items() if who in asked}


def sent_view(link: Link, view: SeatView, deadlines: Deadlines) -> SentView:
    left = seconds_left(clocks_for(view, deadlines))
    return SentView(**dict(view), seat=link.name, seconds_left=left)
