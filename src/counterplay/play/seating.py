"""Who decides and who rolls for each fighter, from what a caller asks for."""

from collections.abc import Iterable
from dataclasses import replace

from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.game.schema import TACTICS, Sheet
from counterplay.engine.tactics import DEFAULT
from counterplay.errors import RulingError, UnknownNameError
from counterplay.play.journal import Control
from counterplay.words import folded, suggestion

Who = bool | str | Iterable[str]
"""Fighters, groups or sides by name. True is everyone."""


def seat_in_the_file(sheet: Sheet) -> Control:
    """A player's fighter is the player's to run, whatever tactic simulations give it."""
    return Control(None if sheet.player else sheet.tactic, sheet.dice == "real", sheet.orders)


def handed_over(seat: Control, sheet: Sheet) -> Control:
    """Nobody is there to type the dice of a fighter that plays itself."""
    return replace(seat, tactic=seat.tactic or sheet.tactic or DEFAULT, real_dice=False)


def rearranged(
    encounter: Encounter, seats: Iterable[Control], auto: Who, tactic: str | None, real_dice: Who
) -> tuple[Control, ...]:
    """The arguments are those of `Table`."""
    changed = list(seats)
    for place in _places(encounter, auto):
        changed[place] = handed_over(changed[place], encounter.entrants[place].sheet)
    for place in _places(encounter, real_dice):
        changed[place] = replace(changed[place], real_dice=True)
    if tactic is None:
        return tuple(changed)
    tactic = known_tactic(tactic)
    if not any(seat.tactic for seat in changed):
        raise RulingError(
            f"The {tactic} tactic would play nobody, since people decide for every fighter. "
            "Hand some over to it."
        )
    return tuple(replace(s, tactic=tactic, orders=()) if s.tactic else s for s in changed)


def known_tactic(name: str) -> str:
    if folded(name) not in TACTICS:
        raise UnknownNameError(f"unknown tactic {name!r}. {suggestion(name, TACTICS)}")
    return folded(name)


def somebody(encounter: Encounter, name: str) -> list[int]:
    """The places of these fighters, of whom there must be at least one."""
    places = encounter.places(name)
    if not places:
        raise UnknownNameError(
            f"There are no fighters among {name!r}. The players' are those that the file marks "
            "with player = true, and the GM's are the rest."
        )
    return places


def _places(encounter: Encounter, who: Who) -> set[int]:
    names = ["all"] if who is True else [who] if isinstance(who, str) and who else who or ()
    return {place for name in names for place in encounter.places(name)}
