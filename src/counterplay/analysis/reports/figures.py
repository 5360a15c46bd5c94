"""How reports write their numbers."""

from math import ceil, floor

from counterplay.analysis.reports.layout import Bar, Cell
from counterplay.analysis.simulation.intervals import Estimate
from counterplay.words import percent


def estimated(estimate: Estimate, decimals: int = 1) -> str:
    """What never happened in a sample may still be possible, so it gets its interval's bound."""
    scale = 10 ** (decimals + 2)
    if estimate.value == 0 < estimate.high:
        return f"<{ceil(estimate.high * scale) / scale:.{decimals}%}"
    if estimate.value == 1 > estimate.low:
        return f">{floor(estimate.low * scale) / scale:.{decimals}%}"
    return percent(estimate.value, decimals)


def chance(estimate: Estimate) -> Cell:
    return Cell(estimated(estimate))


def interval(estimate: Estimate) -> str:
    decimals = 2 if estimate.margin < 0.0005 else 1
    return f"{estimate.low * 100:.{decimals}f}–{estimate.high * 100:.{decimals}f}%"


def chance_and_interval(estimate: Estimate) -> Cell:
    return Cell(estimated(estimate), interval(estimate))


def chance_bar(estimate: Estimate, color: int) -> Bar:
    return Bar(0, estimate.value, color, (estimate.low, estimate.high))


def points(difference: float) -> str:
    """Percentage points, with their sign."""
    text = f"{difference * 100:+.1f}"
    return "0.0" if float(text) == 0 else text.replace("-", "−")


def change(estimate: Estimate) -> Cell:
    return Cell(points(estimate.value), f"{points(estimate.low)} to {points(estimate.high)}")


def is_clear(difference: Estimate) -> bool:
    return difference.low > 0 or difference.high < 0


def change_bar(estimate: Estimate, among: list[Estimate], color: int) -> Bar:
    """On a scale that holds all of them, and zero."""
    least, most = min(0, *[each.low for each in among]), max(0, *[each.high for each in among])
    zero, value, low, high = ((each - least) / (most - least) for each in (0, *estimate))
    return Bar(zero, value, color, (low, high))


def rate(number: float) -> str:
    return "<0.01" if 0 < number < 0.005 else f"{number:.2f}"
