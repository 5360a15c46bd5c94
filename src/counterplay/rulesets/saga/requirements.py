"""What every offensive or defensive reaction needs."""

from typing import Final

from counterplay.kit import DEPARTURE, TEXT, Rule, Trigger, requirement
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter

RULES: Final = (
    Rule(
        "Reactions",
        TEXT,
        "They are taken outside one's own turn, for 1 AP each. An offensive one (Harry, Intercept) "
        "or a defensive one (Dodge, Parry, Resist) needs awareness of its trigger. A defensive one "
        "is declared before the attack test, one to an attack, and counts for that attack alone.",
    ),
    Rule(
        "Reactions",
        DEPARTURE,
        "A fighter who is harried on its own turn may still defend. `defend_on_own_turn = false` "
        "keeps strictly to reacting outside one's turn.",
    ),
)


class FoesAction(Trigger):
    """An attack or a move. It is `provoked` if the one who reacts set it off by moving."""

    def __init__(self, foe: SagaFighter, noun: str, provoked: bool = False) -> None:
        self.foe = foe
        self.noun = noun
        self.provoked = provoked


@requirement("to be outside one's own turn")
def off_turn(fight: SagaFight, who: SagaFighter, action: FoesAction) -> str | None:
    excused = action.provoked and fight.options.defend_on_own_turn
    return "not on one's own turn" if fight.acting == who.place and not excused else None


@requirement("not to be stunned")
def not_stunned(fight: SagaFight, who: SagaFighter, action: FoesAction) -> str | None:
    return who.cannot_react()


@requirement("awareness of the trigger")
def aware(fight: SagaFight, who: SagaFighter, action: FoesAction) -> str | None:
    return None if who.notices(action.foe) else f"unaware of the {action.noun}"


ABLE_TO_REACT: Final = (off_turn, not_stunned, aware)
