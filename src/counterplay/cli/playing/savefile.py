"""Where the terminal keeps a fight: in a file of its own, or in the library."""

import hashlib
import os
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import list2cmdline
from typing import Self

from typer import Context

from counterplay import (
    Event,
    Library,
    SavedFight,
    SaveError,
    StaleAnswerError,
    StorageError,
    Table,
    UnknownNameError,
)
from counterplay.formats.writing import write_file
from counterplay.play.storage.database import data_folder

SAVED = "saved:"


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._content: bytes | None = None

    @classmethod
    def for_new(cls, path: Path) -> Self:
        if os.path.lexists(path):
            raise SaveError(f"{path} exists. Play it to resume, or save under another name.")
        return cls(path)

    @classmethod
    def unused(cls) -> Self:
        """A new name in the current folder."""
        number = 1
        while os.path.lexists(path := Path(f"fight-{number}.fight")):
            number += 1
        return cls(path)

    @staticmethod
    def holds_a_fight(path: Path) -> bool:
        # A pipe can be read only once, so only a real file is peeked into.
        try:
            if not path.is_file():
                return False
            with path.open("rb") as file:
                return path.suffix == ".fight" or Table.is_save(file.read(100))
        except OSError:
            return False

    @property
    def address(self) -> str:
        return _quoted(self.path)

    def resume(self) -> Table:
        try:
            self._content = self.path.read_bytes()
            return Table.resume(self._content)
        except (SaveError, OSError) as error:
            raise SaveError(f"{self.path}: {error}") from error

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lock out any other `play` of this file, even under another name."""
        from filelock import FileLock, Timeout

        name = hashlib.sha256(os.fsencode(os.path.realpath(self.path))).hexdigest()[:32]
        with ExitStack() as stack:
            try:
                data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(FileLock(data_folder() / "locks" / name, timeout=0))
            except Timeout:
                raise SaveError(
                    f"{self.path} is being played in another terminal. Quit there first."
                ) from None
            except OSError:
                pass  # Even without a lock, `write` does not overwrite another's moves.
            yield

    def write(self, table: Table) -> None:
        """Refuses to overwrite a file that has changed since it was last read or written here."""
        content = table.save()
        try:
            found = self.path.read_bytes() if self.path.exists() else None
            if found not in (None, self._content):
                raise SaveError(f"{self.path} has been written by another program, and is left so.")
            if content != found:
                write_file(self.path, content)
        except OSError as error:
            raise SaveError(f"{self.path} cannot be written: {error.strerror}") from error
        self._content = content


class AnswerUndoneError(SaveError):
    """The last answer could not be kept. `missed` has happened elsewhere in the meantime."""

    def __init__(self, message: str, missed: list[Event]) -> None:
        super().__init__(message)
        self.missed = missed


class LibraryFight:
    """A fight in the library, where a browser may be playing it too."""

    def __init__(self, fight: SavedFight, data: Path | None) -> None:
        self.fight = fight
        self.address = library_address(fight.id, data)

    def write(self, table: Table) -> None:
        assert table is self.fight.table
        known = self.fight.revision
        try:
            self.fight.save()
        except (StaleAnswerError, StorageError) as error:
            missed = list(table.log[self.fight.log_changed_from(known) :])
            raise AnswerUndoneError(str(error), missed) from error


SaveTarget = SaveFile | LibraryFight


def library_address(id: str, data: Path | None) -> str:
    """What to type after `counterplay play` for a fight in the library."""
    return f"{SAVED}{id}" + ("" if data is None else f" --data {_quoted(data)}")


def _quoted(path: Path) -> str:
    return list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def open_saved(context: Context, file: str, data: Path | None) -> tuple[Table, SaveTarget] | None:
    """The saved fight that `file` names, if it names one."""
    if file.startswith(SAVED):
        library = context.with_resource(Library(data))
        fight = library.open(saved_id(library, file))
        return fight.table, LibraryFight(fight, data)
    if SaveFile.holds_a_fight(Path(file)):
        save_file = SaveFile(Path(file))
        return save_file.resume(), save_file
    return None


def add_to_library(context: Context, table: Table, data: Path | None) -> tuple[Table, SaveTarget]:
    fight = context.with_resource(Library(data)).add(table)
    return fight.table, LibraryFight(fight, data)


def saved_id(library: Library, address: str) -> str:
    """`saved:ID`, or `saved:last` for the fight that was played last."""
    id = address.removeprefix(SAVED)
    ids = [each.id for each in library.fights]
    if id == "last" and ids:
        return ids[0]
    if id not in ids:
        raise UnknownNameError(f"There is no {address}. `counterplay saved` lists the fights.")
    return id
