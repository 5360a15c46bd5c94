"""Block."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, dee, gun, sword


def test_block_costs_5_and_adds_unarmed():
    fight = Fight(ann(), bob(unarmed=4)).attack("block").hits(1)
    assert (fight.score("Bob"), fight.pool()) == (15, 10)


def test_block_lasts_for_one_test():
    fight = Fight(ann(), dee(), bob(unarmed=4)).attack("block").hits(0, 0)
    assert fight.attack("none").hits(1).pool() == 5


def test_block_needs_the_skill():
    assert Fight(ann(), bob()).attack().refusal("block") == "needs the Unarmed skill"


@pytest.mark.parametrize("weapon", [sword(), gun()])
def test_block_adds_unarmed_whatever_is_in_hand(weapon):
    target = bob(weapon, unarmed=4, blades=1, automatics=2)
    assert Fight(ann(), target).attack("block").hits(1).pool() == 10


@pytest.mark.parametrize("weapon", [sword(), gun()])
def test_in_the_books_block_needs_empty_hands(weapon):
    fight = Fight(ann(), bob(weapon, unarmed=4), options=STANDARD)
    assert fight.attack().refusal("block") == "needs empty hands"


def test_putting_the_weapon_away_then_allows_block():
    fight = Fight(ann(initiative=19), bob(sword(), unarmed=4), options=STANDARD)
    assert "block" in fight.do("ready:unarmed", "end").attack().legal()


def test_in_the_books_block_meets_a_weapon_too():
    assert "block" in Fight(ann(sword()), bob(unarmed=4), options=STANDARD).attack().legal()
