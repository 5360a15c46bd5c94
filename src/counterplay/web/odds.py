"""The odds of a prompt, as jobs for the pool. Workers import this, so it is kept light."""

from typing import Any

from counterplay import SavedFight, StaleAnswerError
from counterplay.play.seats import Seat, SeatOdds


def odds_for_the_gm(fight: SavedFight, id: str) -> dict[str, Any]:
    table = fight.table
    asked = [each for each in (table.prompt, *table.prompts) if each is not None]
    prompt = next((each for now in asked for each in (now, *now.asides) if each.id == id), None)
    if prompt is None:
        raise StaleAnswerError("That prompt is no longer open.")
    return {option.id: option.odds for option in prompt.options if option.has_odds}


def odds_for_a_seat(fight: SavedFight, fighters: tuple[str, ...], id: str) -> dict[str, SeatOdds]:
    return Seat(fight.table, fighters).odds(id)
