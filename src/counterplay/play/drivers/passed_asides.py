"""Finding the question of an aside that play has gone past, by replaying its action."""

from typing import Any, TypeVar

from counterplay.engine.events import Event
from counterplay.engine.questions import Question
from counterplay.engine.turns.loop import Turns
from counterplay.play.drivers.table_driver import Pause, TableDriver
from counterplay.play.journal import Input, Journal

T = TypeVar("T")


class _AsideFinder(TableDriver):
    """Replays one action as far as an aside that was passed, and changes nothing."""

    def __init__(self, turns: Turns[Any, Any], journal: Journal, passed: Input) -> None:
        super().__init__(turns, journal, ask_asides=False)
        self.passed = passed

    def hear(self, event: Event) -> None:
        pass

    def _record(self, entry: Input) -> None:
        pass

    def _reuse_kept_inputs(self, key: str, aside: bool) -> None:
        pass

    def _answer(self, question: Question[T], key: str) -> T:
        if key == self.passed.key:
            raise self._pause(question, key)
        return super()._answer(question, key)

    def reach(self) -> Pause | None:
        self.fight.restore(self.journal.checkpoints[self.passed.action].state)
        try:
            self._play_action(self.passed.action)
        except Pause as pause:
            return pause.with_traceback(None) if pause.blank.key == self.passed.key else None
        return None


def pause_at(turns: Turns[Any, Any], journal: Journal, passed: Input) -> Pause | None:
    """The pause at an aside that was passed, or None if a corrected rule no longer leads there."""
    return _AsideFinder(turns, journal, passed).reach()
