"""`--html` and `--csv` replace an earlier report and nothing else."""

import sqlite3
from contextlib import closing

import pytest

import counterplay

FEW = ("-n", "2", "--seed", "1", "--workers", "1")
SIM = ("sim", "duel.toml", *FEW)
SWEEP = ("sweep", "duel.toml")

OTHER_WORK = {
    "roster.csv": b"\xef\xbb\xbfname,side,tactic,body\r\nAsh,crew,default,4\r\n",
    "annotated.csv": b"time,event,value,low,high,my notes\r\n",
    "party.xlsx": b"PK\x03\x04\x14\x00\xff\xfe",
    "kite.chum5": b"<character><alias>Kite</alias></character>",
    "notes.html": b"<!doctype html><title>Notes on Counterplay</title><style></style>",
}


@pytest.mark.parametrize("flag", ["--csv", "--html"])
@pytest.mark.parametrize("name", [*OTHER_WORK, "library.sqlite3", "link.csv"])
def test_any_other_file_is_refused_before_the_run(run, folder, monkeypatch, flag, name):
    for each, content in OTHER_WORK.items():
        (folder / each).write_bytes(content)
    with closing(sqlite3.connect(folder / "library.sqlite3")) as library:
        library.execute("create table fights (id)")
    (folder / "link.csv").symlink_to("duel.toml")
    before = (folder / name).read_bytes()
    monkeypatch.setattr(counterplay, "simulate", pytest.fail)
    done = run(*SIM, flag, name)
    assert (done.code, done.out) == (2, "")
    assert f"{name} exists and is not one of Counterplay's reports" in done.err
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize(
    "command",
    [
        SIM,
        (*SWEEP, "--vary", "Birch.count=1", *FEW),
        (*SWEEP, "--vary", "Birch.count=1", "--find", "50%", *FEW),
        (*SWEEP, "--vary", "Ash.armor=1", "--odds", "Birch", "Ash"),
        (*SWEEP, "--compare", "Ash.armor=1", *FEW),
        (*SWEEP, "--worth", *FEW),
        ("review", "duel.fight", "--playouts", "1"),
    ],
    ids=lambda command: " ".join(command[:5]),
)
def test_every_kind_of_report_can_be_replaced(run, folder, command):
    if "duel.fight" in command:
        run("play", "duel.toml", "--auto", "--seed", "1", "--save", "duel.fight")
    outputs, table, page = (
        ("--csv", "a.csv", "--html", "a.html"),
        folder / "a.csv",
        folder / "a.html",
    )
    table.touch()  # as `mktemp` leaves it
    assert run(*command, *outputs).code == 0
    assert table.read_bytes().count(b"\n") > 1
    assert run(*SIM, "--set", "Birch.name=Rowan", *outputs).code == 0
    assert b"Rowan" in table.read_bytes()
    assert b"Rowan" in page.read_bytes()


def test_a_file_that_appears_during_the_run_is_left_alone(run, folder, monkeypatch):
    simulate = counterplay.simulate

    def meanwhile(*arguments, **settings):
        (folder / "a.csv").write_text("name,side\n")
        return simulate(*arguments, **settings)

    monkeypatch.setattr(counterplay, "simulate", meanwhile)
    assert run(*SIM, "--csv", "a.csv").code == 2
    assert (folder / "a.csv").read_text() == "name,side\n"


def test_a_failed_write_leaves_the_earlier_report(run, folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    run(*SIM, "--html", "a.html")
    before = {each: each.read_bytes() for each in folder.iterdir()}
    monkeypatch.setattr("os.fsync", full)
    done = run(*SIM, "--set", "Birch.count=2", "--html", "a.html")
    assert (done.code, done.err) == (2, "Cannot write a.html: No space left on device.\n")
    assert {each: each.read_bytes() for each in folder.iterdir()} == before
