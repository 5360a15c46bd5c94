"""Output that cannot be written ends in a message, and never in half a file."""

import os
import resource
import subprocess
import sys

import pytest

from support import duel
from support.spreadsheets import CSV


def run(*arguments, stdout=subprocess.PIPE, before=None):
    command = [sys.executable, "-B", "-m", "counterplay", *arguments]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        command, env=buffered, stdout=stdout, stderr=subprocess.PIPE, preexec_fn=before
    )
    return done.returncode, done.stderr.decode()


def with_room_for_100_bytes():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@pytest.mark.parametrize("name", ["party.csv", "party.xlsx"])
def test_a_template_is_whole_or_absent(folder, name):
    result = run("template", "sr5", name, before=with_room_for_100_bytes)
    assert result == (2, f"{name}: cannot be made: File too large\n")
    assert [each.name for each in folder.iterdir()] == ["duel.toml"]


def test_an_encounter_is_added_to_or_left_as_it_was(folder):
    stats = "Name,BOD,AGI,REA,STR,WIL,INT\nElm,3,3,3,3,3,3"
    (folder / "crew.csv").write_text(stats, encoding="utf-8")
    result = run("import", "crew.csv", "--into", "duel.toml", before=with_room_for_100_bytes)
    assert result == (2, "duel.toml: cannot be written: File too large\n")
    assert (folder / "duel.toml").read_text(encoding="utf-8") == duel.TEXT


@pytest.mark.parametrize("arguments", [("template", "sets"), ("schema", "sets")], ids=str)
def test_output_to_a_full_disk_is_an_error(folder, arguments):
    with (folder / "out").open("w") as file:
        result = run(*arguments, stdout=file, before=with_room_for_100_bytes)
    assert result == (2, "The output is incomplete: File too large.\n")


def test_output_that_nobody_reads_is_dropped_quietly(folder):
    (folder / "crew.csv").write_text(CSV, encoding="utf-8")
    reader, writer = os.pipe()
    os.close(reader)
    assert run("import", "crew.csv", stdout=writer) == (1, "")
    os.close(writer)
    assert run("import", "crew.csv", before=lambda: os.close(1)) == (0, "")
