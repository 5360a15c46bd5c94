import pytest

import counterplay
from counterplay.engine.drivers.sampling import Sampling
from counterplay.engine.orders import following, stakes
from counterplay.engine.orders.drivers import sampling_for
from counterplay.engine.orders.order import Condition, Stake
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


def choosy(ruleset):
    """The example, with orders whose odds often make a difference."""
    return ordered(
        counterplay.load(f"example:{ruleset}").data,
        "spend nothing if the mean damage is under 3 and the chance to go down is under 20%",
        "spend nothing if the chance to be hit is at most 50%",
    )


@pytest.mark.parametrize("ruleset", counterplay.ruleset_ids())
def test_working_out_odds_in_the_middle_of_a_fight_leaves_no_trace(ruleset, monkeypatch):
    monkeypatch.setattr(following, "_whatever_the_odds", lambda reply_if: None)
    data = counterplay.load(f"example:{ruleset}").data
    idle = ["ask if the mean damage is over 2", "ask if the chance to hit is over 50%"]
    driver, endings = simulated(ordered(data, *idle), 1)
    assert driver.orders._stakes.meet.cache_info().misses > 3
    assert endings == simulated(ordered(data), 1)[1]


def test_odds_that_cannot_change_the_answer_are_not_worked_out():
    driver, _ = simulated(ordered(duel.data(), "ask if the mean damage is over 2"), 1)
    assert driver.attacks
    assert driver.orders._stakes.meet.cache_info().misses == 0


@pytest.mark.parametrize("ruleset", counterplay.ruleset_ids())
def test_orders_decide_as_they_would_with_the_full_odds_of_every_window(ruleset, monkeypatch):
    driver, quick = simulated(choosy(ruleset), 2)
    assert driver.orders._stakes.meet.cache_info().misses > 3

    def in_full(self, start, watched, condition):
        return condition.met_by(
            stakes.Stakes(self._fight).exactly(start, watched)[condition.subject]
        )

    monkeypatch.setattr(following, "_whatever_the_odds", lambda reply_if: None)
    monkeypatch.setattr(stakes.Stakes, "_meet", in_full)
    assert simulated(choosy(ruleset), 2)[1] == quick


def test_the_odds_are_those_of_the_table_and_are_worked_out_once(monkeypatch):
    asked = []

    def noted(self, start, watched, condition, meet=stakes.Stakes._meet):
        asked.append(self.exactly(start, watched))
        for stake, figure in asked[-1].items():
            for off, over in ((-0.1, True), (-1e-6, True), (0, False), (0.1, False)):
                close = Condition(stake, ">", round(figure + off, 9))
                assert meet(self, start, watched, close) == over
        return meet(self, start, watched, condition)

    monkeypatch.setattr(stakes.Stakes, "_meet", noted)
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
    assert asked == [pytest.approx(expected)]
    assert driver.reactions == {"parry": 3}
