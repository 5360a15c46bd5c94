import json

import pytest
import tomlkit

import counterplay
from counterplay.analysis.solver import transitions
from support import saga, sets

ANN, BOB = sets.ann(health=4), sets.bob(health=4)


@pytest.fixture
def solve(run, folder):
    def solve(*flags, ruleset="sets", fighters=(ANN, BOB)):
        data = {"ruleset": ruleset, "fighters": list(fighters)}
        (folder / "pair.toml").write_text(tomlkit.dumps(data), encoding="utf-8")
        return run("solve", "pair.toml", *flags)

    return solve


def test_json_gives_each_side_its_chance(solve):
    solution = json.loads(solve("--json", "--best", "HEROES", "--tactic", "passive").out)
    assert solution["playing"] == {"heroes": "passive, reacting perfectly", "bandits": "passive"}
    assert sum(solution["win"].values()) == pytest.approx(1)
    assert {plan["fighter"] for plan in solution["plans"]} == {"Ann"}


def test_people_get_the_plan_of_both_sides_with_names_as_text(solve):
    fighters = ANN | {"name": "[red]Ann"}, BOB
    out = solve("--best", "heroes", "--best", "bandits", fighters=fighters).out
    assert "How [red]Ann should react" in out
    assert "How Bob should react" in out


def test_reserves_stay_out_of_a_duel(solve):
    alone = json.loads(solve("--json").out)
    watched = json.loads(solve("--json", fighters=(sets.cy(reserve=True), ANN, BOB)).out)
    assert watched["win"] == pytest.approx(alone["win"])


@pytest.mark.parametrize(
    ("flags", "fighters", "cause"),
    [
        ([], [ANN, BOB | {"count": 2}], "this has 3 fighters"),
        ([], [ANN | {"at": [0, 0]}, BOB | {"at": [1, 0]}], "without a map"),
        (["--tactic", "coach"], [ANN, BOB], "samples fights"),
        (["--max-states", "20"], [ANN, BOB], "more than 20 states"),
    ],
)
def test_what_cannot_be_solved_points_to_sim(solve, flags, fighters, cause):
    result = solve(*flags, fighters=fighters)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err
    assert "`counterplay sim`" in result.err


@pytest.mark.skipif(counterplay.is_compiled(), reason="another process does the solving")
def test_chains_of_rerolls_are_given_up_on(solve, monkeypatch):
    monkeypatch.setattr(transitions, "MOST_PATHS", 1000)
    result = solve("--best", "red", ruleset="saga", fighters=[saga.ann(edge=5), saga.bob()])
    assert (result.code, "--no-luck" in result.err) == (2, True)


@pytest.mark.parametrize("flags", [["--best", "heros"], ["--tactic", "pasive"]])
def test_a_slip_in_a_name_gets_a_hint(solve, flags):
    result = solve(*flags)
    assert (result.code, "Did you mean" in result.err) == (2, True)
