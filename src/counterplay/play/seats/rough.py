"""Numbers as the rough words that stand for them."""

from collections.abc import Sequence

from counterplay.analysis.forecast import Forecast
from counterplay.engine.fighter import Fighter
from counterplay.engine.gauges import HARM, HEALTH, Gauge

_HEALTH = ((0.25, "scratched"), (0.5, "hurt"), (0.8, "badly hurt"), (float("inf"), "nearly down"))
_WOUNDS = ((0.2, "a light wound"), (0.5, "a serious wound"), (float("inf"), "a grievous wound"))
_CHANCES = (
    (0.1, "very unlikely"),
    (0.35, "unlikely"),
    (0.65, "as likely as not"),
    (0.9, "likely"),
    (float("inf"), "very likely"),
)
_DANGERS = ((0.15, ""), (0.65, "may go down"), (float("inf"), "will probably go down"))


def health(who: Fighter) -> str:
    lost = max(
        (each.value if each.kind == HARM else each.most - each.value) / each.most
        for each in _tracks(who)
    )
    return _band(lost, _HEALTH) if lost > 0 else "unhurt"


def wound(who: Fighter, damage: int) -> str:
    full = max(each.most for each in _tracks(who))
    return _band(damage / full, _WOUNDS) if damage else "no wound"


def odds(forecast: Forecast, friend: bool) -> str:
    """For example `Likely to hit; Guard may go down`."""
    deed = "be hit" if friend else "hit"
    parts = [f"{_band(forecast.hit, _CHANCES).capitalize()} to {deed}"]
    if danger := _band(forecast.down, _DANGERS):
        parts.append(f"{forecast.fighter} {danger}")
    parts += [f"{mark}: {_band(p, _CHANCES)}" for mark, p in forecast.chances.items() if p]
    return "; ".join(parts)


def _tracks(who: Fighter) -> list[Gauge]:
    tracks = [each for each in who.gauges() if each.kind in (HARM, HEALTH) and each.most]
    return tracks or [Gauge("", who.damage_left(), max(1, who.stamina), HEALTH)]


def _band(share: float, bands: Sequence[tuple[float, str]]) -> str:
    return next(word for below, word in bands if share < below)
