"""What fits into a phase, and the ways to spend one without fighting."""

import pytest

from counterplay import (
    EncounterError,
)
from support.sr5 import Fight, ann, bob, cy, gun, sword


def test_a_melee_attack_takes_the_whole_phase():
    fight = Fight(ann(sword()), bob())
    assert fight.prompt["attack:sword"].cost == "Complex action"
    assert fight.attack("none").hits(0, 0).aside("Ann", "ready:unarmed") is None


def test_a_phase_holds_two_simple_actions():
    fight = Fight(ann(sword(), gun()), bob()).do("ready:gun")
    assert fight.prompt.who == "Ann"
    assert fight.do("aim").prompt.who == "Bob"


def test_no_complex_action_follows_a_simple_one():
    fight = Fight(ann(gun(), sword()), bob()).do("ready:sword")
    assert fight.refusal("attack:sword") == "needs a Complex action"


def test_a_phase_holds_one_attack():
    fight = Fight(ann(gun()), bob()).attack("none").hits(0, 0)
    assert fight.aside("Ann", "aim")["attack:gun:SA"].refusal == "one attack in a phase"


def test_standing_up_is_a_simple_action():
    fight = Fight(ann(gun(), conditions=["prone"]), bob()).do("stand")
    assert fight.conditions("Ann") == ()
    assert "attack:gun:SA" in fight.legal()
    assert "attack:unarmed" not in fight.legal()


@pytest.mark.parametrize(("hits", "prone"), [(1, True), (2, False)])
def test_the_wounded_need_2_hits_on_body_and_willpower_to_stand(hits, prone):
    fight = Fight(ann(conditions=["prone"], wounds="3S", body=5), bob()).do("stand")
    assert fight.pool() == 5 + 3 - 1
    assert ("prone" in fight.hits(hits).conditions("Ann")) == prone


def test_fleeing_takes_a_complex_action_and_leaves_the_fight():
    assert Fight(ann(gun()), bob()).do("aim").refusal("flee") == "needs a Complex action"
    fight = Fight(ann(), bob()).do("flee", "Bob", "done")
    assert (fight.status("Ann"), fight.table.winner) == ("fled", "guards")


def test_someone_who_surrenders_neither_acts_nor_is_attacked():
    fight = Fight(ann(), bob(), cy()).do("end", "surrender", "end")
    assert fight.status("Bob") == "surrendered"
    assert fight.attack().last("attack").data["target"] == "Cy"
    assert "Bob" not in fight.hits(0, 0).play_out_the_turn()


def test_a_free_text_action_has_a_cost_and_a_roll_that_wounds_weigh_on():
    fight = Fight(ann(wounds="3P"), bob()).do("improvise", "Hack the door", "Complex action", "9")
    assert "Hack the door" in fight.last("action").text
    assert fight.pool() == 8
    assert fight.hits(2).prompt.who == "Bob"


def test_a_free_text_action_needs_no_roll():
    fight = Fight(ann(), bob()).do("improvise", "Shout", "Simple action", "")
    assert (fight.prompt.who, fight.events("roll")) == ("Ann", [])
    assert fight.refusal("attack:unarmed") == "needs a Complex action"


def test_a_sheet_action_has_its_own_cost_and_pool():
    fight = Fight(ann(actions=[{"name": "Hack", "cost": 2, "roll": 11}]), bob()).do("do:hack")
    assert fight.pool() == 11
    assert fight.hits(3).prompt.who == "Bob"


def test_there_is_one_free_action_in_a_pass():
    fight = Fight(ann(actions=[{"name": "Wave", "cost": 0}]), bob()).do("do:wave")
    assert fight.refusal("do:wave") == "the Free action is used"
    assert "attack:unarmed" in fight.legal()
    assert "do:wave" in fight.do("end", "end").legal()


def test_a_sheet_action_that_no_phase_could_pay_for_is_an_error():
    with pytest.raises(EncounterError, match="Hack"):
        Fight(ann(actions=[{"name": "Hack", "cost": 3}]), bob())


def test_a_simple_action_after_a_complex_one_is_refused_for_lack_of_actions():
    fight = Fight(ann(gun("FA"), at=[0, 0]), bob(at=[10, 0], conditions=["prone"]))
    fight.do("attack:gun:suppress", "Bob").hits(3)
    turn = fight.table.prompt if fight.prompt.who == "Ann" else fight.aside("Ann", "end")
    assert turn["aim"].refusal == "the phase's actions are used"
