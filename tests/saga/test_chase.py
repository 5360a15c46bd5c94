"""Waiting to chase a foe, who then flees."""

import pytest

from support.saga import GUN, Fight, ann, bob, cy


def fleeing(chaser, runner, *trigger):
    """Cy keeps the fight going. Ann has no weapon to Harry with."""
    mapped = {"at": [0, 30]} if "at" in chaser else {}
    fight = Fight(ann(**{"weapons": []} | chaser), bob(**runner), cy(**mapped))
    return fight.wait(*(trigger or ("moves", "Bob", "move"))).do("flee")


def test_a_chase_that_catches_up_keeps_her_in_the_fight():
    fight = fleeing({"at": [0, 0]}, {"at": [1, 0]}).do("wait")
    assert fight.prompt["chase"].detail == "catches up"
    fight.do("chase")
    assert (fight.at("Ann"), fight.at("Bob"), fight.status("Bob")) == ((4, 0), (5, 0), "standing")
    assert (fight.gauge("Ann", "AP"), fight.prompt.who) == (1, "Bob")


def test_a_chase_that_falls_short_does_not():
    fight = fleeing({"at": [-6, 0]}, {"at": [1, 0]}).do("wait")
    assert fight.prompt["chase"].detail == "ends 7 m away"
    assert (fight.do("chase").at("Ann"), fight.status("Bob")) == ((-2, 0), "fled")


def test_the_chaser_may_let_her_go_and_is_asked_once():
    fight = fleeing({"at": [0, 0]}, {"at": [1, 0]}).do("none")
    assert (fight.status("Bob"), fight.prompt.who) == ("fled", "Cy")


@pytest.mark.parametrize(("answer", "status"), [("caught", "standing"), ("gone", "fled")])
def test_without_a_map_the_gm_says_whether_it_catches_up(answer, status):
    fight = fleeing({}, {}).do("done", "wait")
    while "done" in fight.legal():
        fight.do("done")
    assert fight.do(answer).status("Bob") == status


@pytest.mark.parametrize(("endurance", "default"), [(4, "caught"), (5, "gone")])
def test_by_default_a_chaser_who_is_no_slower_catches_up(endurance, default):
    fight = fleeing({}, {"endurance": endurance}).do("done", "wait")
    while "done" in fight.legal():
        fight.do("done")
    assert fight.legal()[0] == default


@pytest.mark.parametrize(("called", "status"), [("happened", "standing"), ("none", "fled")])
def test_the_gm_is_asked_about_a_trigger_in_her_own_words(called, status):
    fight = fleeing({"at": [0, 0]}, {"at": [1, 0]}, "other", "she runs", "move")
    assert fight.prompt.title == "Ann is waiting: if she runs. Bob is fleeing."
    fight.do(called)
    if called == "happened":
        fight.do("wait", "chase")
    assert fight.status("Bob") == status


def test_a_shot_that_waited_for_her_to_run_comes_before_she_is_gone():
    shooter = {"at": [-9, 0], "weapons": [GUN]}
    fight = fleeing(shooter, {"at": [1, 0]}, "other", "she runs", "attack:gun")
    assert fight.do("happened", "wait", 5).last("damage").who == "Bob"
