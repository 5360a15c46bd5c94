"""The exact distribution of each roll, against every throw of its dice."""

from collections import Counter
from itertools import product

import icepool
import pytest

from counterplay.engine.dice.roll import summed
from counterplay.rulesets.sr5.dice import coin, pool
from support.script import assert_same_chances


def throws(dice):
    return list(product(range(1, 7), repeat=dice))


def chances(outcomes):
    return {outcome: count / len(outcomes) for outcome, count in Counter(outcomes).items()}


def judged(faces):
    return sum(face >= 5 for face in faces), faces.count(1) > len(faces) / 2


@pytest.mark.parametrize("dice", range(7))
def test_hits_and_glitches_match_every_throw(dice):
    roll, expected = pool(dice, False), [judged(faces) for faces in throws(dice)]
    assert [roll.score(faces) for faces in throws(dice)] == expected
    assert_same_chances(dict(roll.odds().items()), chances(expected), 1e-14)


def test_a_pool_below_0_is_certain_to_have_no_hits():
    assert pool(-3, False).odds().items() == [((0, False), 1.0)]


@pytest.mark.parametrize("dice", [1, 2, 3, 5, 8])
def test_exploding_dice_match_icepool(dice):
    chain = icepool.Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=17, again_end=0)
    as_pair = (1 + chain).map(lambda hits: icepool.Vector((hits, 0)))
    pairs = [icepool.Vector(pair) for pair in [(0, 1), (0, 0), (0, 0), (0, 0), (1, 0)]]
    total = dice @ icepool.Die([*pairs, as_pair])
    expected = total.map(lambda hits, ones: (hits, ones > dice / 2), star=True)
    assert_same_chances(
        dict(pool(dice, True).odds().items()),
        {outcome: count / expected.denominator() for outcome, count in expected.items()},
        1e-12,
    )


@pytest.mark.parametrize("dice", [1, 10, 40])
def test_the_tail_that_is_cut_from_exploding_dice_is_tiny_and_owned_up_to(dice):
    odds = pool(dice, True).odds()
    assert sum(odds.chances) == pytest.approx(1, abs=1e-12)
    assert (odds.cut, pool(dice, False).odds().cut) == (True, False)


@pytest.mark.parametrize("dice", range(1, 6))
def test_initiative_dice_match_every_throw(dice):
    expected = chances([sum(faces) for faces in throws(dice)])
    assert_same_chances(dict(summed((6,) * dice).odds().items()), expected, 1e-14)


@pytest.mark.parametrize("among", [2, 3])
def test_the_coin_is_fair(among):
    expected = dict.fromkeys(range(among), 1 / among)
    assert_same_chances(dict(coin(among).odds().items()), expected)
    assert [coin(among).score((face,)) for face in range(1, among + 1)] == list(expected)
