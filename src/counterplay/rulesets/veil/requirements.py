"""Requirements that reactions to different things share."""

from counterplay.kit import Trigger, requirement
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import NO_STRENGTH, VeilFighter


@requirement("to be able to react")
def able_to_react(fight: VeilFight, who: VeilFighter, trigger: Trigger) -> str | None:
    return who.cannot_react()


@requirement("a Strength on the sheet")
def strength_given(fight: VeilFight, who: VeilFighter, trigger: Trigger) -> str | None:
    return NO_STRENGTH if who.strength is None else None
