"""Advice at a prompt, and the review of a fight."""

import json
from collections.abc import AsyncGenerator, Awaitable, Callable
from time import monotonic
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from pydantic import StringConstraints

from counterplay import CounterplayError
from counterplay.play.coach import Advice
from counterplay.web.coaching import advice_for_the_gm, review_of
from counterplay.web.hall import TheHall
from counterplay.web.streams import EventStream, message

router = APIRouter(prefix="/fights/{id}", tags=["Coach"])

PATIENCE = 20.0
"""Seconds after which advice is left as it stands."""

Prompts = Annotated[list[Annotated[str, StringConstraints(max_length=100)]], Query(max_length=12)]
Adviser = Callable[[str, Advice | None], Awaitable[Advice | None]]
"""Takes a prompt's advice a little further."""


@router.get("/advice", response_class=EventStream)
async def stream_advice(hall: TheHall, id: str, prompt: Prompts) -> StreamingResponse:
    """Server-sent events: `advice` on each prompt or aside that is named, again as it sharpens.

    The stream ends when all is settled, or after 20 seconds. Hanging up stops the work.
    """

    def further(prompt: str, after: Advice | None) -> Awaitable[Advice | None]:
        return hall.jobs.run(advice_for_the_gm, id, prompt, after, long=True)

    return await advice_stream(further, prompt)


@router.get("/review")
async def get_review(
    hall: TheHall,
    id: str,
    side: Annotated[str | None, Query(max_length=200)] = None,
    seconds: Annotated[float, Query(gt=0, le=60)] = 10,
) -> dict[str, Any]:
    """What `counterplay review --json` prints, with its sentences and its page as `html`."""
    found: dict[str, Any] = await hall.jobs.run(review_of, id, side, seconds, long=True)
    return found


async def advice_stream(further: Adviser, prompts: list[str]) -> StreamingResponse:
    # The first is asked for here, so that a refusal can have its status.
    return EventStream(_sharpen(further, prompts, await further(prompts[0], None)))


async def _sharpen(
    further: Adviser, prompts: list[str], first: Advice | None
) -> AsyncGenerator[str, None]:
    """The prompts take turns."""
    deadline = monotonic() + PATIENCE
    waiting: dict[str, Advice | None] = dict.fromkeys(prompts)
    prompt, found = prompts[0], first
    while True:
        del waiting[prompt]
        if found is not None:
            yield message("advice", json.dumps({**found.to_json(), "prompt": prompt}))
            if not found.settled and monotonic() < deadline:
                waiting[prompt] = found
        if not waiting:
            return
        prompt = next(iter(waiting))
        try:
            found = await further(prompt, waiting[prompt])
        except CounterplayError:  # It has been answered.
            found = None
