"""Counterstrike."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, dee, sword


def boxer(*weapons, **fields):
    return bob(*weapons, **{"unarmed": 5, "reaction": 4, "techniques": ["counterstrike"]} | fields)


def test_it_costs_7_and_rolls_unarmed_and_reaction_instead():
    fight = Fight(ann(), boxer()).attack("counterstrike").hits(1)
    assert (fight.score("Bob"), fight.pool()) == (13, 9)


def test_6_hits_against_5_with_strength_6_deal_7_stun():
    fight = Fight(ann(strength=6), boxer(initiative=16, strength=6)).attack("counterstrike")
    assert fight.score("Bob") == 9
    fight.hits(5, 6, 0)
    assert (fight.boxes("Ann"), fight.boxes("Bob")) == ((0, 7), (0, 0))


def test_the_attacker_cannot_defend_against_it_but_soaks():
    fight = Fight(ann(armor=4, gymnastics=3), boxer()).attack("counterstrike").hits(1, 3)
    assert fight.prompt.title.startswith("Ann rolls soak: pool 7")
    assert fight.hits(2).boxes("Ann") == (0, 3)


def test_the_physical_limit_caps_it_whatever_the_options():
    fight = Fight(ann(sword()), boxer(), options={"armed_means": "defender"})
    assert fight.attack("counterstrike").hits(6, 9, 0).boxes("Bob") == (6, 0)


def test_a_tie_grazes():
    fight = Fight(ann(), boxer()).attack("counterstrike").hits(2, 2)
    assert "graze" in fight.last("miss").text
    assert not fight.events("hit")


def test_with_fewer_hits_the_attack_lands_against_them():
    assert Fight(ann(), boxer()).attack("counterstrike").hits(4, 1, 0).boxes("Bob") == (0, 6)


def test_it_takes_the_defense_modifiers_but_not_full_defense():
    fight = Fight(ann(), dee(reach=2), boxer(initiative=25, wounds="3P"))
    fight.attack("full-defense").hits(0, 0).attack("counterstrike").hits(0)
    assert fight.pool() == 9 - 1 - 2 - 1


def test_it_counts_as_a_defense():
    fight = Fight(ann(), dee(), boxer()).attack("counterstrike").hits(0, 0)
    assert fight.attack("none").hits(0).pool() == 6


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        (boxer(techniques=[]), "needs the technique"),
        (boxer(initiative=6), "needs 7 initiative, has 6"),
    ],
)
def test_it_is_refused_with_the_reason(target, reason):
    assert Fight(ann(), target).attack().refusal("counterstrike") == reason


def test_it_is_an_unarmed_blow_whatever_is_in_hand():
    fight = Fight(ann(), boxer(sword(), blades=1)).attack("counterstrike").hits(1)
    assert fight.pool() == 9
    assert fight.hits(3, 0).boxes("Ann") == (0, 3 + 2)


def test_in_the_books_it_needs_empty_hands():
    fight = Fight(ann(), boxer(sword()), options=STANDARD)
    assert fight.attack().refusal("counterstrike") == "needs empty hands"
