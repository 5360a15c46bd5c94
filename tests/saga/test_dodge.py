import pytest

from support.saga import GUN, HEX, SWORD, Fight, ann, bob


@pytest.mark.parametrize("weapons", [[SWORD], [GUN], []])
def test_a_new_defense_test_can_replace_the_total_against_a_physical_attack(weapons):
    fight = Fight(ann(weapons=weapons), bob(weapons=[])).attack("dodge", 9, 5)
    assert fight.verdict() == "13 against 14"


def test_it_is_no_use_against_a_mental_attack():
    assert "physical" in Fight(ann(weapons=[HEX]), bob()).attack().refusal("dodge")


def test_a_three_makes_8_so_11_stays():
    assert Fight(ann(), bob()).attack("dodge", 3, 2).verdict() == "10 against 11"


@pytest.mark.parametrize(("die", "total"), [(3, 8), (9, 11)])
def test_the_defender_may_choose_the_worse_total(die, total):
    fight = Fight(ann(), bob()).attack("dodge", die).take("Bob", "worse")
    assert fight.do(2).verdict() == f"10 against {total}"


def test_edge_rerolls_it_to_15_and_the_next_attack_faces_11_again():
    fight = Fight(ann(), bob(edge=5)).attack("dodge", 3).take("Bob", "reroll").do("5 5", 6)
    assert fight.verdict() == "14 against 15"
    assert (fight.gauge("Bob", "Edge"), fight.gauge("Bob", "AP")) == (4, 1)
    assert fight.attack("none", 6).verdict() == "14 against 11"


def test_its_edge_cannot_wait_for_the_attack_roll():
    fight = Fight(ann(), bob(edge=5)).attack("dodge", 3, 6)
    assert fight.aside("Bob", "reroll") is None


def test_a_dodge_that_falls_short_still_cuts_the_margin():
    assert Fight(ann(), bob()).attack("dodge", 9, 8).damage() == [2 + 16 - 14]


def test_it_leaves_the_willpower_total_alone():
    assert Fight(ann(), bob()).attack("dodge", 10, 1).gauge("Bob", "Willpower") == 10


@pytest.mark.parametrize(
    ("die", "line"), [(9, "Bob uses the new total of 14."), (3, "Bob keeps the usual total of 11.")]
)
def test_the_log_says_which_total_is_used(die, line):
    assert line in Fight(ann(), bob()).attack("dodge", die, 2).table.narration
