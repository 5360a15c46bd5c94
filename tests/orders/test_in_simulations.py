import pytest

import counterplay
from counterplay.engine.drivers.sampling import Sampling
from counterplay.engine.orders import following
from counterplay.engine.orders.drivers import sampling_for
from counterplay.engine.orders.order import Stake
from support import duel


def ordered(data, *orders):
    return counterplay.from_data(
        {**data, "fighters": [{**each, "orders": list(orders)} for each in data["fighters"]]}
    )


def sampler(encounter, turns, tactics, seed, orders=True):
    written = [each.sheet.orders if orders else () for each in encounter.entrants]
    everyones = following.StandingOrders(encounter, turns.fight, written)
    return sampling_for(turns.fight, tactics, seed, everyones)


def simulated(encounter, fights, tactic="default", **arguments):
    turns = encounter.set_up()
    driver = sampler(encounter, turns, [tactic] * len(encounter.fighters), 1, **arguments)
    endings = []
    for number in range(fights):
        turns.fight.reset()
        driver.reseed(1, number)
        driver.play_fight(turns)
        endings.append(turns.fight.snapshot())
    return driver, endings


def test_without_orders_or_with_them_set_aside_the_plain_driver_plays():
    assert type(simulated(ordered(duel.data()), 0)[0]) is Sampling
    assert type(simulated(ordered(duel.data(), "dodge"), 0, orders=False)[0]) is Sampling


def test_orders_come_before_the_tactic():
    driver, _ = simulated(ordered(duel.data(), "dodge"), 10, "passive")
    assert set(driver.reactions) == {"dodge"}


@pytest.mark.parametrize("tactic", ["default", "random"])
def test_a_tactic_keeps_within_the_bans(tactic):
    assert "parry" in simulated(ordered(duel.data()), 20, tactic)[0].reactions
    driver, _ = simulated(ordered(duel.data(), "never parry", "otherwise ask"), 20, tactic)
    assert "parry" not in driver.reactions
    assert "dodge" in driver.reactions


@pytest.mark.parametrize("ruleset", counterplay.ruleset_ids())
def test_working_out_odds_in_the_middle_of_a_fight_leaves_no_trace(ruleset):
    data = counterplay.load(f"example:{ruleset}").data
    idle = ["ask if the mean damage is over 2", "ask if the chance to hit is over 50%"]
    driver, endings = simulated(ordered(data, *idle), 1)
    assert driver.orders._odds.cache_info().misses > 3
    assert endings == simulated(ordered(data), 1)[1]


def test_the_odds_are_those_of_the_table_and_are_worked_out_once(monkeypatch):
    worked_out = []

    def noted(*arguments, stakes=following.exact_stakes):
        worked_out.append(stakes(*arguments))
        return worked_out[-1]

    monkeypatch.setattr(following, "exact_stakes", noted)
    table = duel.table()
    table.answer("attack:sword")
    shown = table.prompt["none"].odds
    encounter = ordered(duel.data(), "never spend Edge", "parry if the mean damage is over 1")
    turns = encounter.set_up()
    driver = sampler(encounter, turns, ["passive"] * 2, 1)
    for fights in range(1, 4):
        turns.fight.reset()
        while driver.attacks < fights:
            driver.play_action(turns.next_action)
    expected = {Stake.HIT: shown.hit, Stake.DOWN: shown.down, Stake.DAMAGE: shown.mean_damage}
    assert worked_out == [pytest.approx(expected)]
    assert driver.reactions == {"parry": 3}
