"""Intercept and Evade."""

from math import comb

import pytest

import counterplay
from support.script import encounter
from support.sr5 import STANDARD, Fight, ann, bob, cy, sword

ID = "intercept"


def passing(*others, mover=None, top=None, **fields):
    guard = bob(sword(), blades=3, **{"at": [5, 1]} | fields)
    return Fight(ann(at=[0, 0], **mover or {}), guard, *others, **top or {})


def test_it_costs_5_and_is_a_melee_attack_that_can_be_defended():
    fight = passing(mover={"gymnastics": 2}).go(10, 0).take("Bob", ID)
    assert (fight.score("Bob"), fight.at("Ann")) == (15, (5, 0))
    assert "dodge" in fight.legal()
    assert fight.do("none").pool() == 6


@pytest.mark.parametrize(("soaked", "x"), [(3, 5), (4, 10)])
def test_damage_of_at_least_body_halts_the_mover(soaked, x):
    fight = passing(mover={"armor": 1}).go(10, 0).take("Bob", ID).do("none").hits(1, 0, soaked)
    assert fight.at("Ann") == (x, 0)
    assert ("move" in fight.legal()) == (x == 10)


def test_moving_away_sets_it_off_and_closing_in_does_not():
    assert passing(at=[1, 0]).go(-5, 0).offered("Bob", ID)
    assert not passing(at=[6, 0]).go(5, 0).offered("Bob", ID)


@pytest.mark.parametrize(("reach", "offered"), [(0, False), (1, True)])
def test_it_reaches_reach_plus_1_meter(reach, offered):
    assert passing(at=[5, 2], reach=reach).go(10, 0).offered("Bob", ID) == offered


@pytest.mark.parametrize(
    "change",
    [
        {"initiative": 4},
        {"conditions": ["surprised"]},
        {"conditions": ["prone"], "top": {"options": STANDARD}},
        {"mover": {"hidden": True}},
    ],
)
def test_it_is_refused(change):
    assert not passing(**change).go(10, 0).offered("Bob", ID)


@pytest.mark.parametrize("options", [{}, STANDARD | {"intercept_prone": True}])
def test_the_prone_can_do_it(options):
    assert passing(conditions=["prone"], top={"options": options}).go(10, 0).offered("Bob", ID)


def test_evade_slips_one_interceptor_for_each_net_hit():
    fight = passing(cy(at=[7, 1]), mover={"gymnastics": 2}).do("evade")
    assert fight.pool() == 8
    fight.hits(2).take("Ann", "move").do("point", "10 0")
    assert (fight.offered("Bob", ID), fight.offered("Cy", ID)) == (False, True)


def test_without_a_map_the_gm_says_who_is_passed():
    fight = Fight(ann(), bob(), cy()).do("move", "Cy", "done")
    assert (fight.offered("Bob", ID), fight.offered("Cy", ID)) == (False, True)


def test_the_gm_is_not_asked_if_nobody_could_react():
    assert Fight(ann(), bob(initiative=4)).do("flee").status("Ann") == "fled"


def test_it_can_stop_someone_fleeing():
    fight = Fight(ann(), bob()).do("flee", "done").take("Bob", ID).do("none").hits(1, 0, 0)
    assert fight.status("Ann") == "standing"


def test_the_odds_give_the_chance_to_halt():
    def hits(dice):
        return [(n, comb(dice, n) * 2 ** (dice - n) / 3**dice) for n in range(dice + 1)]

    expected = sum(
        p * q * r
        for attack, p in hits(6)
        for defense, q in hits(6)
        for soaked, r in hits(3)
        if attack > defense and 5 + attack - defense - soaked >= 3
    )
    aside = passing().go(10, 0).aside("Bob", ID)
    assert aside[ID].odds.chances["halts the mover"] == pytest.approx(expected)
    assert aside["none"].odds.chances["halts the mover"] == 0


def test_without_a_map_a_flight_passes_every_foe_unless_the_gm_says_otherwise():
    fight = Fight(ann(), bob(), cy()).do("flee", "done")
    assert (fight.offered("Bob", ID), fight.offered("Cy", ID)) == (True, True)
    fight = Fight(ann(), bob(), cy()).do("flee", "Bob", "done")
    assert (fight.offered("Bob", ID), fight.offered("Cy", ID)) == (False, True)


def test_with_no_gm_to_ask_a_flight_is_intercepted():
    duel = encounter("sr5", ann(morale=20, body=6), bob(sword(), blades=6, initiative=29))
    assert counterplay.simulate(duel, fights=50, seed=1, workers=1).reactions[ID] > 0
