"""A house's Python can replace any part of a reaction."""

from dataclasses import replace

import pytest

import counterplay
from counterplay.kit import Amended
from support.saga import HEX, SWORD, Fight, ann, bob
from support.script import assert_same_chances, encounter

GAME = counterplay.find_ruleset("saga").declared()


def derived(reaction, *fighters):
    duel = encounter("saga", *fighters)
    return replace(duel, ruleset=counterplay.derive(duel.ruleset, "variant", reactions=[reaction]))


class BetterPool(Amended):
    def pool(self, fight, attack):
        return super().pool(fight, attack).add("practice", 2)


class BetterBonus(Amended):
    def bonus(self, fight, who):
        return super().bonus(fight, who) + 2


class BetterTotal(Amended):
    def total(self, fight, attack, usual):
        return super().total(fight, attack, usual) + 2


@pytest.mark.parametrize(
    ("id", "amendment", "weapon"),
    [
        ("dodge", BetterPool, SWORD),
        ("resist", BetterPool, HEX),
        ("parry", BetterBonus, SWORD),
        ("parry", BetterTotal, SWORD),
    ],
)
def test_an_amended_defense_has_the_odds_of_the_same_bonus(id, amendment, weapon):
    fighters = ann(weapons=[weapon]), bob()
    amended, alike, usual = (
        counterplay.odds(duel, "Ann", "Bob")[id]
        for duel in (
            derived(amendment(GAME[id]), *fighters),
            encounter("saga", *fighters, reactions={id: {"bonus": 2}}),
            encounter("saga", *fighters),
        )
    )
    assert_same_chances(amended.damage, alike.damage)
    assert amended.hit < usual.hit


class Unchanged(Amended):
    pass


class Never(Amended):
    def refusal(self, fight, who, trigger):
        return "never"


@pytest.mark.parametrize(("amendment", "offered"), [(Unchanged, True), (Never, False)])
def test_an_amended_harry_holds_for_its_attack_options(amendment, offered):
    wrestler = bob(at=[1, 0], attack_options=[{"name": "Grapple", "harry": True}])
    fight = Fight(ann(), bob())
    duel = derived(amendment(GAME["harry"]), ann(at=[0, 0]), wrestler)
    fight.table = counterplay.Table(duel, seed=0, real_dice="all")
    asides = fight.move(-4, 0).prompt.asides
    assert any(each.id == "harry:grapple" for aside in asides for each in aside.legal) == offered
