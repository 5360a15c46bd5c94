"""What players may be shown of their foes."""

from typing import Final

from counterplay.kit import Sight

SIGHT: Final = Sight(
    conditions=("prone", "dazed", "hindered", "stunned", "grappled"),
    topics=("action", "approaches", "defense", "disengages", "edge", "pace", "stunt", "total"),
    secret_details=("escape",),
)
