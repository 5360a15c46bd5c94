"""Putting a fight on disk after every answer, so that nothing is lost however `play` ends."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from counterplay import Library, SaveError, Table
from counterplay.cli.savefile import Keeper, SaveFile, TakenBackError, library_address
from counterplay.play.storage.library import Backup


class Saving:
    """Writes to the `keeper`: a file or the library, as the user chose.

    Without one, or while it cannot be written to, the library holds a backup instead.
    """

    def __init__(self, table: Table, keeper: Keeper | None, data: Path | None) -> None:
        self.keeper = keeper
        self.saved = False
        """Whether the keeper has the fight as it stands."""
        self._table = table
        self._data = data
        self._from_a_terminal = sys.stdin.isatty()
        self._library: Library | None = None
        self._backup: Backup | None = None

    def __enter__(self) -> Self:
        if self.keeper is not None:
            self.keeper.write(self._table)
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
        if self.keeper is not None:
            try:
                self.keeper.write(self._table)
            except TakenBackError:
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
        self.keeper, self.saved = file, True
        self._discard_backup()

    def leave(self) -> None:
        """The user has finished or quit on purpose. A fight that nobody asked to save is let go."""
        if self.keeper is None:
            self._discard_backup()

    def end_of_input(self) -> None:
        """A program quits by closing its pipe. A terminal's input ends with its window."""
        if not self._from_a_terminal:
            self.leave()

    def _discard_backup(self) -> None:
        if self._backup is not None:
            with suppress(SaveError):  # Then it stays, and the way out says so.
                self._backup.discard()
