"""The asides that a seat can still take.

For the GM they lapse at anybody's answer or dice. For a seat that would show what goes on behind
the screen, so here they lapse only at what the seat is told, or at the dice of a fighter in sight.
"""

from collections.abc import Iterator
from typing import NamedTuple

from counterplay.engine.fight import NOBODY
from counterplay.play.journal import By, Input
from counterplay.play.seats.log import VisibleLog
from counterplay.play.seats.questions import SeatQuestion
from counterplay.play.seats.viewer import Viewer


class Asides(NamedTuple):
    open: list[SeatQuestion]
    missed: list[SeatQuestion]
    """Only luck: a reaction, such as running from a grenade, is not for one who saw it land."""


def asides(viewer: Viewer, log: VisibleLog) -> Asides:
    session, found = viewer.session, Asides([], [])
    luck = {use.window for use in session.encounter.ruleset.luck}
    for entry in reversed(list(_passed(viewer, log))):
        pause = session.pause_at(entry)
        if pause is None or pause.question is None:
            continue
        if log.now.last_news < entry.logged:
            found.open.append(SeatQuestion(viewer, log, pause, entry))
        elif pause.question.topic in luck:
            found.missed.append(SeatQuestion(viewer, log, pause, entry))
    return Asides(*([each for each in some if len(each.legal) > 1] for some in found))


def _passed(viewer: Viewer, log: VisibleLog) -> Iterator[Input]:
    """The seat's own, latest first: back to a friend's answer, or the last deed's action."""
    journal, fighters = viewer.session.journal, viewer.fight.fighters
    keys: set[str] = set()
    for entry in reversed(journal.inputs) if viewer.mine and viewer.session.pause else ():
        name = None if entry.who is None else fighters[entry.who].name
        finished = entry.action < journal.action
        if finished and journal.checkpoints[entry.action + 1].events <= log.now.last_action:
            return
        if entry.by is By.PERSON and name in viewer.friends and name not in viewer.hidden:
            return
        if entry.who is None or name not in viewer.mine or journal.seats[entry.who].tactic:
            continue
        current = entry.by is By.PASSING and journal.find(entry.action, entry.key) is entry
        if entry.recurring and not _is_on_offer(viewer, entry):
            continue
        if current and entry.key not in keys and not viewer.names_hidden(entry.title):
            keys.add(entry.key)
            yield entry


def _is_on_offer(viewer: Viewer, recurring: Input) -> bool:
    """It lapses with its action, but not while a hidden fighter is being asked between turns."""
    journal, pause = viewer.session.journal, viewer.session.pause
    asked = None if pause is None else pause.who
    in_secret = viewer.fight.acting == NOBODY and asked is not None and asked.name in viewer.hidden
    return (in_secret or recurring.action == journal.action) and journal.is_latest_offer(recurring)
