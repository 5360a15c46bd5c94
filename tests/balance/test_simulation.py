import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import counterplay
from counterplay import SimulationError, UnknownNameError, replay, simulate, vary
from counterplay.analysis.simulation.batches import set_up_driver
from counterplay.analysis.simulation.narration import Narrator
from counterplay.engine.dice.checks import Check
from counterplay.engine.dice.roll import summed


@pytest.mark.parametrize("tactic", [None, "random"])
def test_the_counts_are_those_of_the_fights_replayed_blow_by_blow(ruleset, tactic):
    encounter = counterplay.load(f"example:{ruleset}")
    settings = {"seed": 5, "tactic": tactic, "round_limit": 6}
    result = simulate(encounter, fights=3, **settings)
    logs = [replay(encounter, number, **settings) for number in (1, 2, 3)]
    events = [event for log in logs for event in log]

    def told(*types):
        return [event for event in events if event.type in types]

    winners = Counter(log[-1].data["winner"] for log in logs)
    assert winners == Counter({**result.wins, None: result.draws})
    assert len(told("attack")) == result.attacks > 0
    assert len(told("round")) == pytest.approx(3 * result.mean_rounds)
    assert Counter(e.data["id"] for e in told("reaction", "luck")) == result.reactions | result.luck
    for name, fighter in result.fighters.items():
        taken = sum(event.data["damage"] for event in told("damage") if event.who == name)
        assert taken == pytest.approx(3 * fighter.taken)
    assert len(told("roll")) > result.attacks / 2


def test_a_replay_shows_rolls_that_lead_to_a_stages_outcome(fight):
    def die(dice):
        return dice.roll(Check(None, "a die", summed((6,))))

    def two_dice(dice):
        return die(dice) + dice.stage(die)

    narrator, throws = Narrator(set_up_driver(fight, None, 1)[0]), set()
    for _ in range(200):
        total = narrator.stage(two_dice)
        faces = tuple(int(event.data["result"]) for event in narrator.events[-2:])
        assert sum(faces) == total
        throws.add(faces)
    assert len(throws) > 30


def test_in_a_duel_the_loser_is_the_one_who_is_down(fight):
    result = simulate(fight, fights=90, seed=1)
    ash, birch, crew = result.fighters["Ash"], result.fighters["Birch"], result.sides["crew"]
    assert 0 < result.wins["guards"] < result.wins["crew"] == 90 - result.wins["guards"]
    assert (birch.down, ash.down) == (crew.win, result.win("guards"))
    assert crew.anyone_down == crew.all_down == ash.down
    assert crew.losses == pytest.approx((crew.win.value, ash.down.value))
    assert (ash.dealt, birch.dealt) == (birch.taken, ash.taken)
    assert sum(result.rounds.values()) == 90
    for side in result.sides.values():
        winners = [replay(fight, n + 1, seed=1)[-1].data["winner"] for n in range(side.example)]
        assert winners.index(side.name) == side.example - 1


def test_the_dead_are_counted_among_those_who_are_down(fight):
    deadly = vary(fight, {"Ash.weapons.Sword.damage": "17P"})
    result = simulate(deadly, fights=60, seed=1)
    birch = result.fighters["Birch"]
    assert 0 < birch.dead.value < birch.down.value
    assert result.sides["guards"].anyone_dead == birch.dead


def test_a_fight_that_cannot_end_is_a_draw_at_the_stated_limit(fight):
    result = simulate(vary(fight, {"all.armor": 90}), fights=4, seed=1, round_limit=3)
    assert (result.draws, result.timeouts, result.rounds) == (4, 4, {3: 4})
    assert "A fight that is not over after 3 rounds is a draw." in result.assumptions


def test_a_seed_repeats_a_run_and_without_one_the_seed_is_reported(fight):
    first = simulate(fight, fights=20)
    assert simulate(fight, fights=20, seed=first.seed) == first
    one, other = (simulate(fight, fights=20, seed=seed).fighters for seed in (1, -1))
    assert one != other


def test_threads_do_not_disturb_each_other(fight):
    def run(_):
        return simulate(fight, fights=80, seed=2)

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(run, range(2))) == [run(0)] * 2


def test_a_run_to_a_precision_plays_about_as_many_fights_as_that_needs(fight):
    result = simulate(fight, precision=0.035, seed=1, workers=1, tactic="passive")
    assert result.fights > 400
    assert 0.03 < result.win("crew").margin <= 0.035
    assert simulate(fight, precision=0.001, fights=30, seed=1, workers=1).fights == 30


def test_a_stopped_run_is_a_shorter_run(fight):
    seen = []
    result = simulate(
        fight, fights=10**6, seed=3, workers=1, progress=seen.append, stop=lambda: len(seen) > 3
    )
    assert result.stopped
    assert seen[0] == (0, 10**6)
    assert seen[-1] == (result.fights, 10**6)
    assert result.fighters == simulate(fight, fights=result.fights, seed=3).fighters


def test_a_stop_that_comes_with_the_last_fight_stops_nothing(fight):
    assert not simulate(fight, fights=1, stop=lambda: True).stopped


def test_the_assumptions_name_tactics_and_changed_rules(fight):
    changes = {"Birch.tactic": "passive", "options.knockdown": False, "reactions.dodge.cost": 3}
    assumed = simulate(vary(fight, changes), fights=1).assumptions
    assert "Tactic: default (Ash); passive (Birch)." in assumed
    assert "Rule options: knockdown = false." in assumed
    assert "House rule for dodge: cost = 3." in assumed
    overridden = simulate(vary(fight, changes), fights=5, tactic="passive")
    assert "Tactic: passive (everyone)." in overridden.assumptions
    assert overridden.reactions == overridden.luck == {}


def test_standing_orders_are_followed_and_replayed_unless_a_tactic_overrides_them(fight):
    orders = ["dodge if the chance to be hit is over 30%", "never parry"]
    ordered = vary(fight, {"all.orders": orders, "Birch.morale": 50})
    result = simulate(ordered, fights=2, seed=1)
    events = replay(ordered, 1, seed=1) + replay(ordered, 2, seed=1)
    assert Counter(e.data["id"] for e in events if e.type == "reaction") == result.reactions
    assert "dodge" in result.reactions
    assert "parry" not in result.reactions
    assert f"Standing orders of Ash: {'; '.join(orders)}." in result.assumptions
    assert "Morale: fights to the end (Ash); flees at 50% losses (Birch)." in result.assumptions
    overridden = simulate(ordered, fights=5, seed=1, tactic="default")
    assert "parry" in overridden.reactions
    assert "Standing orders of Ash: set aside." in overridden.assumptions


def test_a_reserve_is_left_out_and_the_report_says_so(fight):
    data = dict(fight.data)
    data["fighters"] = [*data["fighters"], {**data["fighters"][1], "name": "Cy", "reserve": True}]
    result = simulate(counterplay.from_data(data), fights=20, seed=1)
    assert list(result.fighters) == ["Ash", "Birch"]
    assert result.sides["guards"].all_down == result.win("crew")
    assert "Reserves never come in: Cy." in result.assumptions


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"fights": 0}, SimulationError, "number of fights must be a whole number from 1"),
        ({"fights": 2.5}, SimulationError, "not 2.5"),
        ({"workers": -1}, SimulationError, "number of workers"),
        ({"round_limit": 0}, SimulationError, "round limit"),
        ({"precision": 0.5}, SimulationError, "from 0.01% to 25%, not 50%"),
        ({"precision": float("nan")}, SimulationError, "precision"),
        ({"tactic": "pasive"}, UnknownNameError, "Did you mean 'passive'"),
        ({"workers": 2, "scheduler": "x"}, SimulationError, "a scheduler or workers"),
    ],
)
def test_bad_settings_are_refused(fight, settings, error, message):
    with pytest.raises(error, match=message):
        simulate(fight, **settings)


def test_the_other_commands_do_not_import_what_simulation_needs():
    code = "import sys, counterplay.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"counterplay.analysis.simulation", "loky", "jinja2", "distributed"} & set(loaded)
    assert all(hasattr(counterplay, name) for name in counterplay.__all__)


def test_a_mistyped_side_is_not_taken_for_one_that_never_wins():
    result = simulate(counterplay.load("example:sets"), fights=5, seed=1, workers=1)
    assert result.win("Watch").value == result.wins["watch"] / 5
    with pytest.raises(UnknownNameError, match="Did you mean 'watch'"):
        result.win("wacth")
