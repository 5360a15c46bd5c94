"""Every reaction of the game, gathered from the files of their subjects, and Hold."""

from typing import Any, Final

from counterplay.kit import BOOK, WAITED, Cost, Reaction, Respond
from counterplay.rulesets.veil.blasts import EVADE, THROW_IT_BACK
from counterplay.rulesets.veil.defenses import BRACE, COUNTERSTRIKE, DODGE, GRANTED, MELEE, SHIELD
from counterplay.rulesets.veil.opportunity import ATTACK_OF_OPPORTUNITY
from counterplay.rulesets.veil.suppression import DIVE_FOR_COVER, HIT_THE_DIRT

HOLD: Final = Respond(
    "hold",
    "Hold",
    window=WAITED,
    cost=Cost(),
    trigger="What the fighter named on its turn happens before its next turn",
    effect="Take the action that was named and paid for then.",
    source=BOOK,
    price="paid in advance",
)

REACTIONS: Final[tuple[Reaction[Any, Any, Any], ...]] = (
    DODGE,
    MELEE,
    SHIELD,
    GRANTED,
    BRACE,
    COUNTERSTRIKE,
    ATTACK_OF_OPPORTUNITY,
    EVADE,
    HIT_THE_DIRT,
    DIVE_FOR_COVER,
    THROW_IT_BACK,
    HOLD,
)
