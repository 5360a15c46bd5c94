"""The asides that a seat can still take.

For the GM they lapse at anybody's answer or dice. For a seat that would show what goes on behind
the screen, so here they lapse only at what the seat is told, or at the dice of a fighter in sight.
"""

from collections.abc import Iterator
from typing import NamedTuple

from counterplay.engine.fight import NOBODY
from counterplay.play.journal import By, Input
from counterplay.play.seats.account import Account
from counterplay.play.seats.asking import Asked
from counterplay.play.seats.eyes import Eyes


class Asides(NamedTuple):
    open: list[Asked]
    missed: list[Asked]
    """Only luck: a reaction, such as running from a grenade, is not for one who saw it land."""


def asides(eyes: Eyes, account: Account) -> Asides:
    session, found = eyes.session, Asides([], [])
    luck = {use.window for use in session.encounter.ruleset.luck}
    for entry in reversed(list(_passed(eyes, account))):
        pause = session.pause_at(entry)
        if pause is None or pause.question is None:
            continue
        if account.now.last_news < entry.logged:
            found.open.append(Asked(eyes, account, pause, entry))
        elif pause.question.topic in luck:
            found.missed.append(Asked(eyes, account, pause, entry))
    return Asides(*([each for each in some if len(each.legal) > 1] for some in found))


def _passed(eyes: Eyes, account: Account) -> Iterator[Input]:
    """The seat's own, latest first: back to a friend's answer, or the last deed's action."""
    journal, fighters = eyes.session.journal, eyes.fight.fighters
    keys: set[str] = set()
    for entry in reversed(journal.inputs) if eyes.mine and eyes.session.pause else ():
        name = None if entry.who is None else fighters[entry.who].name
        finished = entry.action < journal.action
        if finished and journal.checkpoints[entry.action + 1].events <= account.now.last_deed:
            return
        if entry.by is By.PERSON and name in eyes.friends and name not in eyes.unseen:
            return
        if entry.who is None or name not in eyes.mine or journal.seats[entry.who].tactic:
            continue
        current = entry.by is By.PASSING and journal.find(entry.action, entry.key) is entry
        if entry.recurring and not _is_on_offer(eyes, entry):
            continue
        if current and entry.key not in keys and not eyes.betrays(entry.title):
            keys.add(entry.key)
            yield entry


def _is_on_offer(eyes: Eyes, recurring: Input) -> bool:
    """It lapses with its action, but not while a hidden fighter is being asked between turns."""
    journal, pause = eyes.session.journal, eyes.session.pause
    asked = None if pause is None else pause.who
    in_secret = eyes.fight.acting == NOBODY and asked is not None and asked.name in eyes.unseen
    return (in_secret or recurring.action == journal.action) and journal.is_latest_offer(recurring)
