"""Protect the Principal."""

import pytest

from support.sr5 import STANDARD, Fight, ann, bob, cy, dee, gun

ID = "protect-the-principal"


def guarded(guard=None, **top):
    return Fight(ann(gun()), dee(gun()), bob(), guard or cy(edge=2), **top).attack("Bob")


def test_it_costs_5_initiative_and_1_edge():
    fight = guarded().take("Cy", ID)
    assert (fight.score("Cy"), fight.gauge("Cy", "Edge")) == (10, 1)


def test_the_bodyguard_has_no_defense_test_not_even_cover_and_soaks_as_usual():
    fight = guarded(cy(edge=1, cover="good", armor=2)).take("Cy", ID).hits(3)
    assert fight.prompt.title.startswith("Cy rolls soak: pool 5")
    fight.hits(2)
    assert (fight.boxes("Cy"), fight.boxes("Bob")) == ((5 + 3 - 2, 0), (0, 0))


def test_an_attack_without_hits_still_misses():
    assert guarded().take("Cy", ID).hits(0).last("miss").who == "Cy"


def test_it_comes_too_late_once_the_attack_is_rolled():
    assert guarded().do("none").hits(3).aside("Cy", ID) is None


def test_in_the_books_it_works_once_in_a_combat_turn():
    fight = guarded(options=STANDARD).take("Cy", ID).hits(0).attack("Bob")
    assert fight.aside("Cy", ID) is None
    fight.do("none").hits(0, 0).skip_to("Ann", round=2).attack("Bob")
    assert fight.aside("Cy", ID)


@pytest.mark.parametrize("options", [{}, STANDARD | {"protect_once": False}])
def test_the_text_allows_it_again(options):
    assert guarded(options=options).take("Cy", ID).hits(0).attack("Bob").aside("Cy", ID)


@pytest.mark.parametrize(
    "guard", [cy(), cy(edge=2, initiative=4), cy(edge=2, conditions=["surprised"])]
)
def test_it_needs_edge_the_score_and_no_surprise(guard):
    assert guarded(guard).aside("Cy", ID) is None


def test_nobody_steps_in_front_of_an_unseen_attack():
    assert Fight(ann(gun(), hidden=True), bob(), cy(edge=2)).attack("Bob").aside("Cy", ID) is None


def test_the_target_has_to_be_someone_else():
    assert Fight(ann(gun()), bob(), cy(edge=2)).attack("Cy").aside("Cy", ID) is None


def test_the_texts_spelling_is_understood():
    assert guarded().do("Protect the Principle").score("Cy") == 10


def test_someone_from_a_third_side_may_step_in_too():
    assert guarded(cy(edge=1) | {"side": "neutral"}).aside("Cy", ID)
