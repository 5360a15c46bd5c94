import ast
import inspect
from pathlib import Path

import pytest

import counterplay
from counterplay.engine.game.tables import Tables
from counterplay.rulesets import find_ruleset
from support import duel, saga, sets, sr5, veil
from support.playouts import sampler
from support.script import encounter

RULESETS = counterplay.ruleset_ids()


def attributes(tables):
    names = {name for name in dir(tables) if not name.startswith("_")} - set(dir(Tables()))
    return {name: getattr(tables, name) for name in names}


def another(entry):
    return (*entry.usual, 4) if isinstance(entry.usual, tuple) else entry.usual + 1


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_entry_and_function_reaches_an_attribute_that_a_rule_reads(ruleset):
    game = find_ruleset(ruleset)
    usual = attributes(game.tables)
    variants = {
        (name, key): game.tables.changed({name: {key: another(entry)}})
        for name, table in game.tables.declared.items()
        for key, entry in table.entries.items()
    }
    variants |= {name: game.tables.changed({}, {name: max}) for name in game.tables.replaceable}
    assert [what for what, tables in variants.items() if attributes(tables) == usual] == []

    folder = Path(inspect.getfile(game.sheet)).parent
    nodes = [
        node for path in folder.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    read = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("tables")
    }
    assert usual.keys() - read == set()


def at_the_bound(ruleset, bound):
    """Every table that can have all of its entries there."""
    game = find_ruleset(ruleset)
    tables = {}
    for name, table in game.tables.declared.items():
        figures = {key: int(getattr(entry, bound)) for key, entry in table.entries.items()}
        dice = {key for key, entry in table.entries.items() if isinstance(entry.usual, tuple)}
        parsed = figures | {key: (12,) * figures[key] for key in dice}
        if not game.tables.changed({name: parsed}).declared[name].problems:
            tables[name] = figures | {key: f"{figures[key]}d12" for key in dice}
    return tables


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("bound", ["low", "high"])
def test_a_fight_ends_with_every_entry_at_its_bound(ruleset, bound):
    data = {**counterplay.load(f"example:{ruleset}").data, "tables": at_the_bound(ruleset, bound)}
    played = counterplay.from_data(data)
    for tactic in ("random", "default"):
        turns, driver = sampler(played, tactic, 0)
        turns.fight.round_limit = 2
        for _ in range(3000):
            if not turns.fight.over:
                driver.play_action(turns.next_action)
        assert turns.fight.over


def damage(game, attacker, defender, **top):
    odds = counterplay.odds(encounter(game, attacker, defender, **top), "Ann", "Bob")
    return odds["none"].damage


@pytest.mark.parametrize(
    ("game", "attacker", "defender", "tables", "instead"),
    [
        ("sr5", sr5.ann(sr5.gun()), sr5.bob(cover="good"), {"cover": {"good": 7}}, ("Bob", 3)),
        (
            "sr5",
            sr5.ann(sr5.gun(recoil_compensation=1)),
            sr5.bob(),
            {"fire-modes": {"sa": 3}},
            ("Bob", -2),
        ),
        (
            "sr5",
            sr5.ann(blades=0, unarmed=0),
            sr5.bob(),
            {"test-modifiers": {"untrained": -4}},
            ("Ann", -3),
        ),
        (
            "sr5",
            sr5.ann(sr5.gun(range="smg"), at=[0, 0]),
            sr5.bob(at=[30, 0]),
            {"range-bands": {"smg_short": 30}},
            ("Ann", 1),
        ),
        (
            "veil",
            veil.ann(weapons=[veil.PISTOL], at=[0, 0]),
            veil.bob(at=[8, 0]),
            {"range-modifiers": {"short": -5}},
            ("Ann", -15),
        ),
        ("saga", saga.ann(skills={}), saga.bob(), {"tests": {"unskilled": 6}}, ("Ann", -2)),
    ],
)
def test_a_changed_entry_is_as_good_as_that_modifier(game, attacker, defender, tables, instead):
    who, dice = instead
    modified = (
        (attacker | {"attack_modifier": dice}, defender)
        if who == "Ann"
        else (attacker, defender | {"defense_modifier": dice})
    )
    usual = damage(game, attacker, defender)
    assert damage(game, attacker, defender, tables=tables) == damage(game, *modified) != usual
    assert damage(game, attacker, defender) == usual


def test_wound_steps_follow_the_table():
    steps = {"wound-steps": {"boxes": 2, "modifier": -2}}
    fight = sr5.Fight(sr5.ann(), sr5.bob(wounds=5), tables=steps)
    assert fight.conditions("Bob") == ("wounds −4",)
    assert fight.score("Bob") == 16


def test_a_penalty_follows_the_table():
    fight = sets.Fight(
        sets.ann(conditions=["prone"]), sets.bob(), tables={"penalties": {"prone": -2}}
    )
    assert fight.do("attack:unarmed", "none", "1 2").parts() == {"Athletics": 4, "prone": -2}


def test_rolls_that_are_kept_for_one_table_are_not_used_for_another():
    ann, bob = veil.ann(), veil.bob(armor={"head": 100})
    all_head = dict.fromkeys(("head", "torso", "left_arm", "right_arm", "left_leg"), 100)
    usual = damage("veil", ann, bob)
    assert damage("veil", ann, bob, tables={"hit-locations": all_head}) == {0: pytest.approx(1)}
    assert damage("veil", ann, bob) == usual != {0: pytest.approx(1)}


def test_dice_in_a_table_are_the_dice_that_are_rolled():
    tough = damage("veil", veil.ann(), veil.bob(), tables={"toughness": {"0": "2d8"}})
    assert tough == damage("veil", veil.ann(), veil.bob(fortitude=30))


def test_a_changed_cost_is_shown_and_charged_after_reopening():
    fight = veil.Fight(veil.ann(), veil.bob(), tables={"Action Costs": {"Attack": "1"}})
    table = counterplay.Table.resume(fight.table.save())
    assert table.prompt["attack:sword"].cost == "1 AP"
    table.answer("attack:sword")
    assert table.fighter("Ann").gauges["AP"] == 2


def test_what_a_reaction_gives_up_follows_the_cost_of_an_attack():
    fight = veil.Fight(veil.ann(), veil.bob(), tables={"action-costs": {"attack": 1}}).attack(34)
    assert fight.prompt["brace+dodge"].cost == "1 AP, 3 → 2: one attack fewer this round"


def test_a_sweep_goes_through_an_entry():
    guarded = encounter("sr5", sr5.ann(sr5.gun()), sr5.bob(cover="good"))
    swept = counterplay.sweep_odds(guarded, "Ann", "Bob", {"tables.cover.good": [3, 4, 9]})
    hits = [swept[dice]["none"].hit for dice in (3, 4, 9)]
    assert hits[0] > hits[1] > hits[2]
    assert hits[1] == counterplay.odds(guarded, "Ann", "Bob")["none"].hit


def test_the_reference_of_an_encounter_shows_what_it_changes():
    played = counterplay.from_data({**duel.data(), "tables": {"cover": {"good": 6}}})
    (cover,) = [each for each in counterplay.rules(played)["tables"] if each["name"] == "cover"]
    assert [(each["default"], each["value"]) for each in cover["entries"]] == [(2, 2), (4, 6)]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"covr": {}}, "veil has no 'covr'. Did you mean 'cover'?"),
        ({"cover": {"hevy": 1}}, "unknown key 'hevy'. Did you mean 'heavy'?"),
        ({"cover": {"heavy": 11}}, "tables.cover: heavy: must be at most 10, not 11"),
        ({"cover": {"heavy": 1.5}}, "must be a whole number"),
        ({"cover": 3}, "must be a table"),
        ({"action-costs": {"attack": 0}}, "attack: must be at least 1, not 0"),
        ({"distances": {"melee": True}}, "melee: must be a number, not true"),
        ({"distances": {"melee": float("nan")}}, "melee: must be"),
        ({"wound-steps": {"critical": 7}}, "must not fall, but are 7, 6 and 9"),
        ({"toughness": {"1": "1d7"}}, "Bonus Dice are d4, d6, d8, d10 or d12"),
        ({"toughness": {"1": "2+1d6"}}, "must be dice alone"),
        ({"initiative": {"dice": "11d6"}}, "must be from 0 to 10 dice"),
        ({"initiative": {"dice": "1d500"}}, "a die has at most 100 sides"),
    ],
)
def test_a_bad_entry_is_named(tables, message):
    with pytest.raises(counterplay.EncounterError) as error:
        encounter("veil", veil.ann(), veil.bob(), tables=tables)
    assert message in str(error.value)
