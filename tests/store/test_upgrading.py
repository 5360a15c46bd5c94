"""A database of an earlier version is upgraded whole, or not at all."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from counterplay import Library, StorageError
from counterplay.play.storage.database import FILE_NAME

SAMPLE = Path(__file__).parents[1] / "table" / "saves" / "library-1.sqlite3.gz"


def run(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        return sql.execute(statement, values).fetchall()


@pytest.fixture
def old(tmp_path):
    """A folder with a database of version 1, which has fights and an encounter."""
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(SAMPLE.read_bytes()))
    run(tmp_path, "INSERT INTO drafts VALUES ('encounter', 'a1', 'Dock', 'sets', 5, ?)", b"{}")
    return tmp_path


def test_an_upgrade_keeps_every_row_and_gives_the_tables_of_a_new_database(old):
    tables = ("fights", "checkpoints", "inputs", "events")
    before = [run(old, f"SELECT * FROM {name}") for name in tables]
    for folder in (old, old / "new"):
        Library(folder).close()
    assert [run(old, f"SELECT * FROM {name}") for name in tables] == before
    assert run(old, "SELECT name, body, version, revision, text FROM drafts") == [
        ("Dock", b"{}", 1, 1, None)
    ]
    assert run(old, "PRAGMA user_version") == [(2,)]
    layout = "SELECT sql FROM sqlite_master ORDER BY name"
    assert run(old, layout) == run(old / "new", layout)


def test_an_upgrade_that_fails_at_its_last_statement_changes_nothing(old):
    run(old, "ALTER TABLE drafts ADD COLUMN text")
    before = run(old, "SELECT sql FROM sqlite_master ORDER BY name")
    with pytest.raises(StorageError, match="duplicate column"):
        Library(old)
    assert run(old, "SELECT sql FROM sqlite_master ORDER BY name") == before
    assert run(old, "PRAGMA user_version") == [(1,)]


def test_a_database_of_version_2_keeps_its_links_and_the_comments_of_its_encounter(tmp_path):
    packed = SAMPLE.with_name("library-2.sqlite3.gz").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(packed))
    with Library(tmp_path) as library:
        (link,) = [each for fight in library.fights for each in library.links.of(fight.id)]
        assert (link.name, library.links.find(link.secret)) == ("Ann", link)
        draft = library.encounters.get("dock")
        assert (draft.revision, draft.encounter().ruleset.id) == (1, "sr5")
        assert draft.to_toml().startswith("# Three runners are jumped at a loading dock.")
