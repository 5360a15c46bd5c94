from itertools import count

import pytest

import counterplay
from counterplay import (
    SimulationError,
    appraise,
    compare,
    find_value,
    simulate,
    sweep,
    sweep_odds,
    vary,
)

FEW = {"fights": 30, "seed": 1, "workers": 1}


def after(calls):
    """A stop that says yes once it has been asked so often."""
    asked = count(1)
    return lambda: next(asked) >= calls


def test_each_point_is_the_simulation_of_its_variant(fight):
    result = sweep(fight, {"Birch.count": [1, 3], "Ash.armor": (2, 20)}, **FEW)
    assert list(result.points) == [(1, 2), (1, 20), (3, 2), (3, 20)]
    assert result[3, 20] == simulate(vary(fight, {"Birch.count": 3, "Ash.armor": 20}), **FEW)
    assert result[3, 2].wins["crew"] < result[1, 20].wins["crew"]


def test_a_stopped_sweep_keeps_the_points_that_were_begun(fight):
    result = sweep(fight, {"Birch.count": range(1, 9)}, stop=after(2), **FEW)
    assert result.stopped
    assert list(result.points) == [(1,)]
    assert "Stopped early" in counterplay.report(result).to_html()


@pytest.mark.parametrize(
    ("axes", "message"),
    [
        ({}, "one or two things, not 0"),
        ({"a": [1], "b": [1], "c": [1]}, "not 3"),
        ({"Ash.armor": []}, "no values"),
        ({"Ash.armor": [1, 2, 1]}, "the value 1 twice"),
        ({"Ash.armor": count()}, "at most 2,500 points"),
        ({"Ash.at": [[0, 0]]}, "numbers and words"),
    ],
)
def test_bad_axes_are_refused(fight, axes, message):
    with pytest.raises(SimulationError, match=message):
        sweep(fight, axes)


def test_a_bad_value_is_found_before_any_fight(fight):
    with pytest.raises(counterplay.EncounterError, match="armor = -1"):
        sweep(fight, {"Ash.armor": [1, -1]}, progress=pytest.fail)


def test_a_sweep_of_odds_gives_the_exact_odds_of_each_variant(fight):
    result = sweep_odds(fight, "Ash", "Birch", {"Birch.armor": [0, 9], "weapon": ["unarmed"]})
    bare = counterplay.Situation(weapon="unarmed")
    varied = vary(fight, {"Birch.armor": 9})
    assert result[9, "unarmed"] == counterplay.odds(varied, "Ash", "Birch", attacking=bare)
    assert result[9, "unarmed"]["none"].mean_damage < result[0, "unarmed"]["none"].mean_damage


@pytest.mark.parametrize("values", [range(-12, 13), range(12, -13, -1)])
def test_a_search_ends_between_two_neighbors_without_trying_everything(fight, values):
    found = find_value(fight, "Ash.attack_modifier", values, 0.4, **FEW)
    chances = {value: each.win("crew").value for (value,), each in found.tried.points.items()}
    assert found.reached
    assert len(chances) <= 7
    assert abs(found.win.value - 0.4) == min(abs(chance - 0.4) for chance in chances.values())
    assert any(chances[n] <= 0.4 < chances.get(n + 1, 0) for n in chances)


@pytest.mark.parametrize(
    ("path", "ascending"),
    [
        ("Ash.attack_modifier", list(range(-8, 9, 2))),
        ("Birch.weapons.Club.damage", [f"{n}P" for n in range(2, 20, 2)]),
    ],
)
def test_a_search_does_not_depend_on_the_order_of_its_values(fight, path, ascending):
    shuffled = [ascending[n] for n in (7, 0, 3, 8, 1, 5, 2, 4, 6)]
    found = find_value(fight, path, shuffled, 0.8, **FEW)
    assert found == find_value(fight, path, ascending, 0.8, **FEW)
    assert found.tried.axes[path] == tuple(ascending)
    assert len(found.tried.points) < len(ascending)


def test_a_search_tries_all_values_where_bisecting_could_miss_one(fight):
    few = {**FEW, "fights": 4}
    unordered = ["30P", "1S", "2P", "3S", "4P", "5S", "1P"]
    found = find_value(fight, "Birch.weapons.Club.damage", unordered, 0.9, **few)
    assert [value for (value,) in found.tried.points] == unordered
    ends_alike = find_value(fight, "Ash.attack_modifier", range(-40, -32), 0.5, **few)
    assert len(ends_alike.tried.points) == 8


def test_a_search_says_when_the_wanted_chance_is_out_of_reach(fight):
    found = find_value(fight, "Birch.count", [2, 3], 0.99, side="CREW", **FEW)
    assert (found.side, found.value, found.reached) == ("crew", 2, False)
    assert counterplay.report(found).verdict.startswith("No value that was tried reaches 99%.")


@pytest.mark.parametrize("calls", range(1, 6))
def test_a_search_and_an_appraisal_can_be_stopped_at_any_time(fight, calls):
    settings = {**FEW, "fights": 2}
    found = find_value(
        fight, "Ash.attack_modifier", range(-8, 9), 0.5, stop=after(calls), **settings
    )
    for result in (found, appraise(fight, stop=after(calls), **settings)):
        assert counterplay.report(result).verdict
    assert found.tried.stopped


def test_a_comparison_is_two_simulations_and_their_difference(fight):
    weaker = vary(fight, {"Ash.attack_modifier": -6})
    result = compare(fight, weaker, **FEW)
    assert (result.before, result.after) == (simulate(fight, **FEW), simulate(weaker, **FEW))
    crew = result.change["crew"]
    assert crew.value == pytest.approx(
        (result.after.wins["crew"] - result.before.wins["crew"]) / 30
    )
    assert crew.low < crew.value < crew.high < 0
    assert result.change["guards"] == pytest.approx(-crew)


def test_shared_dice_leave_no_difference_where_nothing_differs(fight):
    result = compare(fight, fight, **FEW)
    assert result.before == result.after
    assert result.change["crew"].value == 0
    assert result.change["crew"].margin < result.before.win("crew").margin
    assert "no clear change" in counterplay.report(result).verdict


def test_a_comparison_needs_a_side_in_common(fight):
    with pytest.raises(SimulationError, match="no side in common"):
        compare(fight, counterplay.load("example:sr5"))


def test_a_reaction_is_worth_what_its_side_loses_without_it(fight):
    agile = vary(fight, {"Ash.skills.gymnastics": 12, "Ash.skills.blades": 1})
    result = appraise(agile, **FEW)
    without = simulate(vary(agile, {"reactions.dodge.only": "guards"}), **FEW)
    dodge = result.reactions["dodge"]
    assert (result.side, result.usual) == ("crew", simulate(agile, **FEW))
    assert dodge.win_without == without.win("crew")
    assert dodge.worth.value == pytest.approx(
        result.usual.win("crew").value - without.win("crew").value
    )
    assert dodge.worth.value != 0
    # Birch parries, and Ash does not.
    assert result.usual.reactions["parry"]
    assert {"Parry", "Riposte"} <= set(result.unused)


def test_an_appraisal_keeps_the_files_house_rules(fight):
    kept = vary(fight, {"reactions.parry.only": "Ash"})
    without = simulate(vary(fight, {"reactions.parry.forbidden": True}), **FEW)
    assert appraise(kept, **FEW).reactions["parry"].win_without == without.win("crew")
