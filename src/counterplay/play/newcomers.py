"""Fighters who were not in the encounter when the fight began."""

from dataclasses import replace
from typing import Any

from counterplay.engine.effects import a_round_later, without_sustainer
from counterplay.engine.fight import Fight
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.game.schema import Sheet
from counterplay.play.hiding import lay_ambush
from counterplay.play.journal import Checkpoint, Control
from counterplay.play.seating import handed_over, seat_in_the_file
from counterplay.play.session import Session


def enlist(session: Session, encounter: Encounter) -> tuple[int, ...]:
    """Play on with this encounter, which has one more entry, and give the places of its fighters.

    From now on they have been reserves all along, so that undo can go back past their coming.
    """
    journal, known = session.journal, len(session.encounter.entrants)
    fight = encounter.set_up().fight
    opening = _with_reserves(journal.checkpoints[0], fight)
    lay_ambush(fight)  # As the first action does.
    later = [_with_reserves(each, fight) for each in journal.checkpoints[1:]]
    journal.checkpoints.rewrite(0, [opening, *later])
    sheets = [entrant.sheet for entrant in encounter.entrants]
    places = tuple(range(known, len(sheets)))
    seated = zip(journal.seats, sheets, strict=False)
    fellows = [seat for seat, sheet in seated if sheet.player == sheets[-1].player]
    journal.first_seats += (_seat_among(fellows, sheets[-1]),) * len(places)
    session.encounter = encounter
    return places


def _seat_among(fellows: list[Control], sheet: Sheet) -> Control:
    """What was chosen for all the GM's fighters, or all the players', holds for one more."""
    seat = seat_in_the_file(sheet)
    if fellows and not sheet.player and all(each.tactic for each in fellows):
        tactics = {each.tactic for each in fellows}
        shared = tactics.pop() if len(tactics) == 1 else None
        seat = handed_over(replace(seat, tactic=seat.tactic or shared), sheet)
    if fellows and all(each.real_dice for each in fellows):
        seat = replace(seat, real_dice=True)
    return seat


def _with_reserves(checkpoint: Checkpoint, fresh: Fight[Any]) -> Checkpoint:
    """Add the fighters that it lacks, on whom the file's effects have run their course too."""
    start, known = fresh.snapshot(), len(checkpoint.state)
    fresh.restore(checkpoint.state + start[known:])
    gone = [each.place for each in fresh.fighters[: known - 1] if not each.standing]
    for reserve in fresh.fighters[known - 1 :]:
        for place in gone:
            reserve.effects = without_sustainer(reserve.effects, place)
        for _ in range(1, fresh.round):
            reserve.effects = a_round_later(reserve.effects)
    state = fresh.snapshot()
    fresh.restore(start)
    return Checkpoint(state, checkpoint.events)
