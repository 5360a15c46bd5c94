"""The GM's screen: what players may learn, and how long they are waited for."""

from collections.abc import Iterable
from dataclasses import replace
from math import isfinite
from typing import Any, get_args

from counterplay.errors import RulingError
from counterplay.store.arrangements import Disclosure
from counterplay.table.hiding import lurks
from counterplay.table.session import Session
from counterplay.words import folded, suggestion

DISCLOSURES: tuple[Disclosure, ...] = get_args(Disclosure)
LONGEST_TIMEOUT = 7 * 24 * 3600


class Screen:
    """`table.screen`. It is saved with the fight, and undo never touches it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def foes(self) -> Disclosure:
        """What players learn of their foes: `everything`, `rough` words or `nothing`."""
        return self._session.arrangements.foes

    def set_foes(self, disclosure: str) -> None:
        if folded(disclosure) not in DISCLOSURES:
            hint = suggestion(disclosure, DISCLOSURES)
            raise RulingError(f"Players cannot be told {disclosure!r} of their foes. {hint}")
        self._arrange(foes=folded(disclosure))

    @property
    def hidden(self) -> tuple[str, ...]:
        """Those whom the GM hides, and those whom the rules do until their first attack."""
        return tuple(each.name for each in self._session.statuses() if each.hidden)

    def hide(self, who: str) -> None:
        """Keep these fighters, reserves too, from the players. The rules are not affected."""
        now, names = self._session.arrangements, self._names(who)
        self._arrange(hidden=_sorted({*now.hidden, *names}))

    def reveal(self, who: str) -> None:
        """What they did before the action in progress stays untold."""
        now, names = self._session.arrangements, self._names(who)
        lurking = {each.name for each in self._session.turns.fight.fighters if lurks(each, now)}
        self._arrange(
            hidden=_sorted({*now.hidden} - names),
            revealed=_sorted({*now.revealed, *(names & lurking)}),
        )

    @property
    def seated(self) -> tuple[str, ...]:
        """Those played from a seat of their own. Play waits for their pressing asides, and for
        what is left of their turns, since they cannot call out to stop it."""
        return self._session.arrangements.seated

    def set_seated(self, fighters: Iterable[str]) -> None:
        """Names that the fight does not have are ignored, as they are by a seat."""
        wanted = {folded(name) for name in ([fighters] if isinstance(fighters, str) else fighters)}
        everyone = self._session.encounter.fighters
        self._arrange(seated=_sorted(name for name in everyone if folded(name) in wanted))

    @property
    def timeout(self) -> float | None:
        """Seconds after which whoever keeps the clock should call `table.decide` for a player."""
        return self._session.arrangements.timeout

    def set_timeout(self, seconds: float | None) -> None:
        if seconds is not None and not (isfinite(seconds) and 0 < seconds <= LONGEST_TIMEOUT):
            raise RulingError(
                f"A timeout is more than 0 seconds and at most a week, not {seconds}."
            )
        self._arrange(timeout=seconds)

    def _names(self, who: str) -> set[str]:
        encounter = self._session.encounter
        return {encounter.fighters[place] for place in encounter.places(who)}

    def _arrange(self, **changes: Any) -> None:
        session = self._session
        arrangements = replace(session.arrangements, **changes)
        if arrangements != session.arrangements:
            session.arrangements = arrangements
            session.play(session.prompt_id)


def _sorted(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names))
