"""Which fighters a seat sees, and whose numbers it may have."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from counterplay.engine.events import Event
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import ABSENT, Fighter
from counterplay.engine.wording import Fields
from counterplay.play.hiding import Names, hidden_from
from counterplay.play.session import Session


class Viewer:
    """What a seat may know at one moment. Friends are known in full, and foes as the GM allows."""

    def __init__(self, session: Session, mine: frozenset[str]) -> None:
        self.session = session
        self.fight: Fight[Any] = session.turns.fight
        self.ruleset = session.encounter.ruleset
        self.sight = self.ruleset.sight
        self.reactions = (*self.ruleset.reactions, *self.ruleset.luck)
        self.foes = session.sharing.foes
        self.mine = mine
        self.everyone: dict[str, Fighter] = {who.name: who for who in self.fight.fighters}
        sides = _sides(self.fight.fighters, mine)
        self.friends = frozenset(who.name for who in self.fight.fighters if who.side in sides)
        self.hidden = frozenset(hidden_from(sides, self.fight, session.sharing)) - mine
        self.always_hidden = frozenset(
            name
            for name in self.hidden
            if name in session.sharing.hidden or self.everyone[name].starts_hidden
        )
        """Those who are also left out of events that were logged before they were hidden."""

    @cached_property
    def _names(self) -> Names:
        return Names(self.fight)

    @cached_property
    def weapons(self) -> frozenset[str]:
        return frozenset(name for who in self.fight.fighters for name in who.weapon_names())

    @property
    def title(self) -> str:
        """The encounter's name, unless it names somebody who is hidden."""
        name = self.session.encounter.name
        return "A fight" if self.names_hidden(name) else name

    def knows(self, name: str | None) -> bool:
        """True if the seat may have this fighter's numbers. The fighter may still be hidden."""
        return self.foes == "everything" or name in self.friends

    def hidden_in(self, event: Event) -> frozenset[str]:
        """The fighters that this event must not reveal."""
        lurking = frozenset(event.lurking) - self.friends
        return (self.always_hidden | lurking | frozenset(event.withheld)) - self.mine

    def names_hidden(self, text: Fields | str, hidden: frozenset[str] | None = None) -> bool:
        """True if a text or an event's fields name a hidden fighter."""
        hidden = self.hidden if hidden is None else hidden
        return bool(hidden and self._names.among(text) & hidden)

    @contextmanager
    def without_hidden(self, fight: Fight[Any]) -> Iterator[None]:
        """Take hidden fighters off the field, so that ranges, targets and zones ignore them."""
        gone = [
            (who, who.status, who.standing) for who in fight.fighters if who.name in self.hidden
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
