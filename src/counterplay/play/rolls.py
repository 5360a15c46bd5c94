"""The real dice that open a round, gathered so that they can be entered together."""

from collections.abc import Mapping
from random import Random

from counterplay.engine.events import Event
from counterplay.engine.fight import NOBODY
from counterplay.errors import AnswerError, StaleAnswerError
from counterplay.play.prompts import Prompt
from counterplay.play.session import Session


def rolls_ahead(session: Session) -> tuple[Prompt, ...]:
    """Found by playing on with made-up dice, so real ones may add a roll, such as for a tie."""
    found: dict[str, Prompt] = {}
    scratch, uniform = session.branch(), Random(0).random
    while (prompt := scratch.prompt) and prompt.kind == "roll" and prompt.title not in found:
        assert scratch.pause is not None
        assert scratch.pause.check is not None
        if scratch.turns.fight.acting != NOBODY:
            break
        found[prompt.title] = prompt
        scratch.answer(str(list(scratch.pause.check.roll.throw(uniform))), prompt.id)
    return tuple(found.values())


def enter_rolls(session: Session, typed: Mapping[str, str]) -> list[Event]:
    """They are tried on a branch first, so that one bad entry leaves the fight as it was."""
    left = dict(typed)
    _enter(session.branch(), left)
    known = [each.title for each in rolls_ahead(session)] if left else []
    for title in left:
        if title not in known:
            raise StaleAnswerError(f"Play is not waiting for the roll {title!r}.")
    return _enter(session, dict(typed))


def _enter(session: Session, left: dict[str, str]) -> list[Event]:
    events: list[Event] = []
    if session.prompt is None or session.prompt.title not in left:
        raise StaleAnswerError("The roll that play is waiting for is not among these.")
    while (prompt := session.prompt) and prompt.kind == "roll" and prompt.title in left:
        try:
            events += session.answer(left.pop(prompt.title), prompt.id)
        except AnswerError as error:
            raise type(error)(f"{prompt.title} {error}") from error
    return events
