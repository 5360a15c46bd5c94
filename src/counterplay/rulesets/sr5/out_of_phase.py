"""What may be done outside one's own phase: the pass's Free action, and Full Defense."""

from typing import Any

from counterplay.kit import Action, Improvise
from counterplay.rulesets.sr5.actions import GoOnFullDefense
from counterplay.rulesets.sr5.detonation import Detonate
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.intercept import Evade
from counterplay.rulesets.sr5.tables import FREE


def out_of_phase(who: Sr5Fighter, actions: list[Action[Any, Any]]) -> list[Action[Any, Any]]:
    """Those of the fighter's actions. The surprised do nothing before their first phase."""
    return [] if who.surprised else [each for each in actions if _needs_no_phase(each)]


def _needs_no_phase(action: Action[Any, Any]) -> bool:
    # These work out their own price, and say so if it is more than a Free action.
    if isinstance(action, (Detonate, Improvise, GoOnFullDefense)):
        return True
    # Even where the house makes them free, attacking and moving belong to a phase.
    return action.points == FREE and not action.seen_as and not isinstance(action, Evade)
