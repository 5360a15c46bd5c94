"""The exact distribution of a pool, against every throw of its dice."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from counterplay.rulesets.sets.dice import each_face, only_the_count, pool
from support.script import assert_same_chances


def as_damage(faces):
    return (), sum(faces)


def judged(faces, face_first, keep):
    sets = [(width, face) for face, width in Counter(faces).items() if width > 1]
    sets.sort(key=lambda each: each[::-1] if face_first else each)
    width, face = sets.pop() if sets else (0, 0)
    return width, face, *keep(tuple(sorted(face for _, face in sets)))


@pytest.mark.parametrize("keep", [each_face, only_the_count, as_damage])
@pytest.mark.parametrize("face_first", [False, True])
@pytest.mark.parametrize(
    ("dice", "die"), [(0, 10), (1, 10), (2, 10), (4, 10), (6, 10), (8, 6), (11, 4), (4, 12)]
)
def test_sets_match_every_throw(dice, die, face_first, keep):
    roll, expected = pool(dice, die, face_first, keep), Counter()
    for faces in combinations_with_replacement(range(1, die + 1), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        score = judged(faces, face_first, keep)
        assert roll.score(faces) == roll.score(faces[::-1]) == score
        expected[score] += orders / die**dice
    assert_same_chances(dict(roll.odds().items()), expected, 1e-12)


@pytest.mark.parametrize(
    ("dice", "percents"),
    [
        (4, [50.40, 45.90, 3.60, 0.10]),
        (5, [30.24, 61.20, 8.10, 0.45]),
        (7, [6.05, 68.80, 22.43, 2.55]),
    ],
)
def test_the_widest_set_matches_the_table_that_john_h_kim_published(dice, percents):
    odds = pool(dice, 10, False, each_face).odds().items()
    got = [100 * sum(p for sets, p in odds if sets.width == width) for width in (0, 2, 3, 4)]
    assert got == pytest.approx(percents, abs=0.005)
