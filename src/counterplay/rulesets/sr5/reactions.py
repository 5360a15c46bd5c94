"""All the interrupts, gathered from the subjects that they belong to."""

from typing import Any, Final

from counterplay.kit import Reaction
from counterplay.rulesets.sr5.blasts import RUN_FOR_YOUR_LIFE
from counterplay.rulesets.sr5.bystanders import PROTECT_THE_PRINCIPAL, SHADOW_BLOCK
from counterplay.rulesets.sr5.defenses import DEFENSES
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.grenades import MEETINGS
from counterplay.rulesets.sr5.holds import REVERSAL
from counterplay.rulesets.sr5.intercept import INTERCEPT
from counterplay.rulesets.sr5.suppression import GETTING_DOWN
from counterplay.rulesets.sr5.throws import SACRIFICE_THROW, THROW_PERSON

REACTIONS: Final[tuple[Reaction[Sr5Fight, Sr5Fighter, Any], ...]] = (
    *DEFENSES,
    PROTECT_THE_PRINCIPAL,
    SHADOW_BLOCK,
    INTERCEPT,
    *GETTING_DOWN,
    RUN_FOR_YOUR_LIFE,
    *MEETINGS,
    REVERSAL,
    THROW_PERSON,
    SACRIFICE_THROW,
)
