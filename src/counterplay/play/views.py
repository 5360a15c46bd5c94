"""What the GM's view of a fight and a seat's have in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from counterplay.play.features import Feature
from counterplay.play.sharing import Disclosure


class View(BaseModel):
    """Data that is sent to a client."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        from_attributes=True,
        json_schema_serialization_defaults_required=True,
    )


class EventView(View):
    type: str
    text: str
    who: str | None = None
    data: dict[str, Any] = Field(default={}, description="The fields of its type.")


class LogView(View):
    """Cut your copy of the log down to `start` events, then add these."""

    start: int
    events: list[EventView]


class TableView(View):
    """Each kind of view fills these in for itself, so a field may not have a default."""

    name: str
    ruleset: str
    game: str
    progress: str
    over: bool
    winner: str | None
    mapped: bool
    foes: Disclosure = Field(description="What the GM lets players learn of their foes.")
    timeout: float | None = Field(description="Seconds after which standing orders decide.")
    hindsight: bool = Field(description="Whether players may go back to luck without asking.")
    sides: list[str]
    features: list[Feature]
