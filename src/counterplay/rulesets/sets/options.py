"""Rule options. The game is unidentified, so its main assumptions are all here."""

from typing import Literal

from pydantic import Field

from counterplay.kit import Number, Options


class SetsOptions(Options):
    die: Number = Field(10, ge=4, le=12, description="The number of sides of every die, 4 to 12.")
    pool_cap: Number = Field(
        0, ge=0, le=100, description="The most dice in one roll, applied last; 0 is no cap."
    )
    compare: Literal["width_first", "face_first"] = Field(
        "width_first", description="Whether Sets rank by their number of dice or by their Face."
    )
    action_points: Number = Field(3, ge=1, le=10, description="AP for each round.")
    refresh: Literal["round_start", "own_turn"] = Field(
        "round_start", description="When AP come back. None are carried over."
    )
    loser_spends: Literal["spare", "all"] = Field(
        "spare", description="Whether a beaten defender's best Set can buy a Critical too."
    )
    defy_maims: Number = Field(1, ge=0, le=10, description="The maims that Defy Death costs.")
    maims: Literal["recorded", "dice_penalty"] = Field(
        "recorded", description="Whether maims are only counted, or take one die each."
    )
