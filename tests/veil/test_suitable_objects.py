"""What counts as armed, and what Melee can meet an armed attack with."""

import pytest

import counterplay
from counterplay.rulesets.veil.ruleset import RULESET
from support.veil import RIFLE, SWORD, Fight, ann, bob

NEEDS = "needs a melee weapon or a suitable object against an armed attack"


def struck(weapon, *held):
    return Fight(ann(weapons=[weapon]), bob(weapons=list(held))).attack(30)


def body(name, **fields):
    return {"name": name, "damage": "2", **fields}


def test_a_rifle_is_suitable_only_if_the_sheet_says_so():
    assert struck(SWORD, RIFLE).refusal("melee") == NEEDS
    assert struck(SWORD, RIFLE | {"intercepts": True}).refusal("melee") is None


def test_a_suitable_rifle_can_have_parry_dice():
    fight = struck(SWORD, RIFLE | {"intercepts": True, "parry": "d4"})
    assert fight.prompt["melee"].detail == "ST 40 + d4"


def test_the_gm_can_rule_that_what_is_in_hand_is_suitable():
    fight = struck(SWORD, RIFLE)
    fight.table.gm.set("Bob", "suitable object", True)
    assert (fight.refusal("melee"), fight.conditions("Bob")) == (None, ("suitable object",))


@pytest.mark.parametrize(
    "weapon",
    [body("Fists"), body("bite"), body("Bite & claws"), body("Tail", unarmed=True)],
)
def test_a_part_of_the_body_is_unarmed_though_it_is_listed_as_a_weapon(weapon):
    assert struck(weapon).refusal("melee") is None
    assert struck(weapon, RIFLE).refusal("melee") is None
    assert struck(SWORD, weapon).refusal("melee") == NEEDS


@pytest.mark.parametrize("weapon", [body("Power fist"), body("Claws", unarmed=False)])
def test_other_weapons_are_armed(weapon):
    assert struck(weapon).refusal("melee") == NEEDS
    assert struck(SWORD, weapon).refusal("melee") is None


def test_only_a_melee_weapon_can_be_unarmed():
    with pytest.raises(counterplay.EncounterError, match="unarmed need kind = 'melee'"):
        struck(RIFLE | {"unarmed": True})


def test_in_an_encounter_of_format_1_every_listed_weapon_stays_armed():
    stored = {"fighters": [ann(weapons=[body("Bite")]), bob(weapons=[])]}
    fight = Fight(*RULESET.migrated(stored, 1)["fighters"]).attack(30)
    assert fight.refusal("melee") == NEEDS
    assert stored["fighters"][0]["weapons"] == [body("Bite")]


@pytest.mark.parametrize("fighters", [None, "Ann", [3, {"weapons": "Bite"}, {"weapons": [{}, 1]}]])
def test_an_unfinished_encounter_of_format_1_is_left_as_it_is(fighters):
    assert RULESET.migrated({"fighters": fighters}, 1) == {"fighters": fighters}
