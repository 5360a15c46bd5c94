"""Deciding for somebody whose time is up."""

from counterplay.engine.events import Event
from counterplay.play.driver import GO_ON, Pause
from counterplay.play.session import Session


def decide(session: Session, id: str) -> list[Event]:
    first = session.pause_of(id)
    reached, passed = first is session.pause, session.passed.get(id)
    events = session.give(first, _suggestion(session, first), passed, overdue=True)
    while reached and (pause := session.pause) is not None and _goes_on(first, pause):
        events += session.give(pause, _suggestion(session, pause), joined=True, overdue=True)
    return events


def _goes_on(first: Pause, pause: Pause) -> bool:
    if first.who is None or pause.who is None:
        return False
    return (first.who.place, first.blank.action) == (pause.who.place, pause.blank.action)


def _suggestion(session: Session, pause: Pause) -> str:
    """An order that settles the matter has done so before anybody was asked."""
    if pause.question is not None:
        return pause.question.write(pause.suggested or pause.question.default())
    if pause.check is None:
        return GO_ON
    generator = session.journal.generator(pause.blank.action, pause.blank.key)
    return str(list(pause.check.roll.throw(generator.random)))
