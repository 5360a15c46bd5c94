"""Limits."""

import pytest

import counterplay
from support.script import encounter
from support.sr5 import STANDARD, Fight, ann, bob, sword

SKILL_DEFENSES = pytest.mark.parametrize(
    ("id", "weapons"), [("block", []), ("parry", [sword()]), ("dodge", [])]
)


def test_accuracy_caps_the_hits_before_they_are_compared():
    fight = Fight(ann(sword(accuracy=4)), bob()).attack("none").hits(9, 4)
    assert "graze" in fight.last("miss").text


@pytest.mark.parametrize(
    ("strength", "body", "reaction", "limit"),
    [(3, 3, 3, 4), (3, 4, 3, 5), (1, 1, 1, 2), (5, 2, 6, 6)],
)
def test_fists_are_capped_at_the_physical_limit_rounded_up(strength, body, reaction, limit):
    fight = Fight(ann(strength=strength, body=body, reaction=reaction), bob()).attack("none")
    assert f"{limit} against 0" in fight.hits(10, 0).last("hit").text


def test_the_ordinary_defense_has_no_limit():
    assert Fight(ann(sword()), bob()).attack("none").hits(6, 6).events("miss")


@SKILL_DEFENSES
def test_in_the_books_a_skill_brings_the_physical_limit_to_the_whole_defense(id, weapons):
    target = bob(*weapons, unarmed=2, blades=2, gymnastics=2)
    fight = Fight(ann(sword()), target, options=STANDARD).attack()
    assert fight.prompt[id].detail == "+2 dice, limit 4"
    assert fight.do(id).hits(5, 8, 0).boxes("Bob") == (6, 0)


@SKILL_DEFENSES
@pytest.mark.parametrize("options", [{}, STANDARD | {"skill_defense_limit": False}])
def test_the_text_has_no_such_limit(id, weapons, options):
    target = bob(*weapons, unarmed=2, blades=2, gymnastics=2)
    fight = Fight(ann(*weapons, strength=9), target, options=options)
    assert fight.attack(id).hits(7, 8).events("miss")


def test_by_default_no_defense_raises_the_chance_to_be_hit():
    frail = bob(sword(), strength=1, body=1, reaction=4, intuition=6, gymnastics=1, blades=1)
    odds = counterplay.odds(encounter("sr5", ann(sword()), frail), "Ann", "Bob")
    assert odds["dodge"].hit == odds["parry"].hit < odds["none"].hit
