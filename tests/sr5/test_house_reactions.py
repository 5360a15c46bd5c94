"""A house's own reactions against spells and blasts, and amendments of the game's."""

from dataclasses import replace

import pytest

import counterplay
from counterplay.kit import Amended, Cost, Reaction
from counterplay.rulesets.sr5.attack import Hit, compare_hits
from counterplay.rulesets.sr5.damage import ExtraDamage
from support.script import assert_same_chances, encounter
from support.sr5 import Fight, ann, bob, cy, grenade, gun, sword

SR5 = counterplay.find_ruleset("sr5")
SPELLS = {
    "direct": {"kind": "direct"},
    "direct area": {"kind": "direct", "area": True},
    "indirect area": {"area": True},
}


def mage(spell):
    return ann(magic=4, logic=5, spellcasting=5, spells=[{"name": "Bolt", **SPELLS[spell]}])


def ward(trigger="spell"):
    return {"ward": {"trigger": trigger, "cost": 2, "bonus": 3}}


@pytest.mark.parametrize("trigger", ["spell", "attack"])
@pytest.mark.parametrize("spell", SPELLS)
def test_a_ward_is_as_good_as_that_much_spell_resistance(spell, trigger):
    def odds(defender, **top):
        return counterplay.odds(encounter("sr5", mage(spell), defender, **top), "Ann", "Bob")

    warded = odds(bob(), reactions=ward(trigger))
    assert [option.id for option in warded.options] == ["none", "ward"]
    assert_same_chances(warded["none"].damage, odds(bob())["none"].damage)
    assert_same_chances(warded["ward"].damage, odds(bob(spell_resistance=3))["none"].damage)


def test_against_a_direct_spell_it_is_declared_before_the_casting_test():
    fight = Fight(mage("direct"), bob(), reactions=ward()).attack("force-4")
    assert fight.legal() == ["none", "ward"]
    assert fight.do("ward").hits(4, 1).parts() == {"Body": 3, "Ward": 3}
    assert (fight.score("Bob"), fight.boxes("Bob")) == (18 - 1, (3, 0))
    assert fight.conditions("Bob") == ("wounds −1",)


def test_against_an_area_spell_it_joins_the_soak_of_whoever_takes_it():
    fight = Fight(mage("indirect area"), bob(initiative=4), cy(initiative=3), reactions=ward())
    fight.attack("Bob", "force-4", "Cy", "done").hits(3)
    assert fight.do("ward").hits(4).parts() == {"Body": 3, "Ward": 3}
    assert fight.do("none").hits(0).parts() == {"Body": 3}


@pytest.mark.parametrize("spell", SPELLS)
def test_the_default_tactic_takes_a_ward(spell):
    rules = ward() | {"run-for-your-life": {"forbidden": True}}
    duel = encounter("sr5", mage(spell), bob(), reactions=rules)
    assert counterplay.simulate(duel, fights=10, seed=1, workers=1).reactions["ward"] > 0


@pytest.mark.parametrize(
    ("attacker", "trigger", "mode"),
    [
        (ann(grenade()), "attack", None),
        (ann(gun("FA")), "attack", "suppress"),
        (mage("direct"), "melee", None),
    ],
)
def test_odds_say_why_it_cannot_be_used(attacker, trigger, mode):
    duel = encounter("sr5", attacker, bob(), reactions=ward(trigger))
    odds = counterplay.odds(duel, "Ann", "Bob", mode=mode)
    assert odds.unavailable == {"Ward": "there is no defense test against this attack"}


def variant(*fighters, reactions):
    usual = encounter("sr5", *fighters)
    return replace(usual, ruleset=counterplay.derive(SR5, "variant", reactions=reactions))


class Feeble(Amended):
    def dice(self, fight, who):
        return 1


def test_amending_full_defense_changes_the_dice_that_it_adds():
    amended = variant(ann(sword()), bob(), reactions=[Feeble(SR5.declared()["full-defense"])])
    alike = encounter("sr5", ann(sword()), bob(defense_modifier=1))
    damage = counterplay.odds(amended, "Ann", "Bob")["full-defense"].damage
    assert_same_chances(damage, counterplay.odds(alike, "Ann", "Bob")["none"].damage)


class Overreaching(Amended):
    """A Parry that wins by 2 or more is hit all the same."""

    def resolve(self, fight, attack, attack_hits, hits):
        if hits < attack_hits + 2:
            return compare_hits(fight, attack, attack_hits, hits)
        fight.land(attack.target, "off balance")
        return attack.kind.hit(fight, attack, Hit(attack_hits, 0, ExtraDamage("overreach", 1)))


def overreaching():
    fighters = ann(sword()), bob(sword(), blades=4)
    return variant(*fighters, reactions=[Overreaching(SR5.declared()["parry"])])


def test_odds_give_an_amended_outcome_every_hit_of_the_defense():
    usual = encounter("sr5", ann(sword()), bob(sword(), blades=4))
    hits = [counterplay.odds(each, "Ann", "Bob")["parry"].hit for each in (overreaching(), usual)]
    assert hits[0] > hits[1] + 0.1


def test_extra_damage_is_logged_under_its_own_label():
    fight = Fight(ann(sword()), bob())
    fight.table = counterplay.Table(overreaching(), real_dice="all")
    fight.attack("parry").hits(1, 3)
    assert "Damage value 6 (Sword 5, overreach +1): Physical." in map(str, fight.events("note"))


class Gloat(Reaction):
    def apply(self, fight, who, trigger):
        pass


def test_a_house_reaction_to_a_move_does_not_set_off_an_intercept():
    gloat = Gloat(
        "gloat", "Gloat", window="passing", cost=Cost(1), trigger="", effect="", source="house"
    )
    fight = Fight(ann(), bob())
    duel = variant(ann(at=[0, 0]), bob(at=[1, 0]), reactions=[gloat])
    fight.table = counterplay.Table(duel, real_dice="all")
    fight.go(-5, 0).do("gloat")
    assert (fight.at("Ann"), fight.score("Bob"), fight.events("attack")) == ((-5, 0), 19, [])
