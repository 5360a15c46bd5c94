"""The state of each fighter, as front ends show it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from counterplay.engine.fighter import ABSENT, FLED, REMOVED
from counterplay.engine.turns.loop import Turns
from counterplay.play.journal import Control


@dataclass(frozen=True)
class Status:
    """One fighter at this moment. `gauges` are the game's numbers; `maxima` their full values."""

    name: str
    side: str
    player: bool
    status: str
    """`standing`, or the game's word for how the fighter left the fight."""
    on_the_field: bool
    """False for reserves, and for those who have fled or been removed."""
    acting: bool
    weapon: str
    gauges: dict[str, int]
    maxima: dict[str, int]
    conditions: tuple[str, ...]
    tactic: str | None
    real_dice: bool
    orders: tuple[str, ...]
    at: tuple[float, float] | None
    kinds: dict[str, str]
    """For some gauges: `harm` fills up with damage, `health` runs out with it, `luck` is spent."""
    reach: float
    range: float
    """In meters: how far it can strike in melee, and with the readied weapon."""
    movement: float
    """How far one move could take it now."""
    hidden: bool
    """Whether it is kept from the players: by the GM, or as a foe who has yet to show itself."""

    @property
    def standing(self) -> bool:
        return self.status == "standing"


def statuses(
    turns: Turns[Any, Any], controls: tuple[Control, ...], hidden: Collection[str]
) -> tuple[Status, ...]:
    return tuple(
        Status(
            name=who.name,
            side=who.side,
            player=who.player,
            status=who.status,
            on_the_field=who.status not in (ABSENT, FLED, REMOVED),
            acting=turns.fight.acting == who.place,
            weapon=who.weapon_names()[who.readied],
            gauges={gauge.name: gauge.value for gauge in who.gauges()},
            maxima={gauge.name: gauge.most for gauge in who.gauges() if gauge.most},
            conditions=tuple(who.conditions()),
            tactic=controls[who.place].tactic,
            real_dice=controls[who.place].real_dice,
            orders=controls[who.place].orders,
            at=who.at if turns.fight.mapped else None,
            kinds={gauge.name: gauge.kind for gauge in who.gauges() if gauge.kind},
            reach=who.reach(),
            range=who.attack_range(),
            movement=turns.move.allowance(turns.fight, who),
            hidden=who.name in hidden,
        )
        for who in turns.order()
    )
