import pytest

from counterplay import IllegalAnswerError, InvalidAnswerError, StaleAnswerError, UnknownNameError
from support import duel


@pytest.fixture
def attacked():
    table = duel.table(real_dice="all")
    table.answer("attack:sword")
    return table


def test_each_option_has_its_cost_and_odds_or_the_reason_why_not(attacked):
    prompt = attacked.prompt
    assert (prompt.kind, prompt.who) == ("choice", "Birch")
    assert prompt["parry"].cost == "5 initiative, 12 → 7: you lose your second phase"
    assert 0 < prompt["parry"].odds.hit < prompt["none"].odds.hit < 1
    block = prompt["block"]
    assert (block.refusal, block.odds) == ("only against an unarmed attack", None)
    assert "- block: not available, only against an unarmed attack" in str(prompt)


@pytest.mark.parametrize("answer", ["full-defense", "Full Defense", " FULL_DEFENCE "])
def test_an_option_goes_by_its_id_or_its_label(attacked, answer):
    assert [event.data["id"] for event in attacked.answer(answer)] == ["full-defense"]


def test_a_near_miss_gets_a_suggestion(attacked):
    with pytest.raises(InvalidAnswerError, match=r"not an option for Birch\. Did you mean 'parry'"):
        attacked.answer("pary")


def test_a_forbidden_option_names_the_rule(attacked):
    with pytest.raises(IllegalAnswerError, match="needs 15 initiative, has 12"):
        attacked.answer("parry + full-defense")


def test_an_answer_to_a_prompt_that_has_closed_is_refused_even_after_undo(attacked):
    id = attacked.prompt.id
    attacked.answer("parry", to=id)
    attacked.undo()
    with pytest.raises(StaleAnswerError):
        attacked.answer("parry", to=id)


def test_undo_refunds_the_cost(attacked):
    attacked.answer("parry")
    assert attacked.fighter("birch").gauges["Initiative"] == 7
    assert [(event.type, event.data) for event in attacked.undo()] == [("rewind", {"count": 1})]
    assert attacked.fighter("birch").gauges["Initiative"] == 12


def test_undo_does_not_get_anybody_new_dice():
    table, rolls = duel.table(), []
    table.answer("attack:sword")
    for defense in ("none", "parry"):
        rolls.append(next(event for event in table.answer(defense) if event.type == "roll"))
        table.undo()
    assert rolls[0] == rolls[1]


def test_a_seed_repeats_a_fight_and_another_does_not():
    fights = [duel.table(seed=seed, auto=True).narration for seed in (7, 7, 8)]
    assert fights[0] == fights[1] != fights[2]


def test_nothing_can_be_answered_once_the_fight_is_over():
    table = duel.table(auto=True)
    assert (table.over, table.prompt, table.events[-1].data) == (
        True,
        None,
        {"winner": table.winner},
    )
    with pytest.raises(StaleAnswerError, match="over"):
        table.answer("none")


def test_free_text_cannot_steer_a_terminal():
    table = duel.table()
    table.answer("improvise")
    with pytest.raises(InvalidAnswerError, match="plain characters"):
        table.answer("\x1b[2Jshouts")


def test_unknown_fighters_and_tactics_get_suggestions():
    with pytest.raises(UnknownNameError, match="Did you mean 'Birch'"):
        duel.table(real_dice="Brich")
    with pytest.raises(UnknownNameError, match="Did you mean 'random'"):
        duel.table(auto=True, tactic="randm")
