"""All that the server says of a fight in play. A field that is not named here is not sent."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from counterplay import SavedFight
from counterplay.play.storage.arrangements import Disclosure

LOG_PAGE = 200
Place = Annotated[int, Field(ge=0)]
Point = tuple[float, float]


class View(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class EventView(View):
    type: str
    text: str
    who: str | None
    data: dict[str, Any]


class LogView(View):
    """Cut your copy of the log down to `start` events, then add these."""

    start: int
    events: list[EventView]


class FighterView(View):
    name: str
    side: str
    player: bool
    status: str
    on_the_field: bool
    acting: bool
    weapon: str
    gauges: dict[str, int]
    maxima: dict[str, int]
    kinds: dict[str, str]
    conditions: list[str]
    tactic: str | None
    real_dice: bool
    orders: list[str]
    at: Point | None
    reach: float
    range: float
    movement: float
    hidden: bool = Field(description="From the players.")


class FeatureView(View):
    kind: Literal["cover", "circle", "wedge"]
    name: str
    at: Point
    to: Point | None
    size: float


class OptionView(View):
    id: str
    label: str
    detail: str
    cost: str
    refusal: str | None
    suggested: bool
    declines: bool
    minor: bool
    at: Point | None
    has_odds: bool = Field(description="Odds take time, so they have a route of their own.")


class MissedView(View):
    id: str
    title: str


class PromptView(View):
    id: str
    kind: Literal["choice", "text", "roll", "go-on"]
    topic: str
    who: str | None
    title: str
    hint: str
    pressing: bool
    dice: list[int]
    within: float | None
    options: list[OptionView]
    asides: list["PromptView"]
    missed: list[MissedView]


class RequestView(View):
    id: str
    who: str
    title: str


class FateView(View):
    fighter: str
    hit: float
    down: float
    mean_damage: float
    damage: dict[int, float]


class OddsView(FateView):
    others: list[FateView]
    chances: dict[str, float]


class FightView(View):
    id: str
    revision: int
    name: str
    ruleset: str
    game: str
    progress: str
    over: bool
    winner: str | None
    restarted: bool = Field(description="A corrected rule has changed the action in progress.")
    mapped: bool
    can_undo: bool
    can_redo: bool
    sides: list[str]
    fighters: list[FighterView] = Field(description="In the order of play.")
    features: list[FeatureView]
    prompt: PromptView | None = Field(description="Null when the fight is over.")
    prompts: list[PromptView] = Field(description="All that are open together, in rule order.")
    foes: Disclosure = Field(description="What players learn.")
    timeout: float | None
    hindsight: bool = Field(description="Whether players may go back to luck without asking.")
    requests: list[RequestView] = Field(description="Players' requests to go back to luck.")
    log: LogView
    notes: list[str] = Field(default=[], description="What a revised decision has changed.")


def view_of(fight: SavedFight, since: int | None = None) -> FightView:
    """With the log's changes `since` a revision, or else with its last page."""
    table, encounter = fight.table, fight.table.encounter
    known = since is not None and since <= fight.revision
    start = fight.log_changed_from(since or 0) if known else max(0, len(table.log) - LOG_PAGE)
    return FightView.model_validate(
        {
            "id": fight.id,
            "revision": fight.revision,
            "name": encounter.name,
            "ruleset": encounter.ruleset.id,
            "game": encounter.ruleset.name,
            "progress": table.progress,
            "over": table.over,
            "winner": table.winner,
            "restarted": table.restarted,
            "mapped": encounter.mapped,
            "can_undo": table.can_undo,
            "can_redo": table.can_redo,
            "sides": list(dict.fromkeys(each.sheet.side for each in encounter.entrants)),
            "fighters": table.fighters,
            "features": table.features,
            "prompt": table.prompt,
            "prompts": table.prompts,
            "foes": table.screen.foes,
            "timeout": table.screen.timeout,
            "hindsight": table.screen.hindsight,
            "requests": table.screen.requests,
            "log": log_of(fight, start),
        }
    )


def log_of(fight: SavedFight, start: int, stop: int | None = None) -> LogView:
    return LogView.model_validate({"start": start, "events": fight.table.log[start:stop]})
