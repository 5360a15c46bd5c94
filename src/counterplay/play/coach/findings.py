"""The review of a fight: a side's chance to win over time, and what moved it most."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from counterplay.analysis.reports.layout import Report
from counterplay.analysis.simulation.intervals import Estimate
from counterplay.formats.json_data import json_data, json_object
from counterplay.play.coach.moments import Kind


@json_object
class Stage(NamedTuple):
    """The chance after something happened. `time` is the round, and how far into it."""

    time: float
    text: str
    win: Estimate


@json_object
class Swing(NamedTuple):
    """What some rolls or a ruling did, or a decision against the other option that `text` names."""

    mark: str
    """Its label on the chart."""
    kind: Kind
    time: float
    who: str | None
    text: str
    rolls: tuple[str, ...]
    before: float
    after: float
    change: Estimate
    chances: str
    """`before` and `after` as they are shown: `41% → 77%`."""


@dataclass(frozen=True)
class Review:
    """Chances are those of `side`. `rolls` and `decisions` begin with the largest."""

    name: str
    game: str
    round_name: str
    sides: tuple[str, ...]
    side: str
    progress: str
    """How the fight ended, or where it stands."""
    playouts: int
    course: tuple[Stage, ...]
    rolls: tuple[Swing, ...]
    decisions: tuple[Swing, ...]
    tactics: tuple[str, ...]
    stopped: bool = False

    def to_json(self) -> dict[str, Any]:
        return json_data(self)

    def report(self) -> Report:
        from counterplay.play.coach.reporting import of_review

        return of_review(self)
