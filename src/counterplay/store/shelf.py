"""Encounters and parties that are kept for later."""

import json
import secrets
import time
from typing import NamedTuple

from counterplay.errors import SaveError, UnknownNameError
from counterplay.files.drafts import Draft
from counterplay.store.database import Database
from counterplay.store.saves import dumped


class Label(NamedTuple):
    id: str
    name: str
    ruleset: str
    updated: float


class Shelf:
    """Drafts of one `kind`, by id."""

    def __init__(self, database: Database, kind: str) -> None:
        self._database = database
        self._kind = kind

    def labels(self) -> list[Label]:
        """The latest first."""
        query = "SELECT id, name, ruleset, updated FROM drafts WHERE kind = ? ORDER BY updated DESC"
        with self._database.reading() as sql:
            return [Label(*row) for row in sql.execute(query, (self._kind,))]

    def get(self, id: str) -> Draft:
        query = "SELECT body FROM drafts WHERE kind = ? AND id = ?"
        with self._database.reading() as sql:
            row = sql.execute(query, (self._kind, id)).fetchone()
        if row is None:
            raise UnknownNameError(f"There is no saved {self._kind} {id!r}.")
        try:
            return Draft(json.loads(row[0]))
        except ValueError as error:
            raise SaveError(f"The saved {self._kind} is damaged: {error}") from error

    def put(self, draft: Draft, id: str | None = None) -> str:
        """Keep it as a new one, or in place of the one with this id."""
        id = id or secrets.token_hex(4)
        row = (self._kind, id, draft.name, draft.ruleset, time.time(), dumped(draft.data))
        with self._database.writing() as sql:
            sql.execute(
                "INSERT OR REPLACE INTO drafts (kind, id, name, ruleset, updated, body)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                row,
            )
        return id

    def delete(self, id: str) -> None:
        with self._database.writing() as sql:
            sql.execute("DELETE FROM drafts WHERE kind = ? AND id = ?", (self._kind, id))
