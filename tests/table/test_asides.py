"""Luck and bystanders' reactions ride along with a prompt that is showing anyway."""

import pytest

import counterplay
from counterplay import AmbiguousAnswerError, Table
from support import duel


def test_luck_before_a_roll_rides_along_with_the_action_prompt():
    table = duel.table()
    assert table.prompt.title == "What does Ash do?"
    table.answer("push-the-limit")
    assert table.prompt.title == "What does Ash do?"
    assert table.fighter("Ash").gauges["Edge"] == 1
    table.undo()
    assert table.fighter("Ash").gauges["Edge"] == 2


def test_luck_after_a_roll_rides_along_with_the_next_real_roll():
    table = duel.table(real_dice="all")
    for answer in ("attack:sword", "none", "3"):
        table.answer(answer)
    (aside,) = table.prompt.asides
    assert (table.prompt.who, aside.title) == ("Birch", "Ash's attack test: 3 hits.")
    assert aside["second-chance"].odds.hit > aside["none"].odds.hit


def test_a_poor_roll_stops_play_before_the_next_dice_are_generated():
    table = duel.table(real_dice="Ash", auto="Birch", tactic="passive")
    for answer in ("attack:sword", "0"):
        table.answer(answer)
    assert table.prompt.kind == "go-on"
    assert table.events[-1].data["purpose"] == "attack"
    assert table.answer("go-on")[0].data["purpose"] == "defense"


def test_a_fair_roll_does_not_stop_play_but_can_be_gone_back_to_with_the_same_dice():
    table = duel.table(real_dice="Ash", auto="Birch", tactic="passive")
    table.answer("attack:sword")
    defense = [event for event in table.answer("3") if event.data.get("purpose") == "defense"]
    missed = next(each for each in table.prompt.missed if "attack test" in each.title)

    assert table.reopen(missed.id)[0].type == "rewind"
    assert table.prompt.title == "Ash's attack test: 3 hits."
    table.answer("second-chance")
    events = table.answer("2")
    assert [event for event in events if event.data.get("purpose") == "defense"] == defense
    assert "5 against" in table.narration


def test_every_aside_can_be_asked_by_itself():
    table, titles = duel.table(ask_asides=True), []
    while table.prompt.title != "What does Ash do?":
        titles.append(table.prompt.title)
        table.answer("none")
    assert titles == ["Before Ash's initiative roll.", "Before Ash's attack roll."]
    assert [each.topic for each in table.prompt.asides] == ["out-of-turn"]


def test_an_answer_that_two_asides_offer_needs_an_address():
    data = duel.data()
    data["fighters"][0] |= {"count": 3, "initiative": 11}
    table = Table(counterplay.from_data(data), seed=1)
    table.answer("attack:club")
    table.answer("Ash 1")
    with pytest.raises(AmbiguousAnswerError, match=r"Ash 2 can react.*Ash 3 can react"):
        table.answer("protect the principle")
    aside = next(each for each in table.prompt.asides if each.who == "Ash 3")
    assert table.answer("protect the principle", to=aside.id)[0].who == "Ash 3"


def test_an_aside_stops_pressing_once_its_fighter_is_handed_to_a_tactic():
    table = duel.table(real_dice="Ash", auto="Birch", tactic="passive")
    for answer in ("attack:sword", "0"):
        table.answer(answer)
    assert table.hand_over("Ash")[0].data["purpose"] == "defense"
