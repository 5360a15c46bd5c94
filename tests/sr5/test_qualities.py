"""What qualities, powers and augmentations change."""

import pytest

import counterplay
from counterplay import EncounterError
from support.script import encounter
from support.sr5 import STANDARD, Fight, ann, bob, gun, sword


def mage(**spell):
    return ann(magic=4, logic=5, spellcasting=5, spells=[{"name": "Bolt", **spell}])


def acrobat(joining, **fields):
    defender = bob(full_defense=joining, logic=9, **fields)
    defender["skills"] |= {"gymnastics": 5, "perception": 2}
    return defender


@pytest.mark.parametrize(
    ("joining", "pool", "limit"), [("gymnastics", 11, 4), ("perception", 8, 8)]
)
def test_a_skill_in_full_defense_brings_its_limit(joining, pool, limit):
    fight = Fight(ann(), acrobat(joining), options=STANDARD).attack("full-defense")
    fight.do(*["none"] * (fight.prompt.kind == "choice")).hits(1)
    assert fight.pool() == pool
    assert f"limit {limit}" in fight.prompt.title


def test_that_limit_goes_with_the_one_on_other_skill_defenses():
    def chance_to_hit(**options):
        fight = encounter("sr5", ann(sword()), acrobat("gymnastics"), options=options)
        return counterplay.odds(fight, "Ann", "Bob")["full-defense"].hit

    plain = counterplay.odds(encounter("sr5", ann(sword()), bob(willpower=5)), "Ann", "Bob")
    limited = chance_to_hit(skill_defense_limit=True)
    assert limited > chance_to_hit() == pytest.approx(plain["full-defense"].hit)


def test_modifiers_change_initiative_the_limit_and_the_tracks():
    fields = {"physical_limit_modifier": 2, "physical_track_modifier": 3, "stun_track_modifier": -1}
    runner = ann(initiative=None, initiative_modifier=2, wounds="3S", **fields)
    assert encounter("sr5", runner, bob()).set_up().fight.fighters[0].derived() == {
        "initiative": 3 + 3 + 2 - 1,
        "initiative_dice": 1,
        "physical_limit": 6,
        "physical_track": 13,
        "stun_track": 9,
    }


@pytest.mark.parametrize(("code", "status"), [("14P", "unconscious"), ("15P", "dead")])
def test_extra_overflow_puts_off_death(code, status):
    fight = Fight(ann(sword(damage=code)), bob(overflow_modifier=2)).attack("none").hits(1, 0, 0)
    assert fight.status("Bob") == status


@pytest.mark.parametrize(
    ("wounds", "fields", "penalty"),
    [
        ("4P 2S", {"wound_step_modifier": -1}, 3),
        ("3P 9S", {"painless": ["stun"]}, 1),
        ("3P 9S", {"painless": ["physical"]}, 3),
        ("3P 4S", {"shared_wound_tolerance": 3}, 0),
        ("4P 4S", {"shared_wound_tolerance": 3}, 1),
        ("5P 4S", {"shared_wound_tolerance": 3, "wound_tolerance": 1}, 0),
    ],
)
def test_pain_can_come_sooner_later_or_never(wounds, fields, penalty):
    assert Fight(ann(wounds=wounds, **fields), bob()).attack("none").pool() == 10 - penalty


def test_bonus_dice_join_a_skills_own_tests_but_no_defense():
    defender = bob(gymnastics=3, skill_bonuses={"gymnastics": 2})
    fight = Fight(ann(gun(), skill_bonuses={"automatics": 1}), defender).attack("dodge")
    assert (fight.pool(), fight.hits(1).pool()) == (11, 9)
    assert Fight(ann(skill_bonuses={"gymnastics": 2}), bob()).do("clinch", "none").pool() == 7


@pytest.mark.parametrize(
    ("reaction", "weapons", "specialization"),
    [("block", [], "blocking"), ("parry", [sword()], "parrying"), ("dodge", [], "dodging")],
)
def test_a_specialization_adds_2_to_its_own_defense_only(reaction, weapons, specialization):
    for own in ("blocking", "parrying", "dodging"):
        defender = bob(*weapons, unarmed=3, blades=3, gymnastics=3, specializations=[own])
        fight = Fight(ann(*weapons), defender).attack(reaction).hits(1)
        assert fight.pool() == (11 if own == specialization else 9)


def test_a_sprint_takes_its_specialization_and_bonus():
    fields = {"specializations": ["sprinting"], "skill_bonuses": {"running": 1}}
    assert Fight(ann(at=[0, 0], running=2, **fields), bob(at=[30, 0])).do("sprint").pool() == 8


@pytest.mark.parametrize(("code", "pool"), [("5S(e)", 3 + 4 + 6 - 5), ("5S", 3)])
def test_armor_against_electricity_meets_only_that(code, pool):
    fight = Fight(ann(gun(damage=code, ap=-5)), bob(armor=4, electricity_armor=6))
    assert fight.attack("none").hits(1, 0).pool() == pool


def test_spell_resistance_meets_both_kinds_of_spell_and_no_sword():
    warded = bob(spell_resistance=2)
    assert Fight(mage(kind="direct"), warded).attack("force-4").hits(2).pool() == 5
    assert Fight(mage(), warded).attack("force-4", "none").hits(2, 0).pool() == 5
    assert Fight(ann(sword()), warded).attack("none").hits(2, 0).pool() == 3


def test_a_spell_can_have_extra_dice_and_shock_and_a_caster_resist_drain():
    caster = mage(bonus=3, specialized=True, electric=True) | {"drain_resistance": 1}
    fight = Fight(caster, bob()).attack("force-2", "none")
    assert fight.pool() == 4 + 5 + 3 + 2
    assert "shocked" in fight.hits(2, 0, 0).conditions("Bob")
    assert fight.pool() == 3 + 5 + 1


def test_extra_dice_against_surprise():
    assert Fight(ann(), bob(surprise_modifier=2), ambushers=["Ann"]).pool() == 8


def test_ones_own_bare_hands_replace_the_plain_ones():
    hands = {"name": "Fists", "skill": "unarmed", "damage": "(STR+3)P", "bare_hands": True}
    fight = Fight(ann(gun(), hands), bob())
    assert [id for id in fight.legal() if id.startswith("ready")] == ["ready:fists"]
    assert fight.do("attack:fists", "none").hits(1, 0).damage_value() == 3 + 3 + 1


@pytest.mark.parametrize(
    ("fighter", "problem"),
    [
        (ann(sword(bare_hands=True)), "bare_hands needs"),
        (ann(skill_bonuses={"pistol": 1}), "Did you mean 'pistols'"),
        (ann(full_defense="perception"), "stats.logic"),
    ],
)
def test_what_cannot_apply_is_an_error(fighter, problem):
    with pytest.raises(EncounterError, match=problem):
        Fight(fighter, bob())
