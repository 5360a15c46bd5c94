"""Asking several people at once, though the rules ask them one after another.

A scout plays the rest of the action on a copy, declining everything and making up the dice, and
notes who else comes to be asked about the same trigger. Their answers wait in the journal until
play reaches them, so the rules know nothing of this.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from counterplay.engine.dice.checks import Check
from counterplay.engine.dice.roll import Faces
from counterplay.engine.events import Event
from counterplay.engine.fight import NOBODY
from counterplay.engine.fighter import Fighter
from counterplay.engine.questions import Question
from counterplay.play.driver import Pause
from counterplay.play.journal import Input
from counterplay.play.live_driver import LiveDriver


class _Enough(Exception):
    """What follows is another matter."""


class Scout(LiveDriver):
    """Its journal is a branch, with a seed of its own: the true dice must not shape a prompt."""

    def explore(self, stop_at: str = "") -> list[Pause]:
        """Only a pause that it stops at has its fight as it stood then."""
        self._stop_at = stop_at
        self._found: dict[Fighter, Pause] = {}
        self._first: Pause | None = None
        self._shared: set[object] = set()
        self._rewind()
        with suppress(_Enough):
            self._play_action(self.journal.action)
        return list(self._found.values())

    def hear(self, event: Event) -> None:
        if self._first is not None and event.type in self._ends():
            raise _Enough
        super().hear(event)

    def _ends(self) -> tuple[str, ...]:
        # Dice that follow a made-up blow might never be needed.
        return ("attack",) if self._shared else ("attack", "hit", "miss")

    def by_tactic(self, tactic: str, question: Question[Any]) -> Any:
        return question.passive()

    def _carry(self, key: str, aside: bool) -> None:
        pass

    def _wait_for_asides(self, blank: Input) -> None:
        try:
            super()._wait_for_asides(blank)
        except Pause as pause:
            self._meet(pause, shared=False)

    def _answer(self, question: Question[Any], key: str) -> Any:
        try:
            return super()._answer(question, key)
        except Pause as pause:
            self._meet(pause, self.trigger_of(question) in self._shared)
            return question.passive()

    def _thrown(self, check: Check[Any], key: str) -> tuple[Any, Faces | None]:
        try:
            return super()._thrown(check, key)
        except Pause as pause:
            self._meet(pause, self.fight.acting == NOBODY and not self._shared)
            faces = check.roll.throw(self._generator(key).random)
            return check.roll.score(faces), faces

    def _meet(self, pause: Pause, shared: bool) -> None:
        who = pause.who
        if self._first is None:
            self._first, self._shared = pause, set(self.triggers)
        elif shared and who is not None and who not in (self._first.who, *self._found):
            self._found[who] = pause.with_traceback(None)
            if pause.blank.key == self._stop_at:
                raise _Enough


def asked_with(scout: Callable[[], Scout]) -> list[Pause]:
    """The pauses that can be answered along with the one that play has reached, in rule order."""
    return [scout().explore(each.blank.key)[-1] for each in scout().explore()]
