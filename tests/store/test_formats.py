"""A fight of an earlier format keeps its rules, and is migrated exactly once."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from counterplay import Library, Table
from counterplay.formats.encounters import encounter
from counterplay.play.storage.database import FILE_NAME

SAMPLES = Path(__file__).parents[1] / "table" / "saves"


@pytest.fixture(autouse=True)
def migration(monkeypatch):
    """Each time that an encounter is migrated from format 1, its name gains a mark."""
    find = encounter.find_ruleset

    def marking(id):
        game = find(id)

        def migrate(data):
            return {**game.migrated(data, 1), "name": f"{data['name']}!"}

        return replace(game, migrations={1: migrate})

    monkeypatch.setattr(encounter, "find_ruleset", marking)


def test_a_file_is_migrated_when_opened_and_saved_in_the_latest_format():
    table = Table.resume((SAMPLES / "sr5-1.fight").read_bytes())
    assert table.encounter.name.count("!") == 1
    assert json.loads(table.save())["version"] == 2
    assert Table.resume(table.save()).encounter.name == table.encounter.name


def test_a_fight_in_the_library_is_migrated_when_opened_and_by_its_next_save(tmp_path):
    packed = (SAMPLES / "library-1.sqlite3.gz").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(packed))
    with Library(tmp_path) as library:
        id = next(each.id for each in library.fights if each.ruleset == "sr5")
        assert Table.resume(library.export(id)).encounter.name.count("!") == 1
        with library.open(id).changing() as table:
            table.undo()
        assert table.encounter.name.count("!") == 1
        assert library.open(id).table.encounter.name == table.encounter.name
