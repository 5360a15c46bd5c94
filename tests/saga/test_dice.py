"""Each roll's exact distribution, against every way that its dice can fall."""

from collections import Counter
from itertools import combinations, product

import pytest

from counterplay.rulesets.saga import dice
from support.script import assert_same_chances


def by_the_rules(boons, faces):
    if boons < 0:
        return min(faces), faces.count(1) >= 2
    return max(*faces, 0, *[a + b for a, b in combinations(faces, 2) if a == b]), False


@pytest.mark.parametrize("boons", range(-3, 4))
def test_scores_and_odds_match_brute_force(boons):
    roll = dice.d10s(boons)
    throws = list(product(range(1, 11), repeat=1 + abs(boons)))
    scores = [by_the_rules(boons, faces) for faces in throws]
    assert [roll.score(faces) for faces in throws] == scores
    expected = {score: count / len(throws) for score, count in Counter(scores).items()}
    assert_same_chances(dict(roll.odds().items()), expected, 1e-12)
