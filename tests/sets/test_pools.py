"""How many dice are rolled."""

import pytest

from counterplay import EncounterError, InvalidAnswerError
from support.sets import BOW, SWORD, Fight, ann, bob


@pytest.mark.parametrize(
    ("weapons", "attack", "defense"), [([], 5, 6), ([SWORD], 5, 6), ([BOW], 3, 2)]
)
def test_both_sides_roll_athletics_in_melee_and_reflex_at_range(weapons, attack, defense):
    fight = Fight(ann(*weapons, athletics=5, reflex=3), bob(athletics=6, reflex=2)).attack("defend")
    assert fight.pool() == attack
    assert fight.do("none").pool() == defense


@pytest.mark.parametrize("weapon", [SWORD, BOW])
def test_bonuses_and_penalties_change_both_rolls(weapon):
    fight = Fight(ann(weapon | {"bonus": 3}, attack_modifier=-1), bob(defense_modifier=1))
    assert fight.attack("defend").pool() == 6
    assert fight.do("none").pool() == 5


def test_a_weapons_bonus_does_not_help_its_wielder_defend():
    assert Fight(ann(), bob(SWORD | {"bonus": 3})).attack("defend", "none").pool() == 4


def test_a_pool_is_never_below_0():
    fight = Fight(ann(attack_modifier=-9), bob()).attack("none")
    assert sum(fight.parts().values()) == 0
    assert fight.events("miss")


@pytest.mark.parametrize(
    ("options", "dice"),
    [({}, 12), ({"pool_cap": 10}, 10), ({"pool_cap": 6}, 6)],
)
def test_the_cap_comes_after_every_penalty(options, dice):
    attacker = ann(athletics=14, attack_modifier=-1, conditions=["prone"])
    assert Fight(attacker, bob(), options=options).attack("none").pool() == dice


def test_the_die_can_be_another_size():
    with pytest.raises(InvalidAnswerError, match="d6"):
        Fight(ann(), bob(), options={"die": 6}).attack("none", "7 7 1 2")
    assert (
        Fight(ann(), bob(health=20), options={"die": 12}).attack("none", "12 12 1 2").health("Bob")
        == 8
    )


@pytest.mark.parametrize("die", [3, 13])
def test_sizes_run_from_4_to_12(die):
    with pytest.raises(EncounterError, match="die"):
        Fight(ann(), bob(), options={"die": die})
