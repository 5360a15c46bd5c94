"""All that a seat is ever given. A field that is not named here does not reach it."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from counterplay.play.storage.arrangements import Disclosure

Point = tuple[float, float]


class _View(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SeatEvent(_View):
    type: str
    text: str
    who: str | None = None
    data: dict[str, Any] = Field(default={}, description="Some of the fields of its type.")


class SeatLog(_View):
    """Cut your copy of the log down to `start` events, then add these."""

    start: int
    events: list[SeatEvent]
    cursor: str = Field(description="Send it back as `since`, to get only what follows.")
    fresh: bool = Field(description="It does not follow on from a cursor: drop your copy.")


class SeatFighter(_View):
    """What the seat may not know of a foe is left empty, or 0."""

    name: str
    side: str
    player: bool
    mine: bool
    friend: bool
    status: str
    on_the_field: bool
    acting: bool
    weapon: str
    at: Point | None
    health: str = Field(description="In rough words.")
    conditions: list[str]
    gauges: dict[str, int] = {}
    maxima: dict[str, int] = {}
    kinds: dict[str, str] = {}
    reach: float = 0
    range: float = 0
    movement: float = 0
    tactic: str | None = None
    real_dice: bool = False
    orders: list[str] = []


class SeatFeature(_View):
    kind: Literal["cover", "circle", "wedge"]
    name: str
    at: Point
    to: Point | None
    size: float


class SeatOption(_View):
    id: str
    label: str
    detail: str
    cost: str
    refusal: str | None
    suggested: bool = Field(description="Only where players learn everything of their foes.")
    declines: bool
    minor: bool
    at: Point | None
    has_odds: bool


class SeatPrompt(_View):
    id: str = Field(description="It holds while others answer, and across a restart.")
    kind: Literal["choice", "text", "roll"]
    topic: str
    who: str
    title: str
    hint: str = ""
    pressing: bool = Field(description="Whether play waits for it.")
    advised: bool = Field(default=False, description="Whether the coach has advice on it.")
    dice: list[int] = []
    within: float | None = None
    options: list[SeatOption] = []


class SeatMissed(_View):
    id: str
    title: str
    requested: bool = Field(description="Whether the GM has been asked, and has yet to answer.")


class SeatFate(_View):
    fighter: str
    hit: float
    down: float
    mean_damage: float
    damage: dict[int, float]


class SeatFigures(SeatFate):
    others: list[SeatFate]
    chances: dict[str, float]


class SeatOdds(_View):
    fighter: str = Field(description="Whose fate it is.")
    words: str
    figures: SeatFigures | None = Field(description="Only where players learn everything.")


class SeatRule(_View):
    id: str
    name: str
    effect: str


class SeatRules(_View):
    reactions: list[SeatRule]
    luck: list[SeatRule]


class SeatView(_View):
    name: str
    ruleset: str
    game: str
    progress: str
    over: bool
    winner: str | None
    mapped: bool
    foes: Disclosure = Field(description="What the GM lets players learn of their foes.")
    advised: bool = Field(description="Whether the seat may ask the coach.")
    timeout: float | None = Field(description="Seconds after which standing orders decide.")
    hindsight: bool = Field(description="Whether it may reopen the `missed` without asking the GM.")
    sides: list[str]
    fighters: list[SeatFighter] = Field(
        description="In the order of play. If players learn nothing, the foes follow as listed."
    )
    features: list[SeatFeature]
    prompts: list[SeatPrompt] = Field(description="The seat's own, which play waits for.")
    asides: list[SeatPrompt] = Field(description="What it may do until play moves on.")
    missed: list[SeatMissed] = Field(description="Chances for luck that it can ask to go back to.")
    waiting: str = Field(description="Empty when the seat is asked, or the fight is over.")
    waiting_for: list[str] = Field(description="The friends who are being asked.")
    log: SeatLog
