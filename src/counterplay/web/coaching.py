"""Advice and the review, as jobs for the pool. Workers import this, so it is kept light."""

from typing import Any

from counterplay import SavedFight
from counterplay.play import coach
from counterplay.play.coach import Advice
from counterplay.play.seats import Seat

PLAYOUTS = 8192
FIRST_SLICE, SLICE = 0.4, 1.0
"""Seconds of work between two messages."""


def advice_for_the_gm(fight: SavedFight, prompt: str, after: Advice | None) -> Advice | None:
    seconds = FIRST_SLICE if after is None else SLICE
    return coach.advise(fight.table, prompt, playouts=PLAYOUTS, seconds=seconds, after=after)


def advice_for_a_seat(
    fight: SavedFight, fighters: tuple[str, ...], prompt: str, after: Advice | None
) -> Advice | None:
    seconds = FIRST_SLICE if after is None else SLICE
    seat = Seat(fight.table, fighters)
    return seat.advice(prompt, playouts=PLAYOUTS, seconds=seconds, after=after)


def review_of(fight: SavedFight, side: str | None, seconds: float) -> dict[str, Any]:
    review = coach.review(fight.table, side=side, seconds=seconds)
    report = review.report()
    told = {"verdict": report.verdict, "facts": report.facts, "warnings": report.warnings}
    return {**review.to_json(), **told, "assumptions": report.assumptions, "html": report.to_html()}
