"""Saving a fight after every answer, so that nothing is lost however `play` ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from counterplay import Library, SaveError, Table
from counterplay.cli.playing.savefile import (
    AnswerUndoneError,
    SaveFile,
    SaveTarget,
    library_address,
)
from counterplay.play.storage.library import Backup


class Autosave:
    """Writes to the `target`: a file or the library, as the user chose.

    Without one, or while it cannot be written to, the library holds a backup instead.
    """

    def __init__(self, table: Table, target: SaveTarget | None, data: Path | None) -> None:
        self.target = target
        self.saved = False
        """Whether the target has the fight as it stands."""
        self._table = table
        self._data = data
        self._from_a_terminal = sys.stdin.isatty()
        self._library: Library | None = None
        self._backup: Backup | None = None

    def __enter__(self) -> Self:
        if self.target is not None:
            self.target.write(self._table)
            self.saved = True
        return self

    def __exit__(self, *error: object) -> None:
        if self._backup is not None and self._backup.id is not None:
            address = library_address(self._backup.id, self._data)
            with suppress(OSError):  # The terminal may be gone.
                print(f"The fight was kept. To go on: counterplay play {address}", file=sys.stderr)
        if self._library is not None:
            self._library.close()

    def save(self) -> str:
        """Returns what went wrong, if anything did.

        Raises:
            TakenBackError: The library refused the answer, and the table is as the disk has it.
        """
        problem = ""
        if self.target is not None:
            try:
                self.target.write(self._table)
            except AnswerUndoneError:
                raise
            except SaveError as error:
                problem = f"Not saved. {error}"
            else:
                self.saved = True
                self._discard_backup()
                return ""
        self.saved = False
        try:
            self._library = self._library or Library(self._data)
            self._backup = self._backup or Backup(self._library, self._table)
            self._backup.save()
        except SaveError as error:
            return problem or f"No backup is being kept. {error}"
        return problem

    def save_as(self, file: SaveFile) -> None:
        file.write(self._table)
        self.target, self.saved = file, True
        self._discard_backup()

    def leave(self) -> None:
        """The user has finished or quit on purpose, so a backup that nobody asked for goes."""
        if self.target is None:
            self._discard_backup()

    def end_of_input(self) -> None:
        """A program quits by closing its pipe. A terminal's input ends with its window."""
        if not self._from_a_terminal:
            self.leave()

    def _discard_backup(self) -> None:
        if self._backup is not None:
            with suppress(SaveError):  # Then it stays, and `__exit__` says so.
                self._backup.discard()
