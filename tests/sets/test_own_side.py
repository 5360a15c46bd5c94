"""Attacks on one's own side."""

import counterplay
from support.script import encounter
from support.sets import BOLT, DOOR, SWORD, Fight, ann, bob, dee


def test_an_ally_can_be_attacked_and_can_defend():
    fight = Fight(ann(SWORD), dee(), bob()).do("friendly-fire:sword", "defend", "2x7", "2x3")
    assert (fight.health("Dee"), fight.ap("Dee"), fight.health("Bob")) == (3, 2, 10)
    assert (fight.ap("Ann"), fight.prompt.who) == (2, "Dee")


def test_an_object_of_ones_own_side_can_be_attacked():
    fight = Fight(ann(SWORD), dee(), DOOR | {"side": "heroes"}, bob()).do("friendly-fire:sword")
    assert fight.legal() == ["Dee", "Door"]
    assert fight.do("Door", "2x9").status("Door") == "Broken"


def test_it_is_not_offered_to_one_who_stands_alone():
    assert "friendly-fire:sword" not in [
        each.id for each in Fight(ann(SWORD), bob()).prompt.options
    ]


def test_it_needs_range():
    fight = Fight(ann(SWORD, at=[0, 0]), dee(at=[5, 0]), bob(at=[1, 0]))
    assert fight.refusal("friendly-fire:sword") == "nobody is within range"


def test_an_ally_without_the_stat_cannot_resist_a_spell():
    fight = Fight(ann(BOLT, magic=4), dee(), bob(will=3)).do("friendly-fire:bolt")
    assert fight.last("note").text == "Dee cannot react: has no Will."


def test_tactics_never_do_it():
    table = counterplay.Table(encounter("sets", ann(SWORD), dee(), bob()), seed=3, auto=True)
    attacks = {(each.who, each.data["target"]) for each in table.events if each.type == "attack"}
    assert attacks
    assert attacks.isdisjoint({("Ann", "Dee"), ("Dee", "Ann")})
