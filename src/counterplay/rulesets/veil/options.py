"""Rule options."""

from typing import Literal

from pydantic import Field

from counterplay.kit import Options


class VeilOptions(Options):
    zero_hit_attacks: Literal["stopped", "land"] = Field(
        "stopped", description="Whether a success with 0 Hits gets past a defense with none."
    )
    hit_locations: bool = Field(
        True, description="Swap the attack roll's digits to find where it hits, or hit the torso."
    )
