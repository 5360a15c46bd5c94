import pytest

from counterplay.engine.dice.roll import Roll, summed
from support.script import assert_same_chances


class Sum(Roll):
    def score(self, faces):
        return sum(faces)


class Highest(Roll):
    def score(self, faces):
        return max(faces)


def test_a_roll_needs_only_a_score():
    expected = {face: (2 * face - 1) / 400 for face in range(1, 21)}
    assert_same_chances(dict(Highest((20, 20)).odds().items()), expected, 1e-15)


@pytest.mark.parametrize("roll", [Highest((6,) * 8), Highest((6,), explodes=True)])
def test_one_that_can_fall_in_too_many_ways_is_told_to_weigh_itself(roll):
    with pytest.raises(NotImplementedError, match="Highest needs a `weigh` of its own"):
        roll.odds()


@pytest.mark.parametrize("sides", [(), (1,), (20,), (6, 6, 6), (4, 1, 10, 12)])
def test_totals_agree_with_trying_every_throw(sides):
    assert_same_chances(dict(summed(sides).odds().items()), dict(Sum(sides).odds().items()), 1e-15)


def test_the_total_of_very_many_dice_has_their_mean():
    odds = summed((40,) * 200).odds()
    assert sum(total * chance for total, chance in odds.items()) == pytest.approx(200 * 20.5)
