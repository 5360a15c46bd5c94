"""Players' requests to go back to a chance for luck whose outcome they have seen."""

from dataclasses import dataclass, replace

from counterplay.play.journal import By, Input
from counterplay.play.session import Session


@dataclass(frozen=True)
class Request:
    """The player of the fighter `who` asks to go back to the aside with this `title`."""

    id: str
    who: str
    title: str


def request_id(passed: Input) -> str:
    return f"{passed.action}/{passed.key}"


def requested(session: Session) -> dict[str, Input]:
    """The asides that players ask for, by id. A request lapses when any player plays on."""
    journal, arrangements = session.journal, session.arrangements
    if not arrangements.requests:
        return {}
    seated = {session.encounter.place(name) for name in arrangements.seated}
    found: dict[str, Input] = {}
    for entry in reversed(journal.inputs):
        if entry.by is By.PERSON and entry.who in seated:
            break
        asked_for = entry.by is By.PASSING and request_id(entry) in arrangements.requests
        if asked_for and journal.find(entry.action, entry.key) == entry:
            found[request_id(entry)] = entry
    return found


def add_request(session: Session, passed: Input) -> None:
    ids = {*requested(session), request_id(passed)}
    session.arrangements = replace(session.arrangements, requests=tuple(sorted(ids)))
