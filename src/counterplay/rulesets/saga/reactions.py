"""Wait, and all six reactions together."""

from typing import Any, Final

from counterplay.kit import TEXT, WAITED, Awaited, Cost, Fight, Fighter, Reaction, Respond
from counterplay.rulesets.saga.defenses import DEFENSES
from counterplay.rulesets.saga.engagement import HARRY, INTERCEPT


class Waited(Respond):
    def habit(self, fight: Fight[Any], who: Fighter, trigger: Awaited) -> float:
        """It is paid for, so odds count on it."""
        return 1.0


WAIT: Final = Waited(
    "wait",
    "Wait",
    window=WAITED,
    cost=Cost(),
    price="AP paid in advance",
    trigger="What the fighter named on its turn happens before its next one",
    effect="Carry out the response that was named and paid for then, at no further cost.",
    source=TEXT,
)

REACTIONS: Final[tuple[Reaction[Any, Any, Any], ...]] = (*DEFENSES, HARRY, INTERCEPT, WAIT)
