"""What a caller sets counts, or is refused."""

import pytest

import counterplay
from counterplay import RulingError, StaleAnswerError, Table, UnknownNameError
from support import duel


def test_a_tactic_that_would_play_nobody_is_refused():
    with pytest.raises(RulingError, match="would play nobody"):
        duel.table(tactic="random")


def test_text_is_not_taken_for_a_truth_value():
    with pytest.raises(TypeError, match="True or False"):
        duel.table(ask_asides="no")
    with pytest.raises(TypeError, match="True or False"):
        duel.table().use_real_dice("Ash", "no")


@pytest.mark.parametrize("method", [Table.hand_over, Table.take_over, Table.use_real_dice])
def test_a_change_for_nobody_is_refused(method):
    table = Table(counterplay.loads(duel.TEXT.replace("player = true", "")))
    with pytest.raises(UnknownNameError, match="no fighters among 'players'"):
        method(table, "players")


def test_a_roll_under_a_title_that_nobody_asked_for_is_refused():
    table = Table(counterplay.loads(duel.TEXT.replace("initiative = ", "# ")), real_dice=True)
    first, second = (each.title for each in table.rolls_ahead())
    with pytest.raises(StaleAnswerError, match="not waiting for the roll 'Birch'"):
        table.enter_rolls({first: "3", "Birch": "4"})
    assert table.prompt.title == first
    table.enter_rolls({first: "3", second: "4"})
    assert table.prompt.topic == "action"


def test_a_newcomer_is_played_and_rolled_for_as_all_its_fellows_are():
    table = duel.table(auto="gm", tactic="passive", real_dice="gm")
    table.gm.add_like("Birch", "Cedar")
    assert (table.fighter("Cedar").tactic, table.fighter("Cedar").real_dice) == ("passive", True)
