"""The Defense and the four Criticals together, and the windows in which Sets are spent."""

from typing import Any, Final

from counterplay.kit import Reaction, Window
from counterplay.rulesets.sets.criticals import (
    ATTACKER_SPENDS,
    CRITICAL_HIT,
    DEFENDER_SPENDS,
    FLINCH,
    Spending,
)
from counterplay.rulesets.sets.defenses import DEFEND
from counterplay.rulesets.sets.defying import DEFY_DEATH, DEFY_OTHER_DANGER
from counterplay.rulesets.sets.effects import critical_effects
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter

EFFECTS: Final = critical_effects(ATTACKER_SPENDS)

REACTIONS: Final[tuple[Reaction[SetsFight, SetsFighter, Any], ...]] = (
    DEFEND,
    CRITICAL_HIT,
    EFFECTS[-1],
    FLINCH,
    DEFY_DEATH,
)

ATTACKER_WINS: Final = Window[SetsFight, SetsFighter, Spending](
    ATTACKER_SPENDS, [CRITICAL_HIT, *EFFECTS], decline="Spend nothing"
)
DEFENDER_HAS_SPARES: Final = Window[SetsFight, SetsFighter, Spending](
    DEFENDER_SPENDS,
    [FLINCH, DEFY_DEATH, *critical_effects(DEFENDER_SPENDS), DEFY_OTHER_DANGER],
    decline="Spend nothing",
)
