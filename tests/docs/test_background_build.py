"""What `run.py` does about compiling. The compiler itself is left to `.ci/run`."""

import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

SCRIPT = Path(__file__).parents[2] / "background_build.py"
build = SimpleNamespace(**runpy.run_path(str(SCRIPT)))
PYTHON = Path(sys.executable)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A tiny project whose "pip" copies the source, and whose builds are recorded and not run."""
    root, builds = tmp_path / "clone", tmp_path / "builds"
    (root / "src/counterplay").mkdir(parents=True)
    for name in build.BUILD_FILES:
        (root / name).write_text("")
    found = SimpleNamespace(root=root, builds=builds, started=[])
    found.write = lambda text: (root / "src/counterplay/__main__.py").write_text(f"print({text!r})")
    found.look = lambda: build.finished_build(root, builds, PYTHON)
    found.compile = lambda: build.compile_copy(root, builds)
    found.write("(compiled)")
    run, popen = subprocess.run, subprocess.Popen

    def pip_or_run(command, **options):
        if "pip" not in command:
            return run(command, **options)
        (Path(command[-1]) / "src/counterplay/__init__.py").touch()
        return (Path(command[-1]) / "src").rename(command[-2])

    def note_or_start(command, **options):
        return found.started.append(command) if SCRIPT in command else popen(command, **options)

    monkeypatch.setattr(subprocess, "run", pip_or_run)
    monkeypatch.setattr(subprocess, "Popen", note_or_start)
    monkeypatch.setenv("CC", sys.executable)
    monkeypatch.setattr("sysconfig.get_path", lambda name: tmp_path)
    monkeypatch.delenv("COUNTERPLAY_COMPILE", raising=False)
    (tmp_path / "Python.h").touch()
    return found


def test_the_first_command_starts_a_build_and_says_so_once(clone, capsys):
    assert (clone.look(), clone.look()) == (None, None)
    assert clone.started
    assert capsys.readouterr().err.count("Compiling in the background") == 1
    clone.compile()
    assert (clone.look() / "counterplay/__main__.py").read_text() == "print('(compiled)')"


def test_a_change_to_the_source_is_never_run_from_the_old_build(clone):
    clone.look()
    clone.compile()
    clone.write("(compiled) anew")
    assert clone.look() is None


@pytest.mark.parametrize("in_use", [True, False])
def test_an_old_build_is_deleted_unless_it_is_in_use(clone, in_use):
    clone.look()
    clone.compile()
    old = clone.builds / build.fingerprint(clone.root)
    if in_use:
        assert clone.look() == old
    clone.write("(compiled) anew")
    clone.compile()
    assert old.exists() == in_use


def test_what_a_cut_off_build_left_is_cleared_away(clone):
    (clone.builds / "work/site/counterplay").mkdir(parents=True)
    assert clone.look() is None
    clone.compile()
    assert clone.look() is not None


def test_a_failed_build_is_reported_once_and_tried_again_a_day_later(clone, capsys):
    clone.write("(uncompiled)")
    clone.builds.mkdir()
    clone.compile()
    assert (clone.look(), clone.look(), clone.started) == (None, None, [])
    assert capsys.readouterr().err.count("Compiling failed") == 1
    os.utime(next(clone.builds.glob("*.failed")), (0, 0))
    assert (clone.look(), len(clone.started)) == (None, 1)


def test_without_a_compiler_it_says_once_how_to_get_the_speed(clone, capsys, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert (clone.look(), clone.look(), clone.started) == (None, None, [])
    assert capsys.readouterr().err.count("With a C compiler") == 1


def test_it_can_be_switched_off(clone, monkeypatch):
    monkeypatch.setenv("COUNTERPLAY_COMPILE", "0")
    assert (clone.look(), clone.started) == (None, [])
