"""Who is hidden from the players, and which sentences speak of them."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Any

from counterplay.engine.events import Event
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import ABSENT, Fighter
from counterplay.play.storage.arrangements import Arrangements


def is_withheld(who: Fighter, arrangements: Arrangements) -> bool:
    """From every seat but its own."""
    return who.name in arrangements.hidden or who.status == ABSENT


def lurks(who: Fighter, arrangements: Arrangements) -> bool:
    """By the rules or in ambush, and so only from other sides."""
    return (who.hidden or who.in_ambush) and who.name not in arrangements.revealed


def lay_ambush(fight: Fight[Any]) -> None:
    """Keep ambushers from the players, in a game whose rules do not count them as hidden."""
    for who in fight.fighters:
        who.in_ambush = who.ambusher and not who.starts_hidden


def spring_ambush(fight: Fight[Any], attack: Event) -> None:
    """Both parties to an attack are in plain sight, as far as an ambush goes."""
    for who in fight.fighters:
        if who.name in (attack.who, attack.data.get("target")):
            who.in_ambush = False


def hidden_from(sides: Collection[str], fight: Fight[Any], arrangements: Arrangements) -> set[str]:
    return {
        who.name
        for who in fight.fighters
        if is_withheld(who, arrangements) or (lurks(who, arrangements) and who.side not in sides)
    }


def wording(event: Event) -> str:
    """Its data may have a name that its text has in another case, or not at all."""
    return "\n".join([event.text, *(v for v in event.data.values() if isinstance(v, str))])


def stamped(event: Event, fight: Fight[Any], arrangements: Arrangements) -> Event:
    """Note which of those whom it may name are hidden now, so that it stays untold later."""
    said = "\n".join([event.who or "", wording(event), *event.data.get("fighters", ())])
    named = [who for who in fight.fighters if who.name in said]
    withheld = tuple(who.name for who in named if is_withheld(who, arrangements))
    lurking = tuple(who.name for who in named if lurks(who, arrangements))
    return replace(event, withheld=withheld, lurking=lurking) if withheld or lurking else event


class Names:
    """Finds fighters in a sentence. `Guard 1` is not in `Guard 12`, nor `Sniper` in its rifle."""

    def __init__(self, fight: Fight[Any]) -> None:
        self._fighters = frozenset(who.name for who in fight.fighters)
        things = [name for who in fight.fighters for name in who.weapon_names()]
        things += [piece.name for piece in fight.cover]
        self._pattern = _any_of(self._fighters | frozenset(things))

    def among(self, text: str) -> frozenset[str]:
        return self._fighters.intersection(self._pattern.findall(text))


@lru_cache(maxsize=64)
def _any_of(names: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
