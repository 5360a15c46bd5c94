"""The choices that the turn order puts to a fighter: what to do, and whether to do it now."""

from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from counterplay.engine.fight import NOBODY, Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Option, Question
from counterplay.engine.steps import Step
from counterplay.engine.turns.actions import COSTLESS, Action, Strike

if TYPE_CHECKING:
    from counterplay.engine.turns.loop import Turns


def refusal_of(fight: Fight[Any], who: Fighter, action: Action[Any, Any]) -> str | None:
    """Why `who` cannot take an action now, its cost included."""
    refusal = action.refusal(fight, who)
    if refusal is None and action.points != COSTLESS:
        return fight.cannot_spend(who, action.points)
    return refusal


def action_option(
    fight: Fight[Any], who: Fighter, action: Action[Any, Any], weight: float
) -> Option[Action[Any, Any]]:
    return Option(
        action.id,
        action.label,
        action,
        detail=action.detail(fight, who),
        cost=action.price(fight, who),
        refusal=refusal_of(fight, who, action),
        watch=action.watch(fight, who),
        weight=weight,
        marks=action.marks,
    )


class ConsideredActions:
    """The actions that a sensible player could ever take with one fighter, worked out once."""

    def __init__(self, turns: "Turns[Any, Any]", who: Fighter) -> None:
        self.actions = [each for each in turns.actions(who) if each.is_considered(turns.fight, who)]
        self.leftovers = [each for each in self.actions if not isinstance(each, Strike)]


@mypyc_attr(free_list_len=1)
class Turn(Question[Action[Any, Any]]):
    def __init__(self, turns: "Turns[Any, Any]", who: Fighter) -> None:
        super().__init__(who, "action", aside=turns.has_leftovers(who))
        self.turns = turns
        self.fight: Fight[Any] = turns.fight

    def title(self) -> str:
        fight, who, move = self.fight, self.who, self.turns.move
        if not self.aside:
            return f"What does {who.name} do?"
        if who.ap:
            return f"{who.name} has more to spend: {fight.action_price(who.ap)}."
        can_move = move.shown(fight, who) and refusal_of(fight, who, move) is None
        return f"{who.name} can still {'move' if can_move else 'do what is free'}."

    def options(self) -> list[Option[Action[Any, Any]]]:
        fight, who = self.fight, self.who
        return [
            action_option(fight, who, action, action.weight)
            for action in self.turns.actions(who)
            if action.shown(fight, who)
        ]

    def passive(self) -> Action[Any, Any]:
        return self._best([] if self.aside else self.turns.actions(self.who), by_habit=True)

    def default(self) -> Action[Any, Any]:
        considered = self.turns.considered(self.who)
        return self._best(
            considered.leftovers if self.aside else considered.actions, by_habit=False
        )

    def _best(self, actions: list[Action[Any, Any]], by_habit: bool) -> Action[Any, Any]:
        fight, who = self.fight, self.who
        best: Action[Any, Any] = self.turns.end_action
        most = 0.0
        for action in actions:
            if action.shown(fight, who):
                worth = action.habit(fight, who) if by_habit else action.worth(fight, who)
                if worth > most and refusal_of(fight, who, action) is None:
                    best, most = action, worth
        return best


class EndTurn(Action[Any, Any]):
    def __init__(self, turns: "Turns[Any, Any]") -> None:
        super().__init__("end", f"End the {turns.word}", COSTLESS)
        self.turns = turns

    def perform(self, fight: Fight[Any], who: Fighter) -> Step | None:
        if fight.narrating and fight.fresh and not self.turns.has_leftovers(who):
            fight.tell("action", f"{who.name} does nothing.", who, id=self.id, plain=True)
        self.turns.close_turn(who)
        return None


class Delay(Action[Any, Any]):
    def __init__(self, turns: "Turns[Any, Any]") -> None:
        super().__init__("delay", "Delay", COSTLESS, weight=0.3)
        self.turns = turns

    def shown(self, fight: Fight[Any], who: Fighter) -> bool:
        return fight.fresh

    def refusal(self, fight: Fight[Any], who: Fighter) -> str | None:
        if who.delayed:
            return "has already delayed"
        others = [each for each in self.turns.waiting() if not each.delayed]
        return None if others else "nobody is left to go first"

    def perform(self, fight: Fight[Any], who: Fighter) -> Step | None:
        who.acted, who.delayed = False, True
        fight.acting, fight.cutting_in = NOBODY, False
        fight.tell("action", f"{who.name} delays.", who, id=self.id, plain=True)
        return None


class CutIn(Question[bool]):
    def __init__(self, who: Fighter, before: Fighter) -> None:
        super().__init__(who, "cut-in", aside=True)
        self.before = before

    def title(self) -> str:
        return f"{self.who.name} is delaying, and {self.before.name} is next."

    def options(self) -> list[Option[bool]]:
        return [Option("none", "Keep waiting", False), Option("cut-in", "Act now", True)]

    def passive(self) -> bool:
        return False

    def pressing(self) -> bool:
        return True
