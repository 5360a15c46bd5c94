"""Rule options."""

from pydantic import Field

from counterplay.kit import Number, Options


class SagaOptions(Options):
    fast_ap: Number = Field(2, ge=1, le=10, description="AP for a player's fighter that goes fast.")
    slow_ap: Number = Field(3, ge=1, le=10, description="AP for a player's fighter that goes slow.")
    npc_ap: Number = Field(2, ge=1, le=10, description="AP for each of the GM's fighters.")
    defend_on_own_turn: bool = Field(
        True, description="Whether a fighter who is harried on its own turn may Dodge or Parry."
    )
