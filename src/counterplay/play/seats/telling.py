"""One event, as a seat is told it. A type that is not named here is told only if it is marked."""

from collections.abc import Callable
from typing import Any

from counterplay.engine.battlefield.geometry import written
from counterplay.engine.events import Event
from counterplay.engine.fighter import FLED, REMOVED, STANDING, SURRENDERED
from counterplay.play.hiding import wording
from counterplay.play.journal.rulings import WHOEVER
from counterplay.play.seats import rough
from counterplay.play.seats.eyes import Eyes
from counterplay.play.seats.schema import fields_of
from counterplay.play.views import EventView
from counterplay.words import listed

SOMEONE = "someone unseen"
DOWN = "down"

_EVERYBODYS = frozenset({"round", "pass", "turn", "end"})
_A_FIGHTERS_OWN = frozenset({"initiative", "roll", "in", "out"})
_OF_THE_TABLE = frozenset({"order", "ruling", "timeout"})
"""These tell of people and not of the fiction, so `everything` does not open them."""
_LEAVING = {FLED: "flees", SURRENDERED: "surrenders", REMOVED: "leaves the fight"}


def told(eyes: Eyes, event: Event) -> EventView | None:
    unseen = eyes.unseen_in(event)
    if event.who in unseen and event.type != "attack":
        return None
    if _is_open(eyes, event) and not eyes.betrays(wording(event), unseen):
        known = fields_of(event.type, eyes.sight)
        return _line(event, event.text, **{k: v for k, v in event.data.items() if k in known})
    line = _RETOLD.get(event.type, _as_marked)(eyes, event)
    return None if line is None or eyes.betrays(line.text, unseen) else line


def outward(status: str) -> str:
    """Whether a foe is dead or only stunned cannot be seen from across the room."""
    return status if status == STANDING or status in _LEAVING else DOWN


def _is_open(eyes: Eyes, event: Event) -> bool:
    """Whether the seat may read it as the GM does."""
    if event.type in _OF_THE_TABLE:
        return False
    if eyes.foes == "everything" or event.type in _EVERYBODYS:
        return True
    if event.who not in eyes.friends:
        return False
    if event.type in ("reaction", "luck"):
        return _gives_nothing_away(eyes, event.data.get("id"))
    return event.type in _A_FIGHTERS_OWN or event.data.get("own") is True


def _gives_nothing_away(eyes: Eyes, id: object) -> bool:
    ruleset, sight = eyes.session.encounter.ruleset, eyes.sight
    windows = [each.window for each in (*ruleset.reactions, *ruleset.luck) if each.id == id]
    listed_by_the_game = bool(windows) and all(each in sight.topics for each in windows)
    return listed_by_the_game and id not in sight.secret_details


def _line(event: Event, text: str, /, **data: Any) -> EventView:
    return EventView(type=event.type, text=text, who=event.who, data=data)


def _as_marked(eyes: Eyes, event: Event) -> EventView | None:
    plain = event.data.get("plain")
    if plain is True:
        return _line(event, event.text)
    return _line(event, plain) if plain and isinstance(plain, str) else None


def _attack(eyes: Eyes, event: Event) -> EventView | None:
    unseen, target = eyes.unseen_in(event), event.data.get("target")
    seen = {} if target is None or target in unseen else {"target": target}
    if event.who in unseen:
        text = f"{SOMEONE.capitalize()} attacks {target}."
        return EventView(type=event.type, text=text, data=seen) if seen else None
    whom = "" if target is None else f" {target if seen else SOMEONE}"
    weapon = _weapon(eyes, event)
    return _line(event, f"{event.who} attacks{whom}{f' ({weapon})' if weapon else ''}.", **seen)


def _weapon(eyes: Eyes, event: Event) -> str:
    """Games add to a weapon's name how it is used, which may be a number."""
    named = str(event.data.get("weapon", ""))
    if eyes.knows(event.who):
        return named
    weapons = [name for who in eyes.fight.fighters for name in who.weapon_names()]
    known = max((name for name in weapons if named.startswith(name)), key=len, default="")
    return known or ("" if any(each.isdigit() for each in named) else named)


def _move(eyes: Eyes, event: Event) -> EventView | None:
    to, marked = event.data.get("to"), _as_marked(eyes, event)
    if to is None:
        return marked or _line(event, f"{event.who} moves.")
    text = f"{event.who} moves to {written((to[0], to[1]))}."
    unseen = eyes.unseen_in(event)
    fit = marked is not None and not eyes.betrays(marked.text, unseen)
    return _line(event, marked.text if marked and fit else text, to=list(to))


def _reaction(eyes: Eyes, event: Event) -> EventView | None:
    ruleset, id = eyes.session.encounter.ruleset, event.data.get("id")
    if event.type == "luck" and not eyes.knows(event.who):
        return None
    for each in (*ruleset.reactions, *ruleset.luck):
        if each.id == id:
            return _line(event, f"{event.who}: {each.family}.", id=id)
    return None


def _damage(eyes: Eyes, event: Event) -> EventView | None:
    damage = event.data["damage"]
    if eyes.knows(event.who):
        return _line(event, f"{event.who} takes {damage or 'no'} damage.", damage=damage)
    if eyes.foes == "nothing" or event.who is None:
        return None
    return _line(event, f"{event.who} takes {rough.wound(eyes.everyone[event.who], damage)}.")


def _out(eyes: Eyes, event: Event) -> EventView:
    status = outward(event.data["status"])
    return _line(event, f"{event.who} {_LEAVING.get(status, f'is {DOWN}')}.", status=status)


def _order(eyes: Eyes, event: Event) -> EventView | None:
    """Without the odds that it went by."""
    order, label = event.data.get("order"), event.data.get("label")
    if event.who not in eyes.friends or label is None:
        return None
    return _line(event, f"{event.who}'s order “{order}”: {label}.", order=order, label=label)


def _timeout(eyes: Eyes, event: Event) -> EventView | None:
    return _line(event, f"Time is up for {event.who}.") if event.who in eyes.friends else None


def _ruling(eyes: Eyes, event: Event) -> EventView | None:
    """As if it had been made for only those whom the seat knows."""
    unseen, kind = eyes.unseen_in(event), event.data["kind"]
    names = [n for n in event.data.get("fighters", ()) if eyes.knows(n) and n not in unseen]
    if not names or kind in ("remove", "bring-in"):
        return None
    before, _, after = event.data["wording"].partition(WHOEVER)
    text = f"The GM rules: {before}{listed(names)}{after}."
    return _line(event, text, kind=kind, fighters=names)


_RETOLD: dict[str, Callable[[Eyes, Event], EventView | None]] = {
    "attack": _attack,
    "hit": lambda _, event: _line(event, f"{event.who} is hit."),
    "miss": lambda eyes, event: _as_marked(eyes, event) or _line(event, f"{event.who} is not hit."),
    "damage": _damage,
    "move": _move,
    "reaction": _reaction,
    "luck": _reaction,
    "in": lambda _, event: _line(event, f"{event.who} is in the fight."),
    "out": _out,
    "order": _order,
    "timeout": _timeout,
    "ruling": _ruling,
}
