"""Whether armed and unarmed describe the incoming attack, the defender, or both."""

import pytest

from support.sr5 import Fight, ann, bob, sword

STRICT = pytest.mark.parametrize("options", [{}, {"armed_means": "both"}])


@STRICT
@pytest.mark.parametrize("id", ["block", "counterstrike"])
def test_empty_hands_then_meet_only_empty_hands(options, id):
    boxer = bob(unarmed=3, techniques=["counterstrike"])
    assert id in Fight(ann(), boxer, options=options).attack().legal()
    armed = Fight(ann(sword()), boxer, options=options).attack()
    assert armed.refusal(id) == "only against an unarmed attack"


@STRICT
@pytest.mark.parametrize("id", ["parry", "riposte"])
def test_a_weapon_then_meets_only_a_weapon(options, id):
    fencer = bob(sword(), blades=3, techniques=["riposte"])
    assert id in Fight(ann(sword()), fencer, options=options).attack().legal()
    unarmed = Fight(ann(), fencer, options=options).attack()
    assert unarmed.refusal(id) == "only against an armed attack"


@pytest.mark.parametrize(
    ("means", "legal"),
    [("attack", {"block", "counterstrike"}), ("defender", {"parry", "riposte"}), ("both", set())],
)
def test_what_a_swordsman_can_do_about_a_punch(means, legal):
    fencer = bob(sword(), blades=3, unarmed=3, techniques=["riposte", "counterstrike"])
    fight = Fight(ann(), fencer, options={"armed_means": means}).attack()
    assert {"block", "counterstrike", "parry", "riposte"} & set(fight.legal()) == legal
