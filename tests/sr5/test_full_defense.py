"""Full Defense."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, dee, gun, sword


def test_it_is_paid_once_and_adds_willpower_to_every_defense():
    target = bob(initiative=24, reaction=4, intuition=4, willpower=4)
    fight = Fight(ann(gun()), dee(sword()), target).attack("full-defense").hits(0)
    assert fight.pool() == 12
    fight.hits(0).attack().hits(0)
    assert (fight.score("Bob"), fight.pool()) == (14, 11)


def test_it_cannot_be_taken_twice():
    fight = Fight(ann(), dee(), bob(gymnastics=1)).attack("full-defense").hits(0, 0).attack()
    assert fight.refusal("full-defense") == "already on Full Defense"


def test_it_holds_in_later_passes_and_ends_with_the_combat_turn():
    fight = Fight(ann(), bob()).attack("full-defense").hits(0, 0).skip_to("Ann")
    assert fight.attack().hits(0).pool() == 9
    fight.hits(0).skip_to("Ann", round=2)
    assert "Full Defense" not in fight.conditions("Bob")


@pytest.mark.parametrize(("id", "weapons"), [("block", []), ("parry", [sword()]), ("dodge", [])])
def test_a_skill_can_join_it(id, weapons):
    target = bob(*weapons, unarmed=2, blades=2, gymnastics=2)
    fight = Fight(ann(*weapons), target).attack(f"full-defense+{id}").hits(1)
    assert (fight.score("Bob"), fight.pool()) == (5, 11)


def test_both_costs_must_be_covered():
    fight = Fight(ann(), bob(initiative=14, gymnastics=2)).attack()
    assert fight.refusal("full-defense+dodge") == "needs 15 initiative, has 14"


def test_from_26_it_leaves_16_and_a_block_then_11_with_the_limit_on_the_whole_roll():
    target = bob(initiative=26, unarmed=4, strength=4)
    fight = Fight(ann(), dee(sword()), target, options=STANDARD).attack("full-defense").hits(0, 0)
    assert fight.score("Bob") == 16
    fight.attack("block").hits(6, 7)
    assert fight.score("Bob") == 11
    assert "6 against 5" in fight.last("hit").text


def test_alone_it_brings_no_limit():
    assert Fight(ann(sword()), bob()).attack("full-defense").hits(7, 8).events("miss")


def test_a_score_of_11_becomes_1_and_still_acts():
    fight = Fight(ann(), bob(initiative=11)).attack("full-defense").hits(0, 0)
    assert (fight.score("Bob"), fight.prompt.who) == (1, "Bob")


def test_it_can_be_taken_in_ones_own_phase_for_no_action():
    fight = Fight(ann(sword()), bob()).do("full-defense")
    assert (fight.score("Ann"), fight.conditions("Ann")) == (20, ("Full Defense",))
    assert "attack:sword" in fight.legal()


def test_in_ones_own_phase_it_still_needs_the_score():
    fight = Fight(ann(initiative=9), bob(initiative=5))
    assert fight.refusal("full-defense") == "needs 10 initiative, has 9"


def test_it_can_be_taken_before_the_pass_takes_10():
    fight = Fight(ann(), bob(initiative=10)).do("end", "end").take("Bob", "full-defense")
    assert fight.score("Bob") == -10
    assert fight.attack().hits(0).pool() == 9


def test_a_quality_can_change_the_attribute():
    fight = Fight(ann(), bob(full_defense="charisma", charisma=7)).attack("full-defense")
    assert fight.hits(0).pool() == 13


def test_the_texts_spelling_is_understood():
    assert Fight(ann(), bob()).attack("Full Defence").score("Bob") == 10
