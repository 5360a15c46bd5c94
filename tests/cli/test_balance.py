import json
import re
from pathlib import Path

import pytest

from counterplay.cli.commands.values import read_axes, read_changes

MANUAL = (Path(__file__).parents[2] / "docs/simulation.md").read_text(encoding="utf-8")
FEW = ("-n", "8", "--seed", "1", "--workers", "1")


def test_sim_prints_the_fields_that_scripts_rely_on(run):
    done = run("sim", "duel.toml", *FEW, "--tactic", "random", "--json")
    result = json.loads(done.out)
    assert (done.code, done.err, result["fights"]) == (0, "", 8)
    assert list(result["wins"]) == ["crew", "guards"]
    assert sum(result["wins"].values()) + result["draws"] == 8
    assert result["attacks"] > result["reactions"]["dodge"] > 0
    assert result["seconds"] > 0


def test_sim_shows_its_report_and_writes_the_files(run, folder):
    done = run(
        "sim", "duel.toml", *FEW, "--set", "Birch.count=2", "--html", "a.html", "--csv", "a.csv"
    )
    assert "8 fights · seed 1" in done.out
    assert "Tactic: default (everyone)." in done.out
    assert "Birch 2" in (folder / "a.html").read_text(encoding="utf-8")
    assert (folder / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfname,side,")


def test_a_fight_of_a_run_can_be_replayed(run):
    crew = json.loads(run("sim", "duel.toml", *FEW, "--json").out)["sides"][0]
    replay = ("sim", "duel.toml", "--seed", "1", "--replay", str(crew["example"]))
    assert "Ash rolls attack" in run(*replay).out
    assert json.loads(run(*replay, "--json").out.splitlines()[-1])["winner"] == "crew"


@pytest.mark.parametrize(
    ("question", "header"),
    [
        (("--vary", "Birch.count=1..2", *FEW), "Birch.count,side,win,win_low,win_high,"),
        (("--vary", "Ash.armor=1..3", "--find", "70%", *FEW), "Ash.armor,side,win,"),
        (("--vary", "Ash.armor=1", "--odds", "Birch", "Ash"), "Ash.armor,option,hit,"),
        (("--compare", "reactions.dodge.cost=3", *FEW), "side,before,"),
        (("--against", "duel.toml", *FEW), "side,before,"),
        (("--worth", *FEW), "side,id,name,worth,"),
    ],
)
def test_sweep_answers_each_question(run, question, header):
    done = run("sweep", "duel.toml", *question, "--csv", "-")
    assert (done.code, done.err) == (0, "")
    assert done.out.startswith(header)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("2..4", [2, 3, 4]),
        ("1..-1", [1, 0, -1]),
        ("−2..−1", [-2, -1]),
        ("-10..10:10", [-10, 0, 10]),
        ("9..11", [9, 10, 11]),
        ("10..12", [10, 11, 12]),
        ("9P..11P", ["9P", "10P", "11P"]),
        ("1+2d6..2+2d6", ["1+2d6", "2+2d6"]),
        ("(STR+1)P..(STR+2)P", ["(STR+1)P", "(STR+2)P"]),
        ("1, 4..5, 2.5", [1, 4, 5, 2.5]),
        ("true,false", [True, False]),
        ("cautious,nan", ["cautious", "nan"]),
    ],
)
def test_values_are_read_as_people_write_them(text, values):
    assert read_axes([f"Guard.x = {text}"], "--vary") == {"Guard.x": values}


def test_a_change_may_be_a_list_or_a_table():
    changes = read_changes(["Ash.at=[1, 2]", "Ash.armor={head = 2}"], "--set")
    assert changes == {"Ash.at": [1, 2], "Ash.armor": {"head": 2}}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sim -n 0", "number of fights"),
        ("sim --precision 1", "write a chance as 5% or 0.05"),
        ("sim --replay 1", "give the --seed"),
        ("sim --replay 0 --seed 1", "fight to replay"),
        ("sim --set armor", "write it like Guard.armor=12"),
        ("sim --side crow", "Did you mean 'crew'?"),
        ("sim --html duel.toml", "not a name for a report"),
        ("sim --html a --csv a", "not a name for a report"),
        ("sim --html nowhere/a.html", "a folder that exists"),
        ("sim --csv - --json", "Only one of"),
        ("sim --set Ash.tactic=cautious --tactic default", "would have no effect"),
        ("solve --set Ash.morale=50 --tactic passive", "would have no effect"),
        ("sweep --vary gm.tactic=random,passive --tactic default", "would have no effect"),
        ("sweep --compare Ash.orders=dodge --tactic default", "would have no effect"),
        ("sweep --vary Ash.armor=1..3 --set ash.armor=2", "both --set and --vary"),
        ("sweep --seed 1", "ask one question"),
        ("sweep --worth --vary Ash.armor=1", "ask one question"),
        ("sweep --worth --find 50%", "--find exactly one"),
        ("sweep --vary Ash.armor=1..x", "write values as"),
        ("sweep --vary Ash.armor=1..5:0", "write values as"),
        ("sweep --vary Ash.armor=1,,2", "write values as"),
        ("sweep --vary Ash.armor=0..999999999", "at most 2,500 points"),
        ("sweep --vary Ash.armor=1 --vary Ash.armor=2", "given twice"),
        ("sweep --vary Ash.armor=1 --find 100%", "between 0 and 100%"),
        ("sweep --vary Ash.armor=1 --odds Ash Birch -n 5", "--fights does not go with --odds"),
        ("sweep --vary distance=far --odds Ash Birch", "number of meters"),
    ],
)
def test_bad_input_is_refused_before_any_fight(run, arguments, message):
    command, *flags = arguments.split()
    done = run(command, "duel.toml", *flags)
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_the_commands_in_the_manual_run(run):
    lines = re.findall(r"^counterplay (.*?) *(?:#.*)?$", MANUAL, re.MULTILINE)
    assert len(lines) > 5
    for line in lines:
        brief = [] if "--odds" in line else ["-n", "1", "--round-limit", "1"]
        assert run(*line.split(), *brief).code == 0, line


def test_the_manual_names_every_key_of_the_json(run):
    result = json.loads(run("sim", "duel.toml", *FEW, "--json").out)
    keys = {*result, *result["sides"][0], *result["fighters"][0]}
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()
