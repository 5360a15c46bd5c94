"""Whom a seat knows, and how well."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from counterplay.engine.events import Event
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import ABSENT, Fighter
from counterplay.play.hiding import Names, hidden_from
from counterplay.play.session import Session


class Eyes:
    """A seat's standpoint at one moment. Friends are known in full, and foes as the GM allows."""

    def __init__(self, session: Session, mine: frozenset[str]) -> None:
        self.session = session
        self.fight: Fight[Any] = session.turns.fight
        self.sight = session.encounter.ruleset.sight
        self.foes = session.arrangements.foes
        self.mine = mine
        self.everyone: dict[str, Fighter] = {who.name: who for who in self.fight.fighters}
        sides = _sides(self.fight.fighters, mine)
        self.friends = frozenset(who.name for who in self.fight.fighters if who.side in sides)
        self.unseen = frozenset(hidden_from(sides, self.fight, session.arrangements)) - mine
        self.never_seen = frozenset(
            name
            for name in self.unseen
            if name in session.arrangements.hidden or self.everyone[name].starts_hidden
        )
        """Those who are left out of the past too, which may have been logged before they hid."""

    @cached_property
    def _names(self) -> Names:
        return Names(self.fight)

    @property
    def title(self) -> str:
        """The encounter's name, unless it names somebody who is hidden."""
        name = self.session.encounter.name
        return "A fight" if self.betrays(name) else name

    def knows(self, name: str | None) -> bool:
        """Whether it may have the numbers of this fighter, if it sees it at all."""
        return self.foes == "everything" or name in self.friends

    def unseen_in(self, event: Event) -> frozenset[str]:
        lurking = frozenset(event.lurking) - self.friends
        return (self.never_seen | lurking | frozenset(event.withheld)) - self.mine

    def betrays(self, text: str, unseen: frozenset[str] | None = None) -> bool:
        """Whether it names somebody who is hidden."""
        unseen = self.unseen if unseen is None else unseen
        return bool(unseen and self._names.among(text) & unseen)

    @contextmanager
    def without_the_unseen(self, fight: Fight[Any]) -> Iterator[None]:
        """The rules then work out ranges, targets and zones as if those had never come."""
        gone = [
            (who, who.status, who.standing) for who in fight.fighters if who.name in self.unseen
        ]
        for who, _, _ in gone:
            who.status, who.standing = ABSENT, False
        try:
            yield
        finally:
            for who, status, standing in gone:
                who.status, who.standing = status, standing


def _sides(fighters: list[Fighter], mine: frozenset[str]) -> set[str]:
    """One who only watches is on the players' side, unless players are fighting each other."""
    if mine:
        return {who.side for who in fighters if who.name in mine}
    playing = {who.side for who in fighters if who.player}
    return playing if len(playing) == 1 else set()
