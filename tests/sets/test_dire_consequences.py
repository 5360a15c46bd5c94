"""Defy Death against what is not a deadly blow."""

import pytest

from support.sets import SWORD, Fight, ann, bob

AVERT, OTHER = "defy-death:effect", "defy-death:other"


def beaten(attack="2x5 2x4", defense="2x3 2x2", **fields):
    return Fight(ann(), bob(SWORD, **fields)).attack("defend", attack, defense)


@pytest.mark.parametrize("effect", ["disarm", "knock-over", "maim", "break"])
def test_it_averts_a_critical_effect_for_a_set_and_a_maim(effect):
    fight = beaten().do(f"critical-effect:{effect}").take("Bob", AVERT).do("maims")
    assert (fight.conditions("Bob"), fight.health("Bob")) == (("1 maim",), 5)


def test_a_defender_who_suffers_the_effect_keeps_the_set():
    fight = beaten().do("critical-effect:knock-over", "flinch")
    assert (fight.conditions("Bob"), fight.health("Bob")) == (("prone",), 6)


def test_it_needs_a_spare_set():
    fight = beaten(defense="2x3").do("critical-effect:disarm")
    assert (fight.aside("Bob", AVERT), fight.conditions("Bob")) == (None, ("Sword dropped",))


def test_an_advantage_is_averted_once_the_judge_has_allowed_it():
    fight = beaten().do("critical-effect:other", "over the cliff", "allow")
    assert fight.aside("Bob", AVERT).title.endswith("on Bob: “over the cliff”.")
    fight.take("Bob", AVERT).do("trouble", "a sprained wrist")
    assert [each.text for each in fight.events("condition")] == [
        "Bob averts the Critical Effect, at a price: a sprained wrist."
    ]


@pytest.mark.parametrize(("verdict", "health"), [("allow", 5), ("no-damage", 10)])
def test_the_judge_can_call_something_else_dire(verdict, health):
    fight = beaten("2x5").do(OTHER, "the fall", verdict, "maims")
    assert (fight.health("Bob"), fight.conditions("Bob")) == (health, ("1 maim",))


def test_if_the_judge_refuses_the_set_is_kept():
    fight = beaten("2x5").do(OTHER, "a bad day", "refuse", "flinch")
    assert (fight.health("Bob"), fight.conditions("Bob")) == (6, ())


def test_a_standing_order_to_defy_death_waits_for_a_deadly_blow():
    fight = beaten(orders=["defy-death"]).do("critical-effect:knock-over")
    assert fight.do("flinch").conditions("Bob") == ("prone",)
