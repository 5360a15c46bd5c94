"""Actions in a player's own words, so that a decker or a talker has a turn too."""

from collections.abc import Callable
from typing import Any

from counterplay.engine.common_events import IMPROVISES
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Option, OptionalNumber, Pick, Text
from counterplay.engine.steps import Step
from counterplay.engine.turns.actions import COSTLESS, Action
from counterplay.words import folded


class FreeRoll:
    """How a game rolls for something that its combat rules do not cover.

    `meaning` says what the number is, `most` is its limit, and `make` rolls and tells the result.
    """

    def __init__(self, meaning: str, most: int, make: Callable[[Any, Any, int], None]) -> None:
        self.meaning = meaning
        self.most = most
        self.make = make


class Custom(Action[Any, Any]):
    """An action from a fighter's sheet."""

    def __init__(self, name: str, points: int, rating: int | None, free_roll: FreeRoll) -> None:
        super().__init__(f"do:{folded(name)}", name, points)
        self.rating = rating
        self.can_wait = True
        self.free_roll = free_roll

    def detail(self, fight: Fight[Any], who: Fighter) -> str:
        return "" if self.rating is None else f"{self.free_roll.meaning} {self.rating}"

    def perform(self, fight: Fight[Any], who: Fighter) -> Step | None:
        fight.report(IMPROVISES, who, self.label, fight.action_price(self.points), self.id)
        if self.rating is not None:
            self.free_roll.make(fight, who, self.rating)
        return None


class Improvise(Action[Any, Any]):
    """Asks what the fighter does, what it costs, and what to roll."""

    def __init__(self, free_roll: FreeRoll) -> None:
        super().__init__("improvise", "Something else", COSTLESS, weight=0.3)
        self.free_roll = free_roll

    def refusal(self, fight: Fight[Any], who: Fighter) -> str | None:
        return None if _prices(fight, who) else "no action left"

    def perform(self, fight: Fight[Any], who: Fighter) -> Step | None:
        name = fight.ask(Text(who, "deed", f"Describe what {who.name} does.", "Something else"))
        points = fight.ask(Pick(who, "deed-cost", "What does it cost?", _prices(fight, who)))
        title = f"To roll for it, type the {self.free_roll.meaning}. For no roll, type nothing."
        rating = fight.ask(OptionalNumber(who, "deed-roll", title, self.free_roll.most))
        fight.spend(who, points)
        return Custom(name, points, int(rating) if rating else None, self.free_roll).perform(
            fight, who
        )


def _prices(fight: Fight[Any], who: Fighter) -> list[Option[int]]:
    return [
        Option(str(points), fight.action_price(points), points)
        for points in [*range(1, who.ap + 1), 0]
        if fight.cannot_spend(who, points) is None
    ]
