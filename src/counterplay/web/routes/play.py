"""Answering prompts, and taking answers back."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field

from counterplay import Event, Forecast, Prompt, Table
from counterplay.web.changes import Body, Change, Text, change
from counterplay.web.hall import TheHall
from counterplay.web.odds import odds_for_the_gm
from counterplay.web.views import FightView

router = APIRouter(prefix="/fights/{id}", tags=["Playing"])


class Answer(Body):
    to: Text = Field(description="The id of the prompt, or of one of its asides.")
    answer: Text = Field(description="An option's id or label, real dice, or free text.")
    revision: int | None = None


class Deciding(Body):
    prompt: Text
    revision: int | None = None


class Move(Change):
    who: Text
    x: float
    y: float


class Rolls(Change):
    typed: dict[str, Text] = Field(description="The real dice for each roll, by its title.")


class Reopening(Change):
    aside: Text


@router.post("/answers")
async def answer(hall: TheHall, id: str, body: Answer) -> FightView:
    """A prompt can be answered once: a repeated or late answer gets 409."""

    def give(table: Table) -> list[Event]:
        return table.answer(body.answer, to=body.to or "nothing")

    return await change(hall, id, body.revision, give)


@router.post("/decide")
async def decide(hall: TheHall, id: str, body: Deciding) -> FightView:
    """Answer as a timeout would: by standing orders, else as suggested, or with generated dice."""
    return await change(hall, id, body.revision, lambda table: table.decide(body.prompt))


@router.get("/odds", response_model=dict[str, Forecast])
async def get_odds(hall: TheHall, id: str, prompt: Annotated[str, Query(max_length=100)]) -> Any:
    """The exact odds of each option of a prompt or an aside. It can be answered meanwhile."""
    return await hall.jobs.run(odds_for_the_gm, id, prompt)


@router.post("/moves")
async def move(hall: TheHall, id: str, body: Move) -> FightView:
    """Give all the answers by which a fighter moves to a point on the map."""
    return await change(hall, id, body.revision, lambda table: table.move(body.who, body.x, body.y))


@router.get("/rolls")
async def list_rolls(hall: TheHall, id: str) -> list[Prompt]:
    """The real dice that come one after another before anybody acts: surprise, initiative."""
    rolls = await hall.visit(id, lambda fight: fight.table.rolls_ahead())
    return list(rolls)


@router.post("/rolls")
async def enter_rolls(hall: TheHall, id: str, body: Rolls) -> FightView:
    """Answer several of those at once. Play stops at the first roll that is not among them."""
    return await change(hall, id, body.revision, lambda table: table.enter_rolls(body.typed))


@router.post("/reopen")
async def reopen(hall: TheHall, id: str, body: Reopening) -> FightView:
    """Go back to an aside, open or missed, and ask it as the prompt."""
    return await change(hall, id, body.revision, lambda table: table.reopen(body.aside))


@router.post("/undo")
async def undo(hall: TheHall, id: str, body: Change) -> FightView:
    return await change(hall, id, body.revision, Table.undo)


@router.post("/redo")
async def redo(hall: TheHall, id: str, body: Change) -> FightView:
    return await change(hall, id, body.revision, Table.redo)
