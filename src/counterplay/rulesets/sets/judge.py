"""Questions for the Judge. The first option of each is the default."""

from typing import Final, TypeVar

from counterplay.kit import (
    ALL_ROLLS,
    UNSUSTAINED,
    UNTIL_ENDED,
    Effect,
    Option,
    Pick,
    ask_gm,
    describe,
    signed,
)
from counterplay.rulesets.sets import events
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter

T = TypeVar("T")

REFUSED: Final = "refuse"


def ask_judge(
    fight: SetsFight, who: SetsFighter, topic: str, question: str, options: list[Option[T]]
) -> T:
    options[0].label += " (default)"
    return ask_gm(fight, Pick(who, topic, f"Judge: {question}", options))


def ask_permission(
    fight: SetsFight, who: SetsFighter, topic: str, verb: str, request: str, ways: list[Option[str]]
) -> str:
    """One of the `ways` to allow a request in the player's own words, or REFUSED."""
    options = [*ways, Option(REFUSED, "Refuse it; the Set is kept", REFUSED)]
    verdict = ask_judge(fight, who, topic, f"{who.name} {verb} “{request}”.", options)
    if verdict == REFUSED:
        fight.report(events.REFUSED, request, who)
    return verdict


def grant_effect(fight: SetsFight, who: SetsFighter, name: str, sign: int) -> str:
    """Put a named effect of the Judge's choosing on `who`, and describe it."""
    amounts = [Option(str(dice), signed(sign * dice), sign * dice) for dice in (1, 2, 3)]
    rolls = [Option(roll, f"{roll.title()} rolls", roll) for roll in (ALL_ROLLS, *who.ROLLS)]
    spans = [
        Option("next", "Through the next round", 2),
        Option("round", "This round", 1),
        Option("fight", "The whole fight", UNTIL_ENDED),
    ]
    amount = ask_judge(fight, who, "effect-dice", "how many dice?", amounts)
    roll = ask_judge(fight, who, "effect-rolls", "on which rolls?", rolls)
    rounds = ask_judge(fight, who, "effect-rounds", "for how long?", spans)
    effect: Effect = (name, (roll,), amount, rounds, UNSUSTAINED)
    who.effects = (*who.effects, effect)
    return describe(effect)
