"""Bonus dice from abilities."""

import pytest

from support.sets import BOW, SWORD, Fight, ann, bob


def gifted(**fields):
    return {"abilities": [{"name": "Knack", "bonus": 2, **fields}]}


def pools(weapon, attacker=None, defender=None):
    fight = Fight(ann(weapon, **attacker or {}), bob(**defender or {})).attack("defend")
    return fight.pool(), fight.do("none").pool()


def test_an_ability_adds_its_dice_to_attack_and_defense():
    assert pools(SWORD, gifted(), gifted()) == (6, 6)


@pytest.mark.parametrize(("roll", "dice"), [("attack", (6, 4)), ("defense", (4, 6))])
def test_it_can_be_for_one_roll(roll, dice):
    assert pools(SWORD, gifted(rolls=[roll]), gifted(rolls=[roll])) == dice


@pytest.mark.parametrize(("weapon", "dice"), [(SWORD, (4, 4)), (BOW, (6, 6))])
def test_it_can_be_for_one_kind_of_attack(weapon, dice):
    assert pools(weapon, gifted(kinds=["ranged"]), gifted(kinds=["ranged"])) == dice


def test_it_is_named_in_the_roll():
    fight = Fight(ann(**gifted()), bob()).attack("none", "none")
    assert fight.parts() == {"Athletics": 4, "Knack": 2}


def test_it_cannot_be_broken():
    fight = Fight(ann(), bob(**gifted())).attack("none", "2x5 2x3")
    assert fight.refusal("critical-effect:break") == "Bob holds nothing"
