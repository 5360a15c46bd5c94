"""Odds have a limit of 40 dice. Play does not."""

import pytest

import counterplay
from counterplay.rulesets.sets.dice import only_the_count, pool, rank
from support.script import encounter
from support.sets import SWORD, ann, bob


def duel(dice, **bobs):
    return encounter(
        "sets", ann(SWORD, athletics=dice, health=60), bob(SWORD, athletics=6, health=60, **bobs)
    )


def test_the_largest_pool_has_odds():
    assert counterplay.odds(duel(40), "Ann", "Bob")["none"].hit == 1


@pytest.mark.parametrize("dice", [41, 100])
def test_a_larger_pool_is_refused_for_odds_and_simulation(dice):
    refusal = f"A pool of {dice} dice is too large for odds and simulation, which take up to 40"
    with pytest.raises(counterplay.OddsError, match=refusal):
        counterplay.odds(duel(dice), "Ann", "Bob")
    with pytest.raises(counterplay.OddsError, match=refusal):
        counterplay.simulate(duel(dice), fights=2, workers=1)


def test_the_table_goes_on_without_odds_or_advice_and_asks_where_an_order_needs_odds():
    orders = ["defend if the chance to be hit is over 1%", "spend nothing"]
    table = counterplay.Table(duel(100, orders=orders, player=True), seed=1)
    table.answer("attack:sword")
    assert table.prompt.topic == "defense"
    assert [option.odds for option in table.prompt.legal] == [None, None]
    assert counterplay.advise(table) is None
    seat = counterplay.Seat(table, "Bob")
    (asked,) = seat.view().prompts
    assert seat.odds(asked.id) == {}
    assert seat.advice(asked.id) is None
    table.answer("defend")
    assert any(event.type == "roll" for event in table.events)


@pytest.mark.parametrize("tactic", counterplay.TACTICS)
def test_every_tactic_plays_a_larger_pool_at_the_table(tactic):
    assert counterplay.Table(duel(100), seed=1, auto=True, tactic=tactic).prompt is None


@pytest.mark.parametrize("face_first", [False, True])
@pytest.mark.parametrize("by_face", [False, True])
def test_merged_odds_keep_the_chances_and_the_order_of_the_full_ones(face_first, by_face):
    dice = pool(7, 6, face_first, only_the_count)

    def grouped(odds, other):
        chances = {}
        for sets, chance in odds.items():
            ranked = rank(sets.width, sets.face, face_first)
            key = (ranked > other, ranked == other, sets.spares, by_face and sets.face)
            chances[key] = chances.get(key, 0) + chance
        return chances

    for other in (0, rank(2, 1, face_first), rank(3, 4, face_first), rank(9, 6, face_first)):
        merged, full = dice.odds_against(other, by_face), grouped(dice.odds(), other)
        assert list(grouped(merged, other)) == list(full)
        assert merged.chances == pytest.approx(list(full.values()))
