"""How long players have left before their standing orders decide."""

import logging
import time

from counterplay import Prompt, SavedFight, Table

Deadlines = dict[str, float]
"""By fighter, as `time.monotonic` counts."""


class Timeouts:
    """The countdowns of one fight, used only on its thread. A restart of the server resets them."""

    def __init__(self) -> None:
        self._started: dict[tuple[str, float], float] = {}

    def deadlines(self, table: Table) -> Deadlines:
        return {prompt.who or "": due for prompt, due in self._running(table)}

    def decide_overdue(self, fight: SavedFight) -> None:
        """Let standing orders decide the first prompt whose time is up."""
        now = time.monotonic()
        late = next((prompt for prompt, due in self._running(fight.table) if due <= now), None)
        if late is None:
            return
        try:
            with fight.changing() as table:
                table.decide(late.id)
        except Exception:
            # Nobody made a request that could fail, and to try again at once would spin.
            logging.getLogger("uvicorn.error").exception("Standing orders could not decide.")
            self._started.clear()

    def _running(self, table: Table) -> list[tuple[Prompt, float]]:
        """A countdown starts when its prompt is first seen here, or when the timeout changes."""
        timeout = table.screen.timeout
        if timeout is None:
            self._started.clear()
            return []
        players = {each.name for each in table.fighters if each.player} | set(table.screen.seated)
        timed = [each for each in table.prompts if each.who in players and _is_timed(each)]
        keys, now = [(each.id, timeout) for each in timed], time.monotonic()
        self._started = {key: self._started.get(key, now) for key in keys}
        return [(each, self._started[each.id, timeout] + timeout) for each in timed]


def seconds_left(deadlines: Deadlines) -> dict[str, float]:
    now = time.monotonic()
    return {who: round(max(0, due - now), 1) for who, due in deadlines.items()}


def _is_timed(prompt: Prompt) -> bool:
    """Orders do not choose actions, so nobody's turn is played for them."""
    return prompt.reaction or prompt.kind == "roll"
