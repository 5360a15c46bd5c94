"""Whatever goes wrong, what was saved stays as it was."""

import sqlite3
from contextlib import closing
from threading import Timer

import pytest

from counterplay import Library, SaveError, StaleAnswerError, StorageError, UnknownNameError
from counterplay.play.drivers.table_driver import TableDriver
from counterplay.play.storage import database
from counterplay.play.storage.database import FILE_NAME


def tamper(library, statement):
    with closing(sqlite3.connect(library.folder / FILE_NAME)) as sql, sql:
        sql.execute(statement)


def test_on_a_full_disk_the_answer_is_taken_back_and_can_be_given_later(library, fight):
    sql = library._database._sql
    sql.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):  # noqa: PT012
        while True:
            before = (fight.table.events, fight.table.prompt.id)
            with fight.changing() as table:
                table.answer(table.prompt.legal[-1].id)
    for table in (fight.table, library.open(fight.id).table):
        assert (table.events, table.prompt.id) == before
    sql.execute("PRAGMA max_page_count = 100000")
    with fight.changing() as table:
        table.answer(table.prompt.legal[-1].id)
    assert library.open(fight.id).table.events == table.events != before[0]


def test_a_rule_that_raises_leaves_the_prompt_open(library, fight, monkeypatch):
    before = (fight.table.events, fight.table.prompt.id, fight.revision)
    monkeypatch.setattr(TableDriver, "_generator", lambda self, key: 1 / 0)
    with pytest.raises(ZeroDivisionError), fight.changing() as table:
        table.answer("parry")
    assert (table.events, table.prompt.id, library.open(fight.id).revision) == before


def test_a_block_that_fails_halfway_does_nothing(fight):
    with pytest.raises(UnknownNameError), fight.changing() as table:  # noqa: PT012
        table.answer("parry")
        table.hand_over("Nobody")
    assert fight.table.prompt.topic == "defense"


def test_of_two_programs_on_one_fight_the_second_to_save_is_refused(library, fight):
    with Library(library.folder) as elsewhere:
        other = elsewhere.open(fight.id)
        with fight.changing() as table:
            table.answer("parry")
        other.table.answer("dodge")
        with pytest.raises(StaleAnswerError, match="another window"):
            other.save()
        assert other.table.events == fight.table.events == library.open(fight.id).table.events


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("UPDATE fights SET version = 99", "format 99.*Upgrade"),
        ("UPDATE fights SET body = CAST(replace(body, 'Ash', 'Asp') AS BLOB)", "checksum"),
        ("UPDATE checkpoints SET body = 'text'", "checksum"),
        ("UPDATE inputs SET crc = crc + 1", "checksum"),
        ("DELETE FROM events WHERE place = 1", "events are missing"),
    ],
)
def test_a_damaged_or_newer_fight_is_refused_and_left_alone(library, fight, statement, message):
    tamper(library, statement)
    before = list(library._database._sql.iterdump())
    with pytest.raises(SaveError, match=message):
        library.open(fight.id)
    assert list(library._database._sql.iterdump()) == before
    assert [each.id for each in library.fights] == [fight.id]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 99", "format 99.*Upgrade"),
        ("PRAGMA application_id = 7", "another program"),
        (None, "damaged.*left as it is"),
    ],
)
def test_a_damaged_newer_or_foreign_database_is_refused_and_left_alone(library, statement, message):
    path = library.folder / FILE_NAME
    library.close()
    if statement is None:
        path.write_bytes(b"not a database" * 100)
    else:
        tamper(library, statement)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=message):
        Library(library.folder)
    assert path.read_bytes() == before


def test_a_new_database_waits_for_another_program_that_is_creating_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        Timer(0.05, other.rollback).start()
        with Library(tmp_path) as library:
            assert library.fights == []
        assert not other.in_transaction


def test_a_locked_database_is_not_blamed_on_the_disk(library, fight, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with Library(library.folder) as impatient, library._database.writing():
        with pytest.raises(StorageError, match=r"is locked\. Is it open in another program\?"):
            impatient.delete(fight.id)
        assert [each.id for each in impatient.fights] == [fight.id]


def test_a_closed_library_is_not_called_damaged(library):
    library.close()
    with pytest.raises(StorageError, match=r"closed database\. All that was saved"):
        _ = library.fights


def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(StorageError, match="taken cannot be used"):
        Library(tmp_path / "taken")


def test_a_deleted_fight_is_not_brought_back_by_a_late_save(library, fight):
    library.delete(fight.id)
    fight.table.answer("parry")
    with pytest.raises(UnknownNameError, match="no saved fight"):
        fight.save()
    assert library.fights == []
