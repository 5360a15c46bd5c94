"""Each flag of `play` counts or is refused, for a new fight and for a saved one."""

import pytest

from counterplay import Library, Table
from support import duel


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--tactic random", "would play nobody"),
        ("--auto --hand-over Ahs", "Did you mean 'Ash'"),
        ("--auto --ask-all", "nobody is asked"),
        ("--json --advice", "at the keyboard"),
        ("--save b.fight --data here", "add --keep"),
        ("--auto --tactic randm", "Did you mean 'random'"),
    ],
)
@pytest.mark.parametrize("file", ["duel.toml", "a.fight"])
def test_a_flag_that_could_do_nothing_is_refused(run, folder, file, flags, message):
    (folder / "a.fight").write_bytes(saved := duel.table().save())
    result = run("play", file, *flags.split())
    assert (result.code, (folder / "a.fight").read_bytes()) == (2, saved)
    assert message in result.err


@pytest.mark.parametrize("flag", ["--hand-over", "--real-dice"])
def test_players_are_refused_where_the_file_marks_none(run, folder, flag):
    (folder / "duel.toml").write_text(duel.TEXT.replace("player = true", ""))
    result = run("play", "duel.toml", flag, "players")
    assert result.code == 2
    assert "player = true" in result.err


def test_a_tactic_replaces_the_tactics_and_orders_of_a_saved_fight(run, folder):
    table = duel.table(auto="Birch")
    table.set_orders("Birch", "dodge")
    (folder / "a.fight").write_bytes(table.save())
    run("play", "a.fight", "--tactic", "passive", typed=["q"])
    resumed = Table.resume((folder / "a.fight").read_bytes())
    assert [(each.tactic, each.orders) for each in resumed.fighters] == [
        (None, ()),
        ("passive", ()),
    ]


def test_resuming_with_the_same_flags_leaves_undo_and_redo_as_they_were(run, folder):
    flags = ("--hand-over", "gm", "--real-dice", "Ash")
    run("play", "duel.toml", "--save", "a.fight", *flags, typed=["1", "u", "q"])
    run("play", "a.fight", *flags, typed=["q"])
    resumed = Table.resume((folder / "a.fight").read_bytes())
    assert (resumed.can_undo, resumed.can_redo) == (False, True)


def test_keeping_a_kept_fight_makes_no_second_one(run, folder):
    for file in ("duel.toml", "saved:last"):
        run("play", file, "--keep", "--data", "here", typed=["1", "q"])
    with Library(folder / "here") as library:
        assert len(library.fights) == 1
