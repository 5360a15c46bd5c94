"""Actions that a game allows during somebody else's turn, such as dropping prone in `sr5`.

Before each action, they are offered as asides to the fighters whom people run: one for each
player's fighter, and one for all of the GM's. No tactic takes them, so odds and simulations never
come here.
"""

from typing import TYPE_CHECKING, Any, Final, TypeVar

from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import OUT_OF_TURN, Option, Pick, Question
from counterplay.engine.steps import Step, in_order, then
from counterplay.engine.turns.actions import Action
from counterplay.engine.turns.choices import action_option, refusal_of

if TYPE_CHECKING:
    from counterplay.engine.turns.loop import Turns

T = TypeVar("T")

_GM: Final = "gm"


def offer_out_of_turn(fight: Fight[Any], turns: "Turns[Any, Any]") -> Step | None:
    """Each is asked in a step of its own, so that odds and advice can start from any of them."""
    able = [who for who in fight.fighters if _may_act(fight, turns, who)]
    if fight.over or not able:
        return None
    players = tuple([who for who in able if who.player])
    return then(_ask_next, turns, players, tuple([who for who in able if not who.player]))


def _may_act(fight: Fight[Any], turns: "Turns[Any, Any]", who: Fighter) -> bool:
    if who.place == fight.acting or not who.standing or not fight.driver.run_by_a_person(who):
        return False
    return any(
        action.shown(fight, who) and refusal_of(fight, who, action) is None
        for action in turns.out_of_turn(who)
    )


def _ask_next(
    fight: Fight[Any],
    turns: "Turns[Any, Any]",
    players: tuple[Fighter, ...],
    others: tuple[Fighter, ...],
) -> Step | None:
    if players:
        who, rest = players[0], then(_ask_next, turns, players[1:], others)
        return _carry_out(fight, turns, who, fight.ask(_as_aside(_what(turns, who))), rest)
    chosen = fight.ask(_as_aside(_which(turns, others))) if others else None
    return None if chosen is None else then(_ask_the_chosen, turns, chosen)


def _ask_the_chosen(fight: Fight[Any], turns: "Turns[Any, Any]", who: Fighter) -> Step | None:
    return _carry_out(fight, turns, who, fight.ask(_what(turns, who)), None)


def _carry_out(
    fight: Fight[Any],
    turns: "Turns[Any, Any]",
    who: Fighter,
    action: Action[Any, Any] | None,
    otherwise: Step | None,
) -> Step | None:
    """Once somebody has acted, everyone is asked again."""
    if action is None:
        return otherwise
    action.pay(fight, who)
    return in_order([action.perform(fight, who), then(offer_out_of_turn, turns)])


def _what(turns: "Turns[Any, Any]", who: Fighter) -> Question[Action[Any, Any] | None]:
    fight = turns.fight
    options: list[Option[Any]] = [Option("none", "Nothing", None)]
    for action in turns.out_of_turn(who):
        if action.shown(fight, who):
            options.append(action_option(fight, who, action, weight=1.0))
    # It does not say whose turn it is, which may be a secret.
    return Pick(who, OUT_OF_TURN, f"{who.name} can act out of {turns.word}.", options)


def _which(turns: "Turns[Any, Any]", among: tuple[Fighter, ...]) -> Question[Fighter | None]:
    options: list[Option[Fighter | None]] = [Option("none", "Nobody", None)]
    options += [Option(who.name, who.name, who) for who in among]
    actor = turns.fight.fighters[turns.fight.acting]
    question = Pick(actor, OUT_OF_TURN, f"The GM's fighters can act out of {turns.word}.", options)
    question.about, question.for_gm = _GM, True
    return question


def _as_aside(question: Question[T]) -> Question[T]:
    question.aside = question.recurring = True
    return question
