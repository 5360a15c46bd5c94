"""A house can amend each part of a reaction, and add reactions of its own."""

from dataclasses import replace

import pytest

import counterplay
from counterplay.kit import Amended
from support.script import assert_same_chances, encounter
from support.veil import GRENADE, ann, bob

VEIL = counterplay.find_ruleset("veil")
WARD = {"name": "Ward", "active_defense": {"skill": "dodge"}}


class Easier(Amended):
    def target(self, fight, who):
        return super().target(fight, who).add("house", 20)


class OneMoreDie(Amended):
    def hot_dice(self, who, attack):
        return (*super().hot_dice(who, attack), 8)


class Padded(Amended):
    def extra_armor(self, who):
        return 2


class Steady(Amended):
    def bonus(self, fight, who):
        return 20


class Repeatable(Amended):
    def refusal(self, fight, who, trigger):
        return None


def amended(amendment, id, *fighters):
    game = counterplay.derive(VEIL, "variant", reactions=[amendment(VEIL.declared()[id])])
    return replace(encounter("veil", *fighters), ruleset=game)


def odds(played):
    return counterplay.odds(played, "Ann", "Bob")


@pytest.mark.parametrize(
    ("amendment", "id", "option", "as_good_as"),
    [
        (Easier, "dodge", "dodge", {"defense_modifier": 20}),
        (Easier, "melee", "melee", {"defense_modifier": 20}),
        (Easier, "melee", "melee:shield", {"defense_modifier": 20}),
        (Easier, "granted-defense", "granted-defense:ward", {"defense_modifier": 20}),
        (OneMoreDie, "dodge", "dodge", {"dodge_dice": "1d8"}),
        (Padded, "melee", "melee:shield", {"shield": {"armor": 2}}),
        (Steady, "brace", "brace+dodge", {"defense_modifier": 16}),
    ],
)
def test_an_amended_hook_of_a_defense_changes_the_odds(amendment, id, option, as_good_as):
    defender = bob(shield={}, abilities=[WARD])
    changed = odds(amended(amendment, id, ann(), defender))[option]
    expected = odds(encounter("veil", ann(), defender | as_good_as))[option]
    assert_same_chances(changed.damage, expected.damage)
    assert changed.damage != odds(encounter("veil", ann(), defender))[option].damage


def test_an_amended_target_of_evade_changes_the_odds():
    thrower = ann(weapons=[GRENADE])
    changed = odds(amended(Easier, "evade", thrower, bob()))["evade"]
    expected = odds(encounter("veil", thrower, bob(defense_modifier=20)))["evade"]
    assert_same_chances(changed.damage, expected.damage)
    assert changed.hit < odds(encounter("veil", thrower, bob()))["evade"].hit


def test_a_house_can_let_ap_be_bought_twice_in_a_round():
    table = counterplay.Table(amended(Repeatable, "buy-ap", ann(grit=3), bob()), seed=1)
    table.answer("buy-ap")
    table.answer("go-prone")
    table.answer("buy-ap")
    assert [each.data["id"] for each in table.events if each.type == "luck"] == ["buy-ap"] * 2


def test_an_added_reaction_is_listed_with_its_reason_against_an_area_effect():
    added = {"duck": {"trigger": "attack", "cost": 1, "bonus": 10}}
    result = odds(encounter("veil", ann(weapons=[GRENADE]), bob(), reactions=added))
    assert [each.id for each in result.options] == ["none", "evade"]
    assert result.unavailable == {"Duck": "there is no Active Defense against an area effect"}


def test_the_reference_gives_a_changed_distance_among_the_requirements():
    played = encounter("veil", ann(), bob(), reactions={"throw-it-back": {"meters": 3}})
    entry = next(e for e in counterplay.rules(played)["reactions"] if e["id"] == "throw-it-back")
    assert "the grenade within 3 m" in entry["requires"]
