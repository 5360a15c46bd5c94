"""A move to a point on the map as one gesture, though the rules ask up to three things."""

from counterplay.engine.events import Event
from counterplay.errors import AnswerError, IllegalAnswerError
from counterplay.play.driver import Pause
from counterplay.play.journal import Input
from counterplay.play.session import Session

TOPICS = ("action", "destination", "point")


def move(session: Session, who: str, x: float, y: float) -> list[Event]:
    """What is left of a turn after an attack is an aside, and a move can be made from that too."""
    prompt = session.prompt if session.encounter.mapped else None
    for each in () if prompt is None else (prompt, *reversed(prompt.asides)):
        if each.who == who and each.topic in TOPICS:
            return move_from(session, session.pause_of(each.id), session.passed.get(each.id), x, y)
    raise IllegalAnswerError(f"{who} is not being asked to move.")


def answer_toward(topic: str, x: float, y: float) -> str:
    return ("move", "point", f"{x:.2f} {y:.2f}")[TOPICS.index(topic)]


def move_from(
    session: Session, first: Pause, passed: Input | None, x: float, y: float
) -> list[Event]:
    """It stops short if somebody else has to be asked something on the way."""
    assert first.question is not None
    who = first.question.who.name
    prompt_id, arrangements = session.prompt_id, session.arrangements
    undone = list(session.journal.undone)
    events = session.give(first, answer_toward(first.question.topic, x, y), passed)
    for topic in TOPICS[TOPICS.index(first.question.topic) + 1 :]:
        prompt = session.prompt
        if prompt is not None and (prompt.who, prompt.topic) == (who, topic):
            try:
                events += session.answer(answer_toward(topic, x, y), prompt.id, joined=True)
            except AnswerError:
                session.journal.undo(for_good=True)
                session.arrangements, session.journal.undone = arrangements, undone
                session.play(prompt_id)
                raise
    return events
