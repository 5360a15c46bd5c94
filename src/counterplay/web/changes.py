"""The one way in which a request changes a fight."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from counterplay import Event, SavedFight, StaleAnswerError, Table
from counterplay.web.hall import Hall
from counterplay.web.views import FightView, view_of

Text = Annotated[str, Field(max_length=1000)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Change(Body):
    revision: int = Field(description="The last that you saw. If it is outdated, nothing is done.")


async def change(
    hall: Hall, id: str, revision: int | None, make: Callable[[Table], list[Event]]
) -> FightView:
    """The view comes back only once the change is on disk."""

    def work(fight: SavedFight) -> FightView:
        with fight.changing() as table:
            before = fight.revision
            if revision not in (None, before):
                raise StaleAnswerError("The fight has moved on, so that was not done.")
            events = make(table)
        notes = [event.text for event in events if event.type == "changed"]
        return view_of(fight, since=before).model_copy(update={"notes": notes})

    return await hall.visit(id, work)
