"""However `play` ends, and whoever else writes, the answers that were given are on disk."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from counterplay import Library, SaveError, Table
from counterplay.cli.playing import json_lines
from counterplay.cli.playing.autosave import Autosave
from counterplay.cli.playing.savefile import SaveFile
from support import duel

posix = pytest.mark.skipif(os.name == "nt", reason="needs signals, modes and links")
ATTACKED = "Ash attacks Birch with Sword."
PLAY = ["-m", "counterplay", "play", "duel.toml", "--seed", "1", "--no-advice"]


@pytest.fixture(autouse=True)
def data(folder, monkeypatch):
    monkeypatch.setenv("COUNTERPLAY_DATA", str(folder / "data"))


def kept():
    """The open prompt of each fight in the library."""
    with Library() as library:
        return [library.open(each.id).table.prompt.title for each in library.fights]


def attacked():
    table = duel.table()
    table.answer("attack:sword")
    return table


@posix
@pytest.mark.parametrize(("flags", "keys"), [([], "1"), (["--json"], "attack:sword\n")])
def test_closing_the_terminal_keeps_the_fight(flags, keys, monkeypatch):
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    with pexpect.spawn(sys.executable, PLAY + flags, encoding="utf-8", timeout=60) as terminal:
        terminal.expect_exact("What does Ash do?")
        terminal.send(keys)
        terminal.expect_exact(ATTACKED)
    assert kept() == [ATTACKED]


@posix
def test_a_kill_keeps_the_fight_and_says_where():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *PLAY, "--json"], text=True, **pipes) as process:
        print("attack:sword", file=process.stdin, flush=True)
        next(line for line in process.stdout if ATTACKED in line)
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM
        assert "To go on: counterplay play saved:" in process.stderr.read()
    assert kept() == [ATTACKED]


def test_a_crash_keeps_the_fight_as_it_was_before_that_answer(run, monkeypatch):
    def move(table, line, usual=json_lines._apply):
        events = usual(table, line)
        if line == "dodge":
            raise ZeroDivisionError
        return events

    monkeypatch.setattr(json_lines, "_apply", move)
    with pytest.raises(ZeroDivisionError):
        run("play", "duel.toml", "--json", typed=["attack:sword", "dodge"])
    assert kept() == [ATTACKED]


@pytest.mark.parametrize(
    ("flags", "typed"),
    [
        ([], ["1", "q"]),
        ([], ["1"]),
        (["--json"], ["attack:sword"]),
        ([], ["t", "1", "1", "t", "2", "1"]),
    ],
)
def test_a_fight_that_is_left_on_purpose_leaves_no_backup(run, flags, typed):
    assert run("play", "duel.toml", *flags, typed=typed).code == 0
    assert kept() == []


def test_play_goes_on_where_no_backup_can_be_made_and_says_so(run):
    shown = run("play", "duel.toml", "--data", "duel.toml", typed=["1", "q"]).out
    assert ATTACKED in shown
    assert "No backup is being kept." in shown


def test_a_backup_that_was_played_on_elsewhere_is_neither_overwritten_nor_deleted():
    table = attacked()
    with Autosave(table, None, None) as autosave, Library() as library:
        autosave.save()
        with library.open(library.fights[0].id).changing() as elsewhere:
            elsewhere.undo()
        table.gm.set("Ash", "stun", 1)
        autosave.save()
        assert kept() == [ATTACKED, "What does Ash do?"]
        autosave.leave()
    assert kept() == ["What does Ash do?"]


def test_a_second_play_of_one_file_is_refused(run, folder):
    (folder / "a.fight").write_bytes(saved := duel.table().save())
    with SaveFile(folder / "a.fight").locked():
        second = run("play", "a.fight", typed=["1"])
    assert (second.code, (folder / "a.fight").read_bytes()) == (2, saved)
    assert "is being played in another terminal" in second.err
    assert run("play", "a.fight", typed=["1"]).code == 0


def test_a_file_that_another_program_wrote_is_left_alone_and_the_backup_takes_over(folder):
    table, path = duel.table(), folder / "a.fight"
    with Autosave(table, SaveFile.for_new(path), None) as autosave:
        path.write_bytes(b"notes")
        table.answer("attack:sword")
        assert "written by another program" in autosave.save()
        autosave.leave()
    assert (path.read_bytes(), kept()) == (b"notes", [ATTACKED])


def test_a_file_that_appears_before_the_first_save_is_not_overwritten(folder):
    file = SaveFile.for_new(folder / "a.fight")
    file.path.write_bytes(b"notes")
    with pytest.raises(SaveError, match="another program"):
        file.write(duel.table())


@posix
def test_saving_again_keeps_the_mode_and_the_link_and_leaves_nothing_behind(run, folder):
    real = folder / "saves" / "real.fight"
    real.parent.mkdir()
    real.write_bytes(duel.table().save())
    real.chmod(0o600)
    Path("a.fight").symlink_to(real)
    run("play", "a.fight", typed=["1", "q"])
    assert Table.resume(real.read_bytes()).prompt.title == ATTACKED
    assert (real.stat().st_mode & 0o777, list(real.parent.iterdir())) == (0o600, [real])


@pytest.mark.parametrize(
    ("flag", "address"), [("--save=a.fight", "a.fight"), ("--keep", "saved:last")]
)
def test_redo_outlasts_a_restart(run, flag, address):
    run("play", "duel.toml", flag, typed=["1", "u", "q"])
    assert ATTACKED in run("play", address, typed=["U", "u", "q"]).out
    assert ATTACKED in run("play", address, "--json", typed=["redo"]).out
