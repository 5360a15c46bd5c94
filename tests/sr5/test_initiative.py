"""Initiative scores, passes and ties."""

import pytest

import counterplay
from counterplay import (
    EncounterError,
)
from support.script import encounter
from support.sr5 import Fight, ann, bob, cy


def test_the_score_is_reaction_intuition_and_a_die_less_wounds():
    fight = Fight(ann(initiative=None, reaction=5, intuition=4, wounds="3P 3S"), bob()).do("4")
    assert fight.score("Ann") == 5 + 4 + 4 - 2


def test_extra_initiative_dice_are_added_up():
    assert Fight(ann(initiative=None, initiative_dice=3), bob()).do("6 2 5").score("Ann") == 19


def test_a_fighter_can_have_a_formula_of_their_own():
    assert Fight(ann(initiative="9+4d6"), bob()).do("1 2 3 4").score("Ann") == 19


@pytest.mark.parametrize(
    "fields", [{"initiative": "9+6d6"}, {"initiative": None, "initiative_dice": 6}]
)
def test_five_dice_are_the_most(fields):
    with pytest.raises(EncounterError, match="initiative"):
        Fight(ann(**fields), bob())


def test_scores_of_22_16_and_10_give_3_2_and_1_phases_highest_first():
    fight = Fight(cy(initiative=10), ann(initiative=16), bob(initiative=22))
    assert fight.play_out_the_turn() == ["Bob", "Ann", "Cy", "Bob", "Ann", "Bob"]


def test_everyone_loses_10_after_a_pass():
    fight = Fight(ann(), bob(initiative=7)).do("end", "end")
    assert (fight.score("Ann"), fight.score("Bob")) == (20, -3)


def test_initiative_is_rolled_again_when_nobody_is_above_0():
    fight = Fight(ann(initiative=None), bob(initiative=9)).do("4", "end", "end", "1")
    assert (fight.table.round, fight.score("Ann"), fight.prompt.who) == (2, 7, "Bob")


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ({"edge": 1, "reaction": 9}, {"edge": 2}),
        ({"intuition": 9}, {"reaction": 4}),
        ({}, {"intuition": 4}),
    ],
)
def test_ties_go_to_edge_then_reaction_then_intuition(loser, winner):
    assert Fight(ann(initiative=20, **loser), bob(**winner)).prompt.who == "Bob"


def test_a_tie_goes_by_the_edge_rating_not_by_what_is_left():
    fight = Fight(ann(initiative=20, edge=1, reaction=9), bob(edge=2))
    fight.take("Bob", "push-the-limit").do("end", "end")
    assert (fight.gauge("Bob", "Edge"), fight.prompt.who) == (1, "Bob")


def test_a_coin_settles_a_full_tie():
    tied = encounter("sr5", ann(initiative=20), bob())
    assert {counterplay.Table(tied, seed=seed).prompt.who for seed in range(20)} == {"Ann", "Bob"}


def test_an_interrupt_reorders_those_yet_to_act():
    fight = Fight(ann(), bob(), cy()).attack("Bob", "full-defense").hits(0, 0)
    assert fight.play_out_the_turn()[:2] == ["Cy", "Bob"]


def test_nobody_acts_twice_in_a_pass():
    fight = Fight(ann(initiative=40), bob(initiative=1))
    assert fight.play_out_the_turn() == ["Ann", "Bob", "Ann", "Ann", "Ann"]


def test_the_coins_line_keeps_the_names_as_they_are_written():
    table = counterplay.Table(encounter("sr5", ann(initiative=20), bob()), seed=1)
    assert "Tie between Ann, Bob" in table.narration
