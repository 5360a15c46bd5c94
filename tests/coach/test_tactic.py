import pytest

import counterplay
from counterplay import Table
from counterplay.analysis import coach_tactic
from counterplay.analysis.simulation.batches import set_up_driver
from support import coached, saga
from support.script import encounter

DEAR = {
    "reactions.defend.cost": 3,
    "Gault.stats.athletics": 4,
    "Gault.stats.health": 5,
    "Wren.stats.health": 1,
}
"""Gault is in danger, so `default` defends, which costs him the blow that would end it."""


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(coach_tactic, "DUEL_BUDGET", 128)


def reactions_of(tactic, changes, seed=1):
    table = Table(coached.encounter({**changes, "Gault.tactic": tactic}), seed=seed)
    events = table.answer(coached.suggested(table.prompt))
    return [event.data["id"] for event in events if event.type == "reaction"]


def test_it_keeps_to_the_default_where_that_is_right_and_departs_where_it_is_not():
    assert reactions_of("coach", {})[:1] == reactions_of("default", {})[:1] == ["defend"]
    assert "defend" in reactions_of("default", DEAR)
    assert "defend" not in reactions_of("coach", DEAR)


def test_where_it_never_departs_its_fights_are_those_of_the_default():
    """Its playouts use none of the fight's own dice."""
    encounter = coached.encounter({"Wren.stats.health": 1, "Gault.stats.health": 1})
    logs = [counterplay.replay(encounter, 2, seed=3, tactic=each) for each in ("coach", "default")]
    assert logs[0] == logs[1]
    assert any(event.type == "reaction" for event in logs[0])


def test_it_wins_more_than_the_default_on_the_same_dice():
    before, after = (coached.encounter({**DEAR, "Gault.tactic": t}) for t in ("default", "coach"))
    wins = [
        counterplay.simulate(each, fights=150, seed=1, workers=1).to_json()["wins"]["raiders"]
        for each in (before, after)
    ]
    assert wins[1] > wins[0] + 15


def test_a_fight_is_the_same_whichever_were_played_before_it():
    """Which is why any number of workers gives one result, though each remembers answers."""

    def fights(numbers):
        driver, turns = set_up_driver(coached.encounter(), "coach", 100)
        for number in numbers:
            driver.fight.reset()
            driver.reseed(0, number)
            driver.play_fight(turns)
            yield number, driver.fight.snapshot()

    assert dict(fights([0, 1, 2])) == dict(fights([2, 1, 0]))


def test_standing_orders_come_first():
    assert "defend" in reactions_of("coach", {**DEAR, "Gault.orders": ["defend"]})
    assert "defend" not in reactions_of("coach", {"Gault.orders": ["never defend"]})


def test_it_rerolls_a_success_where_a_better_one_would_decide_the_fight():
    """The attack hits on any die, but only a high one drops Bob, who would then strike back."""
    ann = saga.ann(edge=1, strength=15, health=1, tactic="coach")
    fight = encounter("saga", ann, saga.bob(health=20, strength=30, tactic="passive"))
    wins = {
        tactic: counterplay.simulate(
            counterplay.vary(fight, {"Ann.tactic": tactic}), fights=400, seed=1, workers=1
        ).to_json()["wins"]["red"]
        for tactic in ("default", "coach")
    }
    assert wins["coach"] > wins["default"]
