"""What is known of a solved duel."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Plan:
    """What a fighter should do on one kind of occasion: the first of the `rules` that is possible.

    `at_stake` is about how much chance to win is lost by always declining, and `shortfall` how
    much by following these rules instead of playing perfectly.
    """

    fighter: str
    occasion: str
    rules: tuple[str, ...]
    at_stake: float
    shortfall: float


@dataclass(frozen=True)
class Solution:
    """`draw` is the chance that both fall, or that the fight never ends."""

    win: dict[str, float]
    draw: float
    playing: dict[str, str]
    """How each side was taken to play, in words."""
    best: tuple[str, ...]
    """The sides that reacted perfectly, whose play the `plans` sum up."""
    plans: tuple[Plan, ...]
    states: int
    seconds: float = field(compare=False)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
