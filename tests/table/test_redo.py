import random

import pytest

import counterplay
from counterplay import IllegalAnswerError, Table
from support import duel


def moment(table):
    return table.prompt, table.events, table.fighters


@pytest.mark.parametrize("ruleset", counterplay.ruleset_ids())
def test_redo_puts_back_every_moment_that_undo_took(ruleset):
    table, chooser = Table(counterplay.load(f"example:{ruleset}"), seed=4), random.Random(4)
    moments = [moment(table)]
    while table.prompt and len(moments) < 15:
        prompt = chooser.choice([table.prompt, *table.prompt.asides])
        usual = [option.id for option in prompt.legal if not option.minor]
        table.answer(chooser.choice(usual or [""]), to=prompt.id)
        moments.append(moment(table))
    while table.can_undo:
        table.undo()
    for expected in moments[1:]:
        table.redo()
        assert moment(table) == expected
    assert not table.can_redo


def test_a_new_answer_leaves_nothing_to_redo():
    table = duel.table()
    table.answer("attack:sword")
    table.undo()
    table.answer("end")
    with pytest.raises(IllegalAnswerError, match="nothing to redo"):
        table.redo()


@pytest.fixture
def mapped():
    data = duel.data()
    data["fighters"][0]["at"], data["fighters"][1]["at"] = [0, 0], [30, 0]
    return Table(counterplay.from_data(data), seed=1)


def test_a_move_to_a_point_is_undone_and_redone_as_one(mapped):
    start = moment(mapped)
    mapped.move("ash", 3, -4)
    assert (mapped.fighter("Ash").at, mapped.fighter("Ash").movement) == ((3, -4), 15)
    mapped.undo()
    assert moment(mapped) == start
    mapped.redo()
    assert mapped.fighter("Ash").at == (3, -4)


@pytest.mark.parametrize(
    ("who", "message"), [("Ash", "the limit is 20 m"), ("Birch", "not being asked to move")]
)
def test_a_refused_move_changes_nothing(mapped, who, message):
    start, id = moment(mapped), mapped.prompt.id
    with pytest.raises(IllegalAnswerError, match=message):
        mapped.move(who, 25, 0)
    assert (moment(mapped), mapped.prompt.id, mapped.can_redo) == (start, id, False)


def test_a_refused_move_leaves_what_there_was_to_redo(mapped):
    mapped.move("Ash", 3, -4)
    mapped.undo()
    with pytest.raises(IllegalAnswerError):
        mapped.move("Ash", 25, 0)
    mapped.redo()
    assert mapped.fighter("Ash").at == (3, -4)


def test_redo_is_saved_with_the_fight_through_a_revision_too(tmp_path):
    table = duel.table(real_dice="all")
    moments = [moment(table)]
    for answer in ("attack:sword", "none", "3", "1", "5", None, "parry"):
        if answer is None:
            table.gm.revise(next(each.id for each in table.gm.decisions if each.reaction))
        else:
            table.answer(answer)
        moments.append(moment(table))
    while table.can_undo:
        table.undo()
    with counterplay.Library(tmp_path) as library:
        id = library.add(Table.resume(table.save())).id
        for expected in moments[1:]:
            with library.open(id).changing() as reopened:
                reopened.redo()
                assert moment(reopened) == expected
        assert not library.open(id).table.can_redo
