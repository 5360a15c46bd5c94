"""Throw Person and Sacrifice Throw."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob

ID = "sacrifice-throw"


def throwing(thrower=None, target=None, **top):
    fight = Fight(ann(at=[0, 0], **thrower or {}), bob(at=[1, 0], **target or {}), **top)
    return fight.do("clinch", "none").hits(3, 1).do("end", "throw")


def sacrificing(thrower=None, target=None, **top):
    return throwing({"techniques": [ID]} | (thrower or {}), target, **top).do(ID, "none")


@pytest.mark.parametrize(("strength", "x"), [(3, 1), (5, 3), (9, 4)])
def test_a_throw_does_net_hits_and_carries_at_most_strength_less_body(strength, x):
    fight = throwing({"strength": strength}).do("none").hits(4, 1)
    assert (fight.at("Bob"), fight.conditions("Bob")) == ((x, 0), ("prone",))
    assert fight.hits(1).boxes("Bob") == (2, 0)


def test_a_weaker_hit_keeps_the_hold_and_a_miss_loses_it():
    assert throwing().do("none").hits(2, 1).conditions("Bob") == ("clinched, grip 2",)
    assert throwing().do("none").hits(1, 1).conditions("Bob") == ()


def blocked(attack, defense, reaction="block", **fields):
    return Fight(ann(), bob(unarmed=3, **fields)).attack(reaction).hits(attack, defense)


def test_a_successful_block_allows_a_throw_for_10():
    fight = blocked(1, 2).take("Bob", "throw-person")
    assert fight.score("Bob") == 5
    assert fight.do("none").hits(3, 0).conditions("Ann") == ("prone",)


def test_that_throw_needs_the_block_its_success_and_the_score():
    for fight in (blocked(2, 1), blocked(1, 2, "none"), blocked(1, 2, initiative=14)):
        assert not fight.offered("Bob", "throw-person")


def test_a_sacrifice_throw_costs_10_carries_a_meter_more_and_deals_the_net_hits():
    fight = sacrificing({"strength": 9}, {"armor": 12}).hits(3, 1)
    assert (fight.score("Ann"), fight.at("Bob"), fight.boxes("Bob")) == (10, (4, 0), (2, 0))
    assert (fight.conditions("Ann"), fight.conditions("Bob")) == ((), ("prone",))


@pytest.mark.parametrize(("net_hits", "boxes"), [(1, 0), (2, 2)])
def test_it_must_meet_the_physical_limit_and_a_weaker_hit_does_nothing(net_hits, boxes):
    fight = sacrificing({}, {"strength": 9}).hits(1 + net_hits, 1)
    assert (fight.boxes("Bob"), "prone" in fight.conditions("Bob")) == ((boxes, 0), boxes > 0)
    assert "prone" not in fight.conditions("Ann")


def test_a_miss_does_the_thrower_no_harm():
    fight = sacrificing().hits(0, 6)
    assert (fight.conditions("Ann"), fight.boxes("Ann")) == ((), (0, 0))


@pytest.mark.parametrize("at", [({}, {}), ({"at": [0, 0]}, {"at": [1, 0]})])
def test_it_needs_no_hold(at):
    fight = Fight(ann(techniques=[ID], **at[0]), bob(**at[1])).do("throw-foe", ID, "none")
    assert (fight.hits(3, 1).boxes("Bob"), fight.score("Ann")) == ((2, 0), 20)


def test_a_throw_with_no_hold_needs_the_technique_and_a_foe_in_reach():
    assert "throw-foe" not in Fight(ann(), bob()).legal()
    assert "throw-foe" not in Fight(ann(techniques=[ID], at=[0, 0]), bob(at=[3, 0])).legal()


def test_in_the_books_it_needs_a_hold():
    assert "throw-foe" not in Fight(ann(techniques=[ID]), bob(), options=STANDARD).legal()


def test_in_the_books_it_is_soaked_and_floors_both():
    fight = sacrificing({"strength": 9}, options=STANDARD).hits(3, 1)
    assert (fight.score("Ann"), fight.at("Bob"), fight.damage_value()) == (10, (4, 0), 2)
    assert fight.conditions("Ann") == fight.conditions("Bob") == ("prone",)


def test_its_distance_is_capped_and_never_negative():
    assert sacrificing({"strength": 4}).hits(3, 1).at("Bob") == (2, 0)
    assert sacrificing({}, {"body": 5}).hits(3, 1).at("Bob") == (1, 0)


@pytest.mark.parametrize(
    ("options", "thrown"),
    [
        (STANDARD, True),
        (STANDARD | {"throw_threshold": "exceeds"}, False),
        ({"preset": "book"}, False),
    ],
)
def test_in_the_books_both_fall_whether_or_not_the_limit_is_met(options, thrown):
    trained = {"techniques": [ID, "clinch", "throw-person"]}
    fight = sacrificing(trained, {"strength": 9}, options=options).hits(3, 1)
    assert ("soak" in fight.prompt.title) == thrown
    assert "prone" in fight.conditions("Ann")
    assert "prone" in fight.conditions("Bob")


def test_in_the_books_a_miss_floors_the_thrower_and_may_hurt():
    fight = sacrificing(options=STANDARD).hits(0, 6)
    assert (fight.conditions("Ann"), fight.conditions("Bob")) == (("prone",), ())
    assert (fight.prompt.who, fight.damage_value()) == ("Ann", 6 - 4)


@pytest.mark.parametrize("thrower", [{}, {"techniques": [ID], "initiative": 19}])
def test_it_needs_the_technique_and_the_score(thrower):
    assert not throwing(thrower, {"initiative": 15}).offered("Ann", ID)


def test_it_is_not_offered_with_other_attacks():
    assert not Fight(ann(techniques=[ID]), bob()).attack().offered("Ann", ID)
