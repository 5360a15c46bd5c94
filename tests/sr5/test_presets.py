"""The presets, and what becomes of encounters that were stored under other defaults."""

import pytest

from counterplay.rulesets.sr5.ruleset import RULESET
from support.script import encounter
from support.sr5 import ann, bob

TABLE = {
    "armed_means": ("attack", "defender", "defender"),
    "skill_defense_limit": (False, True, True),
    "dodge_against": ("any", "any", "melee"),
    "protect_once": (False, True, True),
    "intercept_prone": (True, False, False),
    "grenade_prone": (True, False, False),
    "shadow_block": ("text", "book", "book"),
    "sacrifice_throw": ("text", "book", "book"),
    "throw_threshold": ("meets", "meets", "exceeds"),
    "holds_need_training": (False, False, True),
}
LITERAL, STANDARD, BOOK = ({key: row[n] for key, row in TABLE.items()} for n in range(3))
OLD_LITERAL = LITERAL | {
    "armed_means": "both",
    "grenade_prone": False,
    "shadow_block": "book",
    "sacrifice_throw": "book",
}


def in_force(**top):
    return encounter("sr5", ann(), bob(), **top).options.model_dump(include=set(TABLE))


def test_the_rule_text_is_the_default():
    assert in_force() == in_force(options={"preset": "literal"}) == LITERAL


@pytest.mark.parametrize(("preset", "options"), [("standard", STANDARD), ("book", BOOK)])
def test_a_preset_sets_options_and_those_that_are_named_win(preset, options):
    assert in_force(options={"preset": preset}) == options
    named = {"protect_once": False}
    assert in_force(options={"preset": preset, **named}) == options | named


@pytest.mark.parametrize(
    ("stored", "options"),
    [
        ({}, STANDARD),
        ({"options": {"protect_once": False}}, STANDARD | {"protect_once": False}),
        ({"options": {"armed_means": "attack"}}, STANDARD | {"armed_means": "both"}),
        ({"options": {"preset": "book"}}, BOOK),
        ({"options": {"preset": "literal"}}, OLD_LITERAL),
        (
            {"options": {"preset": "literal", "armed_means": "defender"}},
            OLD_LITERAL | {"armed_means": "defender"},
        ),
    ],
)
def test_an_encounter_of_format_1_keeps_its_rules(stored, options):
    assert in_force(**RULESET.migrated(stored, 1)) == options
    assert RULESET.migrated(stored, 2) == stored


def test_options_of_the_wrong_shape_are_left_for_the_reader_to_report():
    assert RULESET.migrated({"options": "book"}, 1) == {"options": "book"}
