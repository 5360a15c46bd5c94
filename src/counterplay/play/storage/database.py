"""The SQLite file in the user's data folder. A transaction that has ended is in that file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import RLock

from counterplay.errors import SaveError, StorageError
from counterplay.play.storage.private import create_private, make_private
from counterplay.play.storage.schema import APPLICATION, VERSION, upgrade

FILE_NAME = "counterplay.sqlite3"
LOCK_SECONDS = 10.0
"""How long to wait for another process to finish its read or write."""

_SETTINGS = (
    # A write-ahead log would keep the latest changes out of the file that people back up.
    "journal_mode = DELETE",
    "synchronous = EXTRA",
    # Without it, macOS leaves a commit in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_HINTS = {
    sqlite3.SQLITE_BUSY: "Is it open in another program?",
    sqlite3.SQLITE_CANTOPEN: "May you write to its folder?",
    sqlite3.SQLITE_READONLY: "May you write to it and its folder?",
    sqlite3.SQLITE_FULL: "Is the disk full?",
    sqlite3.SQLITE_IOERR: "Is the disk full?",
}


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("COUNTERPLAY_DATA") or user_data_path("counterplay", False))


class Database:
    """One connection, which threads take turns at. Other processes may have the file open too."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = RLock()
        with self._explained():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            create_private(self.path)
            self._sql = sqlite3.connect(
                self.path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except SaveError:
            self.close()
            raise

    def _prepare(self) -> None:
        with self.reading():
            version = self._version()
        with self._explained():
            # SQLite gives the files that it makes beside the database the same mode.
            for suffix in ("", "-wal", "-shm"):
                make_private(self.path.with_name(FILE_NAME + suffix))
            for setting in _SETTINGS:
                self._sql.execute(f"PRAGMA {setting}")
            if version == 1:
                # It has the seats' secrets in plain text, and may have copies in unused pages.
                self._sql.execute("VACUUM")
        if version < VERSION:
            with self.writing() as sql:
                upgrade(sql, self._version())  # Another process may have been quicker.

    def _version(self) -> int:
        """The file's version. It raises `SaveError` for another program's file, or a newer one."""
        application, version, tables = self._sql.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION:
            raise SaveError(f"{self.path} belongs to another program. It was left as it is.")
        if version > VERSION:
            raise SaveError(
                f"{self.path} is in format {version}, and this release reads format {VERSION}. "
                "Upgrade Counterplay to open it."
            )
        return int(version) if tables else 0

    def close(self) -> None:
        with self._lock:
            self._sql.close()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            if self._sql.in_transaction:
                yield self._sql
                return
            self._sql.execute(begin)
            with self._sql:
                yield self._sql

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"{self.path.parent} cannot be used: {error.strerror}.") from error
        except sqlite3.DatabaseError as error:
            if _code(error) in _DAMAGE:
                # A journal may be beside it, which has to go along.
                raise SaveError(
                    f"{self.path} is damaged: {error}. It was left as it is. "
                    "Move its whole folder away to start anew."
                ) from error
            hint = f" {_HINTS[_code(error)]}" if _code(error) in _HINTS else ""
            raise StorageError(
                f"{self.path} cannot be used: {str(error).rstrip('.')}.{hint} "
                "All that was saved before is safe."
            ) from error


def _code(error: sqlite3.Error) -> int:
    """The kind of failure, without its detail. Python's own complaints have none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
