"""Free movement, which sets nothing off."""

from typing import Any

from counterplay.kit import (
    COSTLESS,
    Action,
    Move,
    Step,
    approach,
    distance,
    folded,
    in_meters,
    near,
)
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter


class SetsMove(Move[SetsFight, SetsFighter]):
    def __init__(self) -> None:
        super().__init__(COSTLESS)

    def allowance(self, fight: SetsFight, who: SetsFighter) -> float:
        return fight.movement_left(who)


class GoBack(Action[SetsFight, SetsFighter]):
    """A move toward a dropped weapon. Tactics pick theirs up before leaving it, if at all."""

    def __init__(self, move: Move[Any, Any], weapon: int, name: str) -> None:
        super().__init__(f"fetch:{folded(name)}", f"Go back for {name}", COSTLESS)
        self.move = move
        self.weapon = weapon

    def shown(self, fight: SetsFight, who: SetsFighter) -> bool:
        return out_of_reach(who, self.weapon) is not None

    def refusal(self, fight: SetsFight, who: SetsFighter) -> str | None:
        return self.move.refusal(fight, who)

    def detail(self, fight: SetsFight, who: SetsFighter) -> str:
        return out_of_reach(who, self.weapon) or ""

    def perform(self, fight: SetsFight, who: SetsFighter) -> Step | None:
        spot = who.where_is(self.weapon) or who.at
        goal = approach(who.at, spot, fight.movement_left(who), short=who.reach())
        return self.move.go(fight, who, goal)


def out_of_reach(who: SetsFighter, weapon: int) -> str | None:
    spot = who.where_is(weapon)
    if spot is None or near(who.at, spot, who.reach()):
        return None
    return f"it lies {in_meters(distance(who.at, spot))} away"
