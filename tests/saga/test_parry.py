import pytest

from counterplay import IllegalAnswerError
from support.saga import GUN, HEX, SWORD, Fight, ann, bob


@pytest.mark.parametrize("weapons", [[SWORD], []])
def test_parry_3_makes_a_total_of_11_into_14_with_no_roll(weapons):
    fight = Fight(ann(weapons=weapons), bob()).attack("parry", 5)
    assert fight.verdict() == "13 against 14"
    assert [roll.who for roll in fight.events("roll")[2:]] == ["Ann"]


def test_a_blow_that_gets_through_has_the_smaller_margin():
    assert Fight(ann(), bob()).attack("parry", 7).damage() == [2 + 15 - 14]


def test_the_bonus_is_0_unless_given():
    club = {"name": "Club", "stat": "strength", "damage": 1}
    assert Fight(ann(), bob(weapons=[club, SWORD])).attack("parry", 2).verdict() == "10 against 11"


@pytest.mark.parametrize("weapon", [GUN, HEX])
def test_it_only_meets_a_melee_attack(weapon):
    fight = Fight(ann(weapons=[weapon]), bob()).attack()
    with pytest.raises(IllegalAnswerError, match="melee attack"):
        fight.do("parry")
    assert fight.gauge("Bob", "AP") == 2


@pytest.mark.parametrize("weapons", [[], [GUN], [HEX], [GUN, SWORD]])
def test_it_needs_a_readied_melee_weapon(weapons):
    assert "readied melee weapon" in Fight(ann(), bob(weapons=weapons)).attack().refusal("parry")


def test_a_weapon_drawn_on_ones_turn_serves_afterwards():
    fight = Fight(bob(weapons=[GUN, SWORD]), ann()).totals().do("ready:sword", "end")
    assert fight.attack("parry", 1).verdict() == "9 against 14"


def test_a_ranged_weapon_with_a_parry_bonus_can_parry():
    fight = Fight(ann(), bob(weapons=[GUN | {"parry": 2}])).attack("parry", 4)
    assert fight.verdict() == "12 against 13"
