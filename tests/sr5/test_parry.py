"""Parry."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, dee, gun, sword


def test_parry_costs_5_and_adds_the_weapons_skill():
    fight = Fight(ann(sword()), bob(sword(), blades=5, unarmed=1)).attack("parry").hits(1)
    assert (fight.score("Bob"), fight.pool()) == (15, 11)


def test_parry_lasts_for_one_test():
    fight = Fight(ann(sword()), dee(sword()), bob(sword(), blades=5)).attack("parry").hits(0, 0)
    assert fight.attack("none").hits(1).pool() == 5


def test_parry_is_not_capped_by_accuracy():
    fight = Fight(ann(sword()), bob(sword(accuracy=2), blades=5)).attack("parry").hits(3, 4)
    assert fight.events("miss")


def test_parry_needs_the_skill():
    assert Fight(ann(sword()), bob(sword())).attack().refusal("parry") == "needs the Blades skill"


@pytest.mark.parametrize("weapons", [[], [gun(), sword()]])
def test_parry_needs_a_melee_weapon_in_hand(weapons):
    fight = Fight(ann(sword()), bob(*weapons, blades=5, unarmed=2, automatics=2)).attack()
    assert fight.refusal("parry") == "needs a readied melee weapon"


def test_in_the_books_parry_meets_a_fist_too():
    assert "parry" in Fight(ann(), bob(sword(), blades=5), options=STANDARD).attack().legal()
