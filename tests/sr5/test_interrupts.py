"""What all interrupts share: when they are open, and what they cost."""

import pytest

from counterplay import (
    IllegalAnswerError,
    InvalidAnswerError,
)
from counterplay.rulesets.sr5.requirements import technique
from support.sr5 import Fight, ann, bob, dee, gun, sword


def fencer(**fields):
    return bob(sword(), blades=2, gymnastics=2, **fields)


def test_an_interrupt_is_taken_in_another_fighters_phase_and_paid_at_once():
    fight = Fight(ann(sword()), fencer()).attack("dodge")
    assert fight.table.fighter("Ann").acting
    assert fight.score("Bob") == 15


def test_every_interrupt_is_charged():
    fight = Fight(ann(sword()), dee(sword()), fencer(initiative=17)).attack("dodge")
    assert fight.score("Bob") == 12
    fight.hits(0, 0).attack("parry")
    assert fight.score("Bob") == 7


def test_an_interrupt_uses_no_action():
    fight = Fight(ann(sword()), fencer()).attack("dodge").hits(0, 0)
    assert fight.prompt.who == "Bob"
    assert "attack:sword" in fight.legal()


def test_a_score_that_just_covers_the_cost_pays_it_and_forfeits_the_phase():
    fight = Fight(ann(sword()), fencer(initiative=5)).attack("dodge").hits(0, 0)
    assert fight.play_out_the_turn() == ["Ann", "Ann"]


def test_an_interrupt_that_the_score_does_not_cover_is_refused_and_costs_nothing():
    fight = Fight(ann(sword()), fencer(initiative=9)).attack()
    with pytest.raises(IllegalAnswerError, match="needs 10 initiative, has 9"):
        fight.do("full-defense")
    assert fight.score("Bob") == 9
    assert fight.legal() == ["none", "parry", "dodge"]


def test_someone_who_can_pay_for_nothing_is_not_asked_and_still_defends():
    fight = Fight(ann(sword()), fencer(initiative=4)).attack().hits(1)
    assert "needs 5 initiative, has 4" in fight.last("note").text
    assert (fight.prompt.who, fight.pool()) == ("Bob", 6)


def test_the_ordinary_defense_is_free_even_below_0():
    fight = Fight(ann(sword()), bob(initiative=4)).do("end", "end").attack().hits(1)
    assert (fight.score("Bob"), fight.pool()) == (-6, 6)


def test_any_positive_lets_the_score_go_below_0():
    options = {"affordability": "any_positive"}
    fight = Fight(ann(sword()), fencer(initiative=1), options=options).attack("parry")
    assert fight.score("Bob") == -4


def test_any_positive_gives_nothing_at_0():
    options = {"affordability": "any_positive"}
    fight = Fight(ann(sword()), dee(sword()), fencer(initiative=5), options=options)
    assert fight.attack("parry").hits(0, 0).attack().prompt.kind == "roll"


@pytest.mark.parametrize(("score", "allowed"), [(1, False), (5, False), (6, True)])
def test_any_positive_needs_a_score_above_0_for_each_of_two_interrupts(score, allowed):
    options = {"affordability": "any_positive"}
    fight = Fight(ann(sword()), fencer(initiative=score), options=options).attack()
    assert ("full-defense+parry" in fight.legal()) == allowed


@pytest.mark.parametrize("pair", ["parry+dodge", "parry+riposte", "full-defense+riposte"])
def test_an_attack_allows_one_defense(pair):
    fight = Fight(ann(sword()), fencer(techniques=["riposte"])).attack()
    with pytest.raises(InvalidAnswerError):
        fight.do(pair)


def test_a_second_defense_cannot_follow_the_first():
    fight = Fight(ann(sword()), fencer()).attack("parry")
    with pytest.raises(InvalidAnswerError):
        fight.do("dodge")
    assert fight.score("Bob") == 15


def test_the_defense_is_declared_before_anything_is_rolled():
    fight = Fight(ann(sword()), fencer()).attack()
    assert (fight.prompt.who, fight.prompt.kind) == ("Bob", "choice")
    assert not fight.events("roll")


def test_undo_refunds_the_cost():
    fight = Fight(ann(sword()), fencer()).attack("full-defense+parry")
    fight.table.undo()
    assert (fight.score("Bob"), fight.conditions("Bob")) == (20, ())


def test_gunfire_rules_out_the_melee_defenses_and_says_why():
    target = fencer(unarmed=2, techniques=["riposte", "counterstrike"])
    fight = Fight(ann(gun()), target).attack()
    for id in ("block", "parry", "counterstrike", "riposte"):
        assert fight.refusal(id) == "only against a melee attack"


def test_an_interrupt_cannot_need_a_technique_that_no_file_could_list():
    with pytest.raises(ValueError, match="add it to TechniqueId"):
        technique("weave")
