"""The odds that standing orders test, worked out no further than the test needs."""

from functools import lru_cache
from math import inf
from typing import Any

from counterplay.engine.drivers.exact import Exact, Outcome, Position, fate_of
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import Fighter
from counterplay.engine.orders.order import Condition, Stake

CACHED_STATES = 30_000
"""Odds are cached with the state that they are for, up to this many fighters' states in all."""

CACHED_STEPS = 300
"""Enough for one attack. Later attacks seldom meet the same state, so more would only be slower."""

_MARGIN = 1e-8
"""More than rounding and the cut tails of exploding dice can move a figure."""


class Stakes:
    """A fighter's odds from a position to the end of the action, if nobody spends anything more.

    One driver serves every window, since those of an attack share its later steps.
    """

    def __init__(self, fight: Fight[Any]) -> None:
        self._fight = fight
        self._driver: Exact | None = None
        capacity = CACHED_STATES // len(fight.fighters)
        self.exactly = lru_cache(capacity)(self._exactly)
        self.meet = lru_cache(capacity)(self._meet)

    def _exactly(self, start: Position, watched: Fighter) -> dict[Stake, float]:
        return _figures(self._driver_for(watched).outcomes(start), 0.0, watched)

    def _meet(self, start: Position, watched: Fighter, condition: Condition) -> bool:
        """True if the odds meet the condition. Paths too unlikely to change that are left out."""
        stake = condition.subject
        assert isinstance(stake, Stake)

        def decided(outcomes: list[Outcome], left_out: float) -> bool:
            least = _figures(outcomes, left_out, watched)[stake]
            most = inf if stake is Stake.DAMAGE else least + left_out
            return not least - _MARGIN <= condition.number <= most + _MARGIN

        driver = self._driver_for(watched)
        outcomes = driver.outcomes(start, decided)
        return condition.met_by(_figures(outcomes, driver.left_out, watched)[stake])

    def _driver_for(self, watched: Fighter) -> Exact:
        if self._driver is None or self._driver.cached_steps() > CACHED_STEPS:
            self._driver = Exact(self._fight)
        self._driver.focus = watched
        return self._driver


def _figures(outcomes: list[Outcome], left_out: float, watched: Fighter) -> dict[Stake, float]:
    """If paths with a chance of `left_out` are missing, each figure is at least this."""
    hit, damage, down = fate_of(outcomes, watched)
    # What happens in all of the outcomes comes back as certain.
    followed = 1 - left_out
    mean = sum(amount * min(chance, followed) for amount, chance in damage.items())
    return {Stake.HIT: min(hit, followed), Stake.DOWN: min(down, followed), Stake.DAMAGE: mean}
