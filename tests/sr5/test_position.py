"""Range, cover, the environment, and who stands next to whom."""

import pytest

from counterplay import EncounterError
from support.sr5 import STANDARD, Fight, ann, bob, cover, cy, dee, gun, sword


def shot(meters, weapon=None, target=None, **top):
    return Fight(ann(weapon or gun(), at=[0, 0]), bob(at=[meters, 0], **target or {}), **top)


@pytest.mark.parametrize(
    ("name", "bands"),
    [
        ("light pistol", (5, 15, 30, 50)),
        ("heavy-pistol", (5, 20, 40, 60)),
        ("SMG", (10, 40, 80, 150)),
        ("assault-rifle", (25, 150, 350, 550)),
        ([3, 6, 9, 12], (3, 6, 9, 12)),
    ],
)
def test_the_range_bands_cost_0_1_3_and_6(name, bands):
    pools = [shot(meters, gun(range=name)).attack("none").pool() for meters in bands]
    assert pools == [10, 9, 7, 4]
    assert "attack:gun:SA" not in shot(bands[-1] + 1, gun(range=name)).legal()


@pytest.mark.parametrize("bad", ["bow", [1, 2], [4, 3, 2, 1], [0, 1, 2, 3], ["a", 1, 2, 3], 5])
def test_a_bad_range_is_an_error(bad):
    with pytest.raises(EncounterError, match="range"):
        shot(1, gun(range=bad))


def weather(**penalties):
    return [{"name": roll, "rolls": roll, "modifier": dice} for roll, dice in penalties.items()]


@pytest.mark.parametrize(
    ("meters", "penalties", "pool"),
    [
        (20, {"light": -3}, 7),
        (20, {"wind": -1}, 7),
        (5, {"light": -3, "visibility": -3}, 4),
        (100, {"light": -6}, 0),
    ],
)
def test_only_the_worst_condition_counts_and_a_tie_is_a_step_worse(meters, penalties, pool):
    fight = Fight(ann(gun(bonus=1), at=[0, 0]), bob(at=[meters, 0]), effects=weather(**penalties))
    assert fight.attack("none").pool() == pool + 1


def test_melee_ignores_the_wind():
    assert shot(1, sword(), effects=weather(wind=-6, light=-1)).attack("none").pool() == 9


def test_shooting_in_melee_and_being_shot_at_in_melee_cost_3():
    fight = shot(1).attack("none")
    assert (fight.pool(), fight.hits(1).pool()) == (7, 3)
    fight = Fight(ann(gun(), at=[0, 0]), bob(at=[9, 0]), dee(at=[10, 0])).attack("none")
    assert (fight.pool(), fight.hits(1).pool()) == (10, 3)


def test_an_ally_in_the_melee_gives_1_die_but_only_on_a_map():
    fight = Fight(ann(sword(), at=[0, 0]), bob(at=[1, 0]), dee(at=[2, 0]))
    assert fight.attack("none").pool() == 11
    assert Fight(ann(sword()), bob(), dee()).attack("none").pool() == 10


@pytest.mark.parametrize(("meters", "pool"), [(5, 4), (6, 6), (19, 6), (20, 10)])
def test_lying_prone_is_bad_up_close_and_good_far_off(meters, pool):
    assert shot(meters, target={"conditions": ["prone"]}).attack("none").hits(1).pool() == pool


@pytest.mark.parametrize(("kind", "pool"), [("partial", 8), ("good", 10)])
def test_cover_on_the_map_must_be_taken(kind, pool):
    wall = [cover(kind, [8, -1], [8, 1])]
    assert shot(9, cover=wall).attack("none").hits(1).pool() == 6
    fight = shot(9, cover=wall).do("end", "take-cover", "end")
    assert fight.attack("none").hits(1).pool() == pool


def test_cover_does_not_protect_from_behind():
    fight = shot(9, cover=[cover("good", [8, 0])]).do("end", "take-cover", "end")
    assert fight.go(9, 5).attack("none").hits(1).pool() == 6


def test_a_sheets_cover_holds_until_the_fighter_moves():
    assert shot(9, target={"cover": "good"}).attack("none").hits(1).pool() == 10
    fight = shot(9, target={"cover": "good"}).do("end").go(9, 1).do("end")
    assert fight.attack("none").hits(1).pool() == 6


@pytest.mark.parametrize(("y", "offered"), [(2, True), (2.5, False)])
def test_a_bodyguard_moves_up_to_2_meters_into_the_line_of_attack(y, offered):
    fight = Fight(ann(gun(), at=[0, 0]), bob(at=[9, 0]), cy(edge=1, at=[6, y])).attack("Bob")
    assert fight.offered("Cy", "protect-the-principal") == offered
    if offered:
        assert fight.take("Cy", "protect-the-principal").at("Cy") == (6, 0)


@pytest.mark.parametrize(("x", "offered"), [(10, True), (10.5, False)])
def test_in_the_books_an_ally_within_reach_of_the_dodger_can_shadow_block(x, offered):
    shadow = dee(gymnastics=2, techniques=["shadow-block"], at=[x, 0])
    fight = Fight(ann(gun(), at=[0, 0]), bob(gymnastics=3, at=[9, 0]), shadow, options=STANDARD)
    assert fight.attack("dodge").hits(3, 4).offered("Dee", "shadow-block") == offered
    if offered:
        assert fight.take("Dee", "shadow-block").hits(3).damage_value() == 5 + 1
