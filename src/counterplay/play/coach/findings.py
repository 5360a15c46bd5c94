"""The review of a fight: a side's chance to win over time, and what moved it most."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from counterplay.analysis.reports.layout import Report
from counterplay.analysis.simulation.intervals import Estimate
from counterplay.play.coach.moments import Kind


class Stage(NamedTuple):
    """The chance after something happened. `time` is the round, and how far into it."""

    time: float
    text: str
    win: Estimate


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
        return {
            "name": self.name,
            "round_name": self.round_name,
            "sides": list(self.sides),
            "side": self.side,
            "progress": self.progress,
            "playouts": self.playouts,
            "stopped": self.stopped,
            "course": [{**each._asdict(), "win": each.win._asdict()} for each in self.course],
            "rolls": _listed(self.rolls),
            "decisions": _listed(self.decisions),
        }

    def report(self) -> Report:
        from counterplay.play.coach.reporting import of_review

        return of_review(self)


def _listed(swings: Sequence[Swing]) -> list[dict[str, Any]]:
    return [
        {**each._asdict(), "rolls": list(each.rolls), "change": each.change._asdict()}
        for each in swings
    ]
