"""What each key does. Drawing and the keyboard are elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from counterplay import Event, Forecast, Option

Result: TypeAlias = "list[Event] | Menu"
Handler = Callable[[], Result]
"""What a key does: it plays on and returns the events, or returns another menu."""

DIGITS = "123456789"
LETTERS = "abcdfhijkprvwxyz"
"""The letters that are not commands. `n` is left free because typed dice may say `none`."""


@dataclass(frozen=True)
class Row:
    label: str
    handler: Handler
    option: Option | None = None
    heading: str = ""
    """The aside that it belongs to, if any."""
    key: str = ""
    """Its own key, where it should be the same at every prompt."""
    odds: Forecast | None = None
    prompt: str = ""
    """The id of the prompt or aside that it answers."""

    @property
    def has_odds(self) -> bool:
        """True too while they are being worked out."""
        return self.option is not None and self.option.has_odds


@dataclass
class Menu:
    """Rows to pick by key. `type_in` takes a typed line, where the answer is dice or free text."""

    title: str
    rows: list[Row] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    enter: Row | None = None
    type_in: Callable[[str], Result] | None = None
    free_text: bool = False
    draft: str = ""
    """Free text that is there to be edited, as after a refusal."""
    hint: str = ""
    by_name: Callable[[str], list[Event]] | None = None
    """Takes an option's id or label, where answers come as lines."""
    commands: dict[str, Row] = field(default_factory=dict)
    bare: bool = False
    """Shown without the fighters above it."""
    with_odds: Callable[[], "Menu"] | None = None
    """For a menu that was made before its odds were ready: makes it again."""
    page: int = 0
    page_size: int = 12

    def pages(self) -> int:
        return max(1, -(-len(self._numbered()) // self.page_size))

    def keyed(self) -> dict[str, Row]:
        """The options on this page, then the asides. Digits are kept for dice when typing."""
        rows = self._numbered()[self.page * self.page_size :][: self.page_size]
        letters = LETTERS[max(0, len(rows) - len(DIGITS)) :]
        return {
            **dict(zip(DIGITS + LETTERS, rows, strict=False)),
            **{row.key: row for row in self.rows if row.key},
            **dict(zip(letters, [] if self.free_text else self.asides, strict=False)),
        }

    def _numbered(self) -> list[Row]:
        return [row for row in self.rows if not row.key]

    def all_commands(self) -> dict[str, Row]:
        more = Row(f"more ({self.page + 1}/{self.pages()})", self._turn_page)
        return {"m": more, **self.commands} if self.pages() > 1 else self.commands

    def _turn_page(self) -> "Menu":
        self.page = (self.page + 1) % self.pages()
        return self
