"""The names of the tactics, and how they differ. Games say what each choice is worth."""

from typing import Final

DEFAULT: Final = "default"
CAUTIOUS: Final = "cautious"
AGGRESSIVE: Final = "aggressive"
PASSIVE: Final = "passive"
RANDOM: Final = "random"
COACH: Final = "coach"

CAUTION: Final = {CAUTIOUS: 3.0, AGGRESSIVE: 0.3}
"""How much harm to oneself weighs against harm to a foe. For the other tactics it is 1."""

NEAREST: Final = "nearest"
SPREAD: Final = "spread"
