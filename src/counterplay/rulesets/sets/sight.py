"""What players may be shown of their foes."""

from typing import Final

from counterplay.kit import Sight

SIGHT: Final = Sight(
    conditions=("prone",),
    topics=(
        "action",
        "advantage",
        "attack-criticals",
        "break",
        "danger",
        "defense",
        "defense-criticals",
        "threatened",
    ),
)
