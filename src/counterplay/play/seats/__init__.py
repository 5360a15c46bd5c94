"""What a player, a bot or a shared screen gets of a fight. All secrets are kept here."""

from counterplay.play.seats.schema import event_schema
from counterplay.play.seats.seat import NotYoursError, Seat
from counterplay.play.seats.views import (
    SeatEvent,
    SeatFighter,
    SeatLog,
    SeatOdds,
    SeatOption,
    SeatPrompt,
    SeatRules,
    SeatView,
)

__all__ = [
    "NotYoursError",
    "Seat",
    "SeatEvent",
    "SeatFighter",
    "SeatLog",
    "SeatOdds",
    "SeatOption",
    "SeatPrompt",
    "SeatRules",
    "SeatView",
    "event_schema",
]
