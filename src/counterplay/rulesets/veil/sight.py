"""What players may be shown of their foes."""

from typing import Final

from counterplay.kit import Sight

SIGHT: Final = Sight(
    conditions=(
        "helpless",
        "prone",
        "aiming",
        "shield raised",
        "suitable object",
        "suppressing",
        "light cover",
        "medium cover",
        "heavy cover",
        "full cover",
    ),
    topics=(
        "action",
        "area",
        "defense",
        "grenade",
        "grit",
        "grit-ap",
        "grit-initiative",
        "negated",
        "passing",
        "suppressed",
    ),
    secret_titles=("defense",),
)
