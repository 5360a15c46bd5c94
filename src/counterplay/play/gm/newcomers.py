"""Fighters who were not in the encounter when the fight began."""

from dataclasses import replace
from typing import Any

from counterplay.engine.effects import a_round_later, without_sustainer
from counterplay.engine.fight import Fight
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.game.schema import Sheet
from counterplay.play.control import control_from_file, handed_over
from counterplay.play.hiding import lay_ambush
from counterplay.play.journal import Checkpoint, Control
from counterplay.play.session import Session


def add_reserves(session: Session, encounter: Encounter) -> tuple[int, ...]:
    """Switch to an encounter that has one more entry, and return the new fighters' places.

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
    seated = zip(journal.controls, sheets, strict=False)
    peers = [control for control, sheet in seated if sheet.player == sheets[-1].player]
    journal.first_controls += (_control_like(peers, sheets[-1]),) * len(places)
    session.encounter = encounter
    return places


def _control_like(peers: list[Control], sheet: Sheet) -> Control:
    """A newcomer's control: the tactic or real dice that all its peers have, or else its own."""
    control = control_from_file(sheet)
    if peers and not sheet.player and all(each.tactic for each in peers):
        tactics = {each.tactic for each in peers}
        shared = tactics.pop() if len(tactics) == 1 else None
        control = handed_over(replace(control, tactic=control.tactic or shared), sheet)
    if peers and all(each.real_dice for each in peers):
        control = replace(control, real_dice=True)
    return control


def _with_reserves(checkpoint: Checkpoint, fresh: Fight[Any]) -> Checkpoint:
    """The checkpoint with the new fighters added, and their effects aged to its round."""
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
