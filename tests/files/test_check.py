"""`check`, `template` and `schema`, and the lines that problems carry."""

import json
import tomllib

import pytest
from typer.testing import CliRunner

import counterplay
from counterplay import EncounterError
from counterplay.cli.main import app
from counterplay.formats.text.parsing import parse_fighter
from support import duel
from support.chummer import RUNNER, as_xml
from support.spreadsheets import CSV

FAULTY = '''\
ruleset = "sr5"
name = """[[fighters]]
armor = 1 # not a key"""
ambushers = ["gards"]
options.knockdwn = false

[[Fighters]]  # Ash
name = "Ash"
side = "crew"
Armour = -1
weapons = [
  { name = "Sword, [long]", skill = "blades", damage = "7P" },
  { name = "Knife", skill = "blades", DV = "sharp" },
]
[Fighters.stats]
body = 4
agility = 5
reaction = "quick"
strength = 4
willpower = 3
intuition = 4
[Fighters.skills]
blades = 3
gymnastic = 2

[[Fighters]]
name = "Birch"
side = "guards"
stats = { body = 4, agility = 4, reaction = 4, strength = 4, willpower = 4, intuition = 3 }
orders = ["always pary"]

[reactions."full-defense"]
cost = -1

[[effects]]
name = "Fog"
modifier = 1
on = "Cedar"
'''
FAULTS = {
    4: "gards",
    5: "knockdwn",
    10: "armor",
    13: "sharp",
    18: "quick",
    24: "'gymnastic'",
    30: "pary",
    33: "cost",
    38: "Cedar",
}


def run(*arguments):
    return CliRunner().invoke(app, arguments)


def test_every_problem_is_listed_at_once_with_its_line(write):
    result = run("check", write("a.toml", FAULTY), "--json")
    found = json.loads(result.stdout)["problems"]
    assert (result.exit_code, [each["line"] for each in found]) == (2, list(FAULTS))
    assert all(FAULTS[each["line"]] in each["message"] for each in found)
    said = run("check", "a.toml").stderr.splitlines()
    assert said[2] == "a.toml: line 10: fighter 'Ash': armor: must be at least 0, not -1"
    assert said[-1] == "a.toml: 9 problems."


def test_json_has_lines_too_and_so_have_other_commands():
    text = json.dumps(tomllib.loads(FAULTY), indent=1)
    with pytest.raises(EncounterError) as caught:
        counterplay.loads(text)
    lines = [
        text.split("\n")[problem.location.line - 1].strip() for problem in caught.value.problems
    ]
    assert lines == [
        '"ambushers": [',
        '"knockdwn": false',
        '"Armour": -1,',
        '"DV": "sharp"',
        '"reaction": "quick",',
        '"gymnastic": 2',
        '"orders": [',
        '"cost": -1',
        '"on": "Cedar"',
    ]


@pytest.mark.parametrize(
    ("name", "content", "verdict"),
    [
        ("a.toml", duel.TEXT, "an encounter for sr5 with 2 fighters"),
        ("a.csv", CSV.replace("guards", "crew"), "a roster for sr5 with 2 fighters"),
        ("a.toml", '[reactions.riposte]\nonly = "Zed"', "rules for sr5"),
        ("a.toml", 'ruleset = "sets"\n[options]\ndie = 6', "rules for sets"),
        ("a.json", '{"reactions": {"riposte": {"cost": 3}}}', "rules for sr5"),
    ],
    ids=["encounter", "roster", "rules", "rules-of-a-game", "rules-in-json"],
)
def test_a_sound_file_is_told_for_what_it_is(write, name, content, verdict):
    result = run("check", write(name, content))
    assert (result.exit_code, result.output) == (0, f"{name}: {verdict}, and no problems.\n")


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.csv", CSV.replace(",9,", ",900,"), {"row": 2, "column": "Armour"}),
        ("a.toml", 'ruleset = "sets"\n[options]\ndie = 600', {"line": 3}),
        ("a.toml", 'ruleset = "set"\n[options]\nfighters = 1\n[[', {"line": 4}),
        ("a.toml", "[tables.cover]\ngood = 999", {"line": 2}),
        ("a.chum5", "<character><name>", {"file": "a.chum5"}),
    ],
    ids=["roster", "rules", "syntax", "rules-of-no-game", "character"],
)
def test_any_kind_of_file_has_its_problem_placed(write, name, content, problem):
    result = run("check", write(name, content), "--json")
    (found,) = json.loads(result.stdout)["problems"]
    assert (result.exit_code, found) == (2, found | problem)


@pytest.mark.parametrize(
    "content", [duel.TEXT, 'ruleset = "sr5"\n[options]', as_xml(RUNNER)], ids=len
)
def test_a_file_of_another_game_than_was_asked_for_is_refused(write, content):
    result = run("check", write("a", content), "--ruleset", "veil")
    assert (result.exit_code, "for sr5, not" in result.stderr) == (2, True)


def test_a_misspelled_entry_in_a_file_of_fighters_is_not_passed_over(write):
    write("party.toml", f'{duel.TEXT}\n[[figters]]\nname = "Cedar"')
    result = run("check", write("a.toml", 'ruleset = "sr5"\n[[fighters]]\nfile = "party.toml"'))
    assert "party.toml, line 22: unknown key 'figters'. Did you mean 'fighters'?" in result.stderr


def test_a_value_above_a_new_fighters_entry_is_not_passed_over():
    with pytest.raises(EncounterError, match="'wounds' is outside its entry"):
        parse_fighter('wounds = 3\n[[fighters]]\nname = "Cedar"')


def test_a_template_never_replaces_a_file(write):
    assert run("template", "veil", "party.XLSX").exit_code == 0
    assert run("check", "party.XLSX").output.startswith("party.XLSX: a roster for veil")
    result = run("template", "veil", write("mine.csv", "mine"))
    assert "mine.csv: cannot be made" in str(result.exception)
    assert run("template", "veil").stdout.startswith("Name,Side,Count,Player,Strength,")
