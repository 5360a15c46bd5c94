"""Shadow Block."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, dee, gun, sword

ID = "shadow-block"


def dodged(attack, defense, weapon=None, reaction="dodge", options=None, **fields):
    attacker = ann(weapon or sword(), **{"gymnastics": 2, "techniques": [ID]} | fields)
    target = bob(gymnastics=3, unarmed=3, strength=6)
    fight = Fight(attacker, target, options=options or {}).attack(reaction)
    return fight.do(*["none"] * (fight.prompt.kind == "choice")).hits(attack, defense)


def test_it_costs_5_and_rolls_gymnastics_and_agility():
    fight = dodged(4, 5).take("Ann", ID)
    assert (fight.score("Ann"), fight.pool()) == (25, 8)


def test_4_hits_against_threshold_1_turn_4_against_5_into_2_net_hits():
    assert dodged(4, 5).take("Ann", ID).hits(4, 0).boxes("Bob") == (5 + 2, 0)


def test_the_physical_limit_caps_it():
    assert dodged(4, 5).take("Ann", ID).hits(8, 0).boxes("Bob") == (5 + 2, 0)


@pytest.mark.parametrize("hits", [0, 2, 3, 4])
def test_too_few_net_hits_leave_the_attack_a_miss(hits):
    fight = dodged(3, 5).take("Ann", ID).hits(hits)
    assert (len(fight.events("miss")), fight.events("hit")) == (1, [])


def test_a_tied_dodge_has_threshold_0():
    assert dodged(3, 3).take("Ann", ID).hits(1, 0).boxes("Bob") == (6, 0)


def test_the_dodge_cannot_fall_below_no_hits():
    assert dodged(1, 1).take("Ann", ID).hits(4, 0).boxes("Bob") == (6, 0)


def test_it_works_on_a_dodge_with_full_defense():
    assert dodged(3, 4, reaction="full-defense+dodge").aside("Ann", ID)


def test_against_a_dodge_that_lost_the_threshold_is_0():
    assert dodged(4, 3).take("Ann", ID).hits(2, 0).boxes("Bob") == (5 + 3, 0)


def test_it_works_at_range():
    assert dodged(3, 4, gun()).take("Ann", ID).hits(3, 0).boxes("Bob") == (5 + 1, 0)


def test_it_is_for_the_attacker_alone():
    ally = dee(gymnastics=2, techniques=[ID], at=[2, 0])
    fight = Fight(ann(sword(), at=[0, 0]), ally, bob(gymnastics=3, at=[1, 0]))
    assert fight.attack("dodge").hits(3, 4).aside("Dee", ID) is None


def test_in_the_books_it_needs_melee_and_a_dodge_that_won_or_tied():
    assert dodged(3, 3, options=STANDARD).aside("Ann", ID)
    assert dodged(4, 3, options=STANDARD).aside("Ann", ID) is None
    assert dodged(3, 4, gun(), options=STANDARD).aside("Ann", ID) is None


@pytest.mark.parametrize(
    "change", [{"reaction": "none"}, {"reaction": "full-defense"}, {"techniques": []}]
)
def test_it_needs_a_dodge_and_the_technique(change):
    fight = dodged(3, 4, **change)
    assert fight.events("miss")
    assert fight.aside("Ann", ID) is None


def test_edge_can_push_it():
    assert dodged(4, 5, edge=2).take("Ann", ID).take("Ann", "push-the-limit").pool() == 10


def test_it_needs_the_score():
    attacker = ann(sword(), gymnastics=2, techniques=[ID], initiative=4)
    fight = Fight(attacker, bob(gymnastics=3)).do("end").attack("dodge").hits(3, 4)
    assert fight.aside("Ann", ID) is None


def test_without_a_map_the_attackers_ally_cannot_do_it():
    fighters = ann(sword()), dee(gymnastics=2, techniques=[ID]), bob(gymnastics=3)
    fight = Fight(*fighters, options=STANDARD)
    assert fight.attack("dodge").hits(3, 4).aside("Dee", ID) is None
