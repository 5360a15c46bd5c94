"""Wounds and dying."""

from typing import Final

from counterplay.kit import ASSUMED, BOOK, Rule, Step, Tally
from counterplay.rulesets.saga import events
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import DYING, SagaFighter
from counterplay.rulesets.saga.rolls import BONUS_UNIT, Test

RULES: Final = (
    Rule(
        "Dying",
        BOOK,
        "Each multiple of Health that wounds reach adds a Dying, as does any wound while past "
        "Health; three is death. The dying have 1 AP, and test Endurance each round against their "
        "excess wounds: a failure adds a Dying and a critical success removes one.",
    ),
    Rule(
        "Dying",
        ASSUMED,
        "With no excess the test passes, never critically. A fighter whose wounds reach Health no "
        "longer stands for its side, even with no Dying left. The dying do not choose a pace; a "
        "player's counts as fast. What a grave wound does is left to the GM.",
    ),
)


def wound(fight: SagaFight, who: SagaFighter, damage: Tally, grave: bool, by: SagaFighter) -> None:
    before, wounds = who.wounds, max(0, damage.total)
    who.wounds += wounds
    fight.harm(who, wounds, events.WOUNDS, by.place, damage, who.wounds, who.health)
    if not wounds:
        return
    if grave:
        who.grave_wounds += 1
        fight.report(events.GRAVE_WOUND, who)
    multiples_reached = who.wounds // who.health - before // who.health
    if multiples_reached or before > who.health:
        fight.set_dying(who, who.dying + max(1, multiples_reached))


def test_dying(fight: SagaFight, who: SagaFighter) -> Step | None:
    excess = who.wounds - who.health
    if excess <= 0 or who.status != DYING:
        return None
    endurance = fight.tally(BONUS_UNIT).add("Endurance", who.stat("endurance"))
    test = Test(who, "dying", who.affected(endurance, "dying"), excess).make(fight)
    fight.report(events.DYING_TEST, test.total(), excess, who)
    if who.status != DYING:  # by a ruling during the test
        return None
    if not test.succeeded():
        fight.set_dying(who, who.dying + 1)
    elif test.critical_success():
        fight.set_dying(who, who.dying - 1)
    return None
