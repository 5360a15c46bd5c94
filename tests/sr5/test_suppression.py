"""Suppressive fire, Hit the Dirt and Dive for Cover."""

import pytest

from support.sr5 import Fight, ann, bob, cover, cy, dee, gun

SUPPRESS = "attack:gun:suppress"
WAVE = [{"name": "Wave", "cost": 0}]


def suppressed(target=None, *others, hits=3, ammo=40, **top):
    fight = Fight(ann(gun("FA", ammo=ammo), at=[0, 0]), target or bob(at=[10, 0]), *others, **top)
    return fight.do(SUPPRESS, "Bob").hits(hits)


def test_it_takes_a_complex_action_and_20_rounds_without_recoil():
    fight = Fight(ann(gun("FA", ammo=40), at=[0, 0]), bob(at=[10, 0]))
    assert fight.prompt[SUPPRESS].cost == "Complex action"
    assert (fight.do(SUPPRESS, "Bob").pool(), fight.gauge("Ann", "Ammo")) == (10, 20)


def test_it_needs_full_auto():
    assert SUPPRESS not in Fight(ann(gun("BF")), bob()).legal()


@pytest.mark.parametrize(("ammo", "width"), [(20, 10), (19, 10), (18, 9), (13, 7)])
def test_missing_rounds_narrow_it(ammo, width):
    assert [each.size for each in suppressed(ammo=ammo).table.features] == [width]


def test_the_test_is_reaction_and_edge_rating_and_failure_means_base_damage():
    fight = suppressed(bob(at=[10, 0], edge=2)).do("none")
    assert fight.pool() == 5
    assert fight.hits(2).damage_value() == 5
    assert suppressed().do("none").hits(3).last("miss").who == "Bob"


def test_full_defense_adds_its_dice():
    fight = Fight(ann(gun("FA"), at=[0, 0]), bob(at=[10, 0], initiative=31))
    assert fight.do("full-defense", "end", SUPPRESS, "Bob").hits(3).do("none").pool() == 6


@pytest.mark.parametrize("fields", [{"conditions": ["prone"]}, {"cover": "good"}])
def test_the_prone_and_the_fully_covered_do_not_test(fields):
    assert suppressed(bob(at=[10, 0], **fields)).prompt.title == "What does Bob do?"


@pytest.mark.parametrize(("y", "penalty"), [(0, -3), (5, -3), (6, None)])
def test_those_in_or_beside_it_lose_its_hits(y, penalty):
    down = {"conditions": ["prone"]}
    fight = suppressed(bob(at=[10, 0], **down), cy(gun(), automatics=6, at=[10, y], **down))
    assert fight.do("end").attack("none").hits(0).parts().get("suppressed") == penalty


def test_with_the_free_action_dropping_prone_costs_that():
    fight = suppressed()
    assert fight.refusal("hit-the-dirt") == "the Free action can still pay for it"
    fight.do("drop-prone")
    assert (fight.score("Bob"), fight.conditions("Bob")) == (20, ("prone",))


def test_hit_the_dirt_costs_5_and_spares_the_test():
    fight = Fight(ann(gun("FA"), at=[0, 0]), bob(at=[10, 0], initiative=31, actions=WAVE))
    fight.do("do:wave", "end", SUPPRESS, "Bob").hits(3)
    assert fight.refusal("drop-prone") == "the Free action is used"
    fight.do("hit-the-dirt")
    assert (fight.conditions("Bob"), fight.last("roll").who) == (("prone",), "Ann")
    assert "31 → 26" in fight.last("reaction").text


def test_dive_for_cover_goes_prone_behind_cover_within_4_meters():
    fight = suppressed(cover=[cover("good", [14, 0])]).do("dive-for-cover")
    assert (fight.score("Bob"), fight.at("Bob")) == (15, (15, 0))
    assert fight.conditions("Bob") == ("prone", "taking cover")
    assert fight.last("move").text == "Bob drops prone behind cover, at (15, 0)."
    far = suppressed(cover=[cover("good", [14.5, 0])])
    assert far.refusal("dive-for-cover") == "no cover within 4 m"


def test_the_surprised_the_unaware_and_the_spent_get_no_interrupt():
    wall = [cover("good", [12, 0])]
    assert suppressed(bob(at=[10, 0], conditions=["surprised"]), cover=wall).prompt.kind == "roll"
    assert "dive-for-cover" not in suppressed(bob(at=[10, 0], initiative=4), cover=wall).legal()
    unseen = Fight(ann(gun("FA"), at=[0, 0], hidden=True), bob(at=[10, 0]), cover=wall)
    assert unseen.do(SUPPRESS, "Bob").hits(3).prompt.kind == "roll"


def test_neither_is_offered_against_an_ordinary_shot():
    assert "dive-for-cover" not in Fight(ann(gun("FA")), bob()).attack().legal()


def test_staying_and_leaving_each_need_a_test():
    assert suppressed().do("none").hits(3).do("end").offered("Bob", "drop-prone")
    assert suppressed().do("none").hits(3).go(10, 6).offered("Bob", "drop-prone")


def test_standing_up_in_it_needs_a_test():
    fight = suppressed(bob(at=[10, 0], conditions=["prone"]))
    assert fight.do("stand").offered("Bob", "drop-prone")


def test_entering_needs_a_test_and_dropping_ends_the_move():
    fight = suppressed(bob(at=[10, 0], conditions=["prone"]), cy(at=[6, 5])).do("end").go(6, 0)
    assert fight.do("drop-prone").at("Cy") == (6, 2.5)


def test_a_second_zone_costs_a_die():
    fight = suppressed(None, dee(gun("FA"), at=[0, 3])).do("none").hits(3)
    assert fight.do(SUPPRESS, "Bob").hits(2).do("none").pool() == 2


def test_it_ends_when_the_shooter_moves_or_acts_or_the_turn_ends():
    def laid():
        return suppressed(bob(at=[10, 0], conditions=["prone"])).do("end")

    assert laid().do("end").table.features
    assert not laid().go(0, 1).table.features
    assert not laid().do("aim").table.features
    assert not laid().skip_to("Ann", round=2).table.features


def test_without_a_map_the_gm_says_who_is_in_it_and_what_cover_is_near():
    fight = Fight(ann(gun("FA")), bob(), cy()).do(SUPPRESS, "Bob", "Cy", "done").hits(3)
    fight.do("dive-for-cover", "good")
    assert fight.conditions("Bob") == ("prone", "good cover")
    assert fight.offered("Cy", "dive-for-cover")


def test_the_odds_compare_staying_up_with_dropping():
    prompt = suppressed().prompt
    assert prompt["none"].odds.hit == pytest.approx(26 / 27)
    assert prompt["drop-prone"].odds.hit == 0


def test_full_defense_can_be_taken_when_caught_and_adds_its_dice():
    fight = suppressed().do("full-defense")
    assert (fight.score("Bob"), fight.pool()) == (10, 6)
