"""The library is its owner's alone, and holds none of the seats' secrets."""

import gzip
import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from counterplay import Library
from counterplay.play.storage.database import FILE_NAME
from counterplay.play.storage.links import KEY_FILE

SAMPLE = Path(__file__).parents[1] / "table" / "saves" / "library-1.sqlite3.gz"
OLD_SECRET = "an-old-secret-of-22-ch"
OLD_LINKS = """CREATE TABLE links (
    id TEXT PRIMARY KEY, secret TEXT NOT NULL, digest BLOB NOT NULL UNIQUE, name TEXT NOT NULL,
    fighters TEXT NOT NULL, fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE,
    only_this_fight INTEGER NOT NULL)"""

needs_modes = pytest.mark.skipif(os.name == "nt", reason="needs file modes")


def open_to_others(folder):
    return [each.name for each in folder.iterdir() if each.stat().st_mode & 0o077]


def holding(secret, folder):
    return [each.name for each in folder.iterdir() if secret.encode() in each.read_bytes()]


@pytest.fixture
def killed(tmp_path):
    """What a killed table of version 1 left: a link in the -wal, and a copy in unused pages."""
    running = tmp_path / "running"
    running.mkdir()
    (running / FILE_NAME).write_bytes(gzip.decompress(SAMPLE.read_bytes()))
    with closing(sqlite3.connect(running / FILE_NAME, isolation_level=None)) as sql:
        sql.execute("PRAGMA secure_delete = OFF")
        sql.execute(OLD_LINKS)
        sql.execute(
            "INSERT INTO links SELECT '0a0b0c0d', ?, ?, 'Sam', '[\"Ash\"]', min(id), 1 FROM fights",
            (OLD_SECRET, hashlib.sha256(OLD_SECRET.encode()).digest()),
        )
        sql.execute("CREATE TABLE scrap AS SELECT ? AS text", (OLD_SECRET * 5000,))
        sql.execute("DROP TABLE scrap")
        folder = shutil.copytree(running, tmp_path / "killed")
    for each in folder.iterdir():
        each.chmod(0o644)
    assert holding(OLD_SECRET, folder) == [f"{FILE_NAME}-wal"]
    return folder


@needs_modes
def test_a_new_library_in_an_open_folder_is_private_even_during_a_write(library, fight):
    library.folder.chmod(0o755)
    with library._database.writing():
        link = library.links.create("Sam", "Ash", fight.id)
        assert (library.folder / f"{FILE_NAME}-journal").exists()
        assert open_to_others(library.folder) == []
    assert holding(link.secret[-16:], library.folder) == []


@needs_modes
def test_an_old_library_becomes_private_and_its_links_go_on_working(killed):
    with Library(killed) as library:
        assert (open_to_others(killed), holding(OLD_SECRET, killed)) == ([], [])
        old = library.links.find(OLD_SECRET)
        assert (old.name, old.fighters, old.only_this_fight) == ("Sam", ("Ash",), True)
        (shown,) = library.links.of(old.fight)
        assert library.links.find(shown.secret).id == old.id
        library.links.revoke(old.id)
        assert library.links.find(OLD_SECRET) is library.links.find(shown.secret) is None


def test_links_outlast_the_loss_of_their_key(library, fight):
    given = library.links.create("Sam", "Ash", fight.id)
    assert library.links.of(fight.id) == [given]
    (library.folder / KEY_FILE).unlink()
    (shown,) = library.links.of(fight.id)
    assert shown.secret != given.secret
    assert [library.links.find(each.secret) for each in (given, shown)] == [given, shown]
    assert library.links.find(shown.secret[:-1]) is None
