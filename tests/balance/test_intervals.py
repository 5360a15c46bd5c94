from collections import Counter
from math import comb

import pytest

from counterplay.analysis.simulation.intervals import share, shift


@pytest.mark.parametrize("fights", [50, 400])
@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5, 0.9])
def test_an_interval_holds_the_true_chance_nineteen_times_in_twenty(chance, fights):
    covered = sum(
        comb(fights, wins) * chance**wins * (1 - chance) ** (fights - wins)
        for wins in range(fights + 1)
        if share(wins, fights).low <= chance <= share(wins, fights).high
    )
    assert covered == pytest.approx(0.95, abs=0.03)


@pytest.mark.parametrize(("gain", "loss"), [(0.1, 0.1), (0.3, 0.05), (0.02, 0.15)])
def test_so_does_that_of_a_difference(gain, loss):
    fights, covered = 60, 0
    for gained in range(fights + 1):
        for lost in range(fights + 1 - gained):
            same = fights - gained - lost
            found = shift(Counter({("b", "a"): gained, ("a", None): lost, ("a", "a"): same}), "a")
            assert found.value == (gained - lost) / fights
            if found.low <= gain - loss <= found.high:
                ways = comb(fights, gained) * comb(fights - gained, lost)
                covered += ways * gain**gained * loss**lost * (1 - gain - loss) ** same
    assert covered == pytest.approx(0.955, abs=0.015)


def test_what_never_happened_is_not_called_impossible():
    assert share(0, 100) == pytest.approx((0, 0, 0.037), abs=1e-3)
    assert share(100, 100) == pytest.approx((1, 0.963, 1), abs=1e-3)
