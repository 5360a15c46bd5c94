"""Which field of a fighter a roster's column fills, worked out from the game's sheet model.

A heading is the keys that lead to its field: `Weapon 2 Damage`. The first of them may be left
out where one field is plainly meant: `AGI`, `Blades`, `Damage`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from counterplay.engine.game.ruleset import Ruleset
from counterplay.formats.encounters.fighters import sample_fighters
from counterplay.formats.places import Trail
from counterplay.formats.shapes import Kind, Shape, shape_of
from counterplay.formats.spelling import singular, vocabulary
from counterplay.words import folded, near_miss, squashed, titled

NAME: Trail = ("name",)
RULESET: Trail = ("ruleset",)
_FIXED: dict[str, Trail] = {
    **dict.fromkeys(("fighter", "character", "charactername"), NAME),
    **dict.fromkeys(("ruleset", "game", "system"), RULESET),
    **dict.fromkeys(("x", "atx", "positionx"), ("at", 0)),
    **dict.fromkeys(("y", "aty", "positiony"), ("at", 1)),
}
_OWN = "fighter"
"""Before a heading, it says that the field is the fighter's and not a weapon's."""
_WEAPONS = "weapons"
_UNNUMBERED = -1
_MOST_WORDS = 10


class Columns:
    """The headings of one game."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.sheet, self.words = ruleset, shape_of(ruleset.sheet), vocabulary(ruleset)

    @cached_property
    def usual_keys(self) -> dict[str, list[str]]:
        """For each open table, the keys that the game declares or its example uses."""
        keys = {table: sorted(usual) for table, usual in self.words.usual_keys.items()}
        for fighter in sample_fighters(self.ruleset):
            for table, value in fighter.items():
                if self.sheet.fields[table].kind is Kind.OPEN_TABLE:
                    keys.setdefault(table, []).extend(value)
        return keys

    def trails(self, headings: Sequence[str]) -> list[Trail | None]:
        """For a whole header, since `Damage` belongs to the weapon whose columns it follows."""
        trails: list[Trail | None] = []
        item: Trail = (_WEAPONS, 0)
        for heading in headings:
            trail = self._trail(heading, item)
            if trail and self._is_in_a_list(trail):
                trail = _numbered(trail, item, trails)
                item = trail[:2]
            trails.append(trail)
        is_armed = any(trail and trail[0] == _WEAPONS for trail in trails)
        item = (_WEAPONS, 0)
        for place, (heading, trail) in enumerate(zip(headings, trails, strict=True)):
            if trail and trail[0] == _WEAPONS:
                item = trail[:2]
            elif trail and is_armed and self._is_also_a_weapons(trail, heading):
                trails[place] = trail if (*item, *trail) in trails else (*item, *trail)
        return trails

    def heading(self, trail: Trail) -> str:
        """The shortest that `trails` reads back as this, wherever it stands."""
        if trail[0] == "at" and len(trail) == 2:
            return "XY"[int(trail[1])]
        words, shape = list[str](), self.sheet
        for step in trail:
            shape = shape.fields.get(str(step), shape.inner)
            if isinstance(step, int):
                words[-1] = f"{singular(words[-1])} {step + 1}"
            elif not (step == "name" and words and words[-1][-1].isdigit()):
                words.append(step)
        whole = " ".join(word.upper() if len(word) < 3 else titled(word) for word in words)
        if self._is_also_a_weapons(trail, whole):
            return f"{_OWN.title()} {whole}"
        short = titled(words[-1])
        is_enough = not self._is_in_a_list(trail) and self._trail(short, (_WEAPONS, 0)) == trail
        return short if is_enough and trail[0] in ("stats", *self.usual_keys) else whole

    def shape(self, trail: Trail) -> Shape:
        shape = self.sheet
        for step in trail:
            shape = shape.fields.get(str(step), shape.inner)
        return shape

    def near_miss(self, heading: str) -> str | None:
        """The heading that an unknown one is likely a slip for."""
        number = re.search(r" ?[0-9]+", heading)
        meant = near_miss(heading.replace(number[0], "") if number else heading, self._known, 0.8)
        return f"{meant} {number[0].strip()}" if meant and number else meant

    @cached_property
    def _known(self) -> list[str]:
        """Every heading, without its number."""
        trails = list(self._every_trail(self.sheet, ()))
        bare = [titled(str(trail[-1])) for trail in trails if trail[0] == _WEAPONS]
        return [*(self.heading(trail).replace(" 1", "") for trail in trails), *bare]

    def _every_trail(self, table: Shape, trail: Trail) -> Iterator[Trail]:
        for key, shape in table.fields.items():
            if shape.lists_tables:
                yield from self._every_trail(shape.inner, (*trail, key, 0))
                continue
            yield (*trail, key)
            yield from self._every_trail(shape, (*trail, key))
            yield from ((key, each) for each in self.usual_keys.get(key, ()) if not trail)

    def _trail(self, heading: str, item: Trail) -> Trail | None:
        """Words in brackets name a part, as in `Armor (Head)`, or are a note: `Range (m)`."""
        shortened = re.sub(r"\([^()\d]*\)$", "", heading[:100])
        trail = self._named(shortened, item)
        if trail and shortened != heading and self.shape(trail).kind is Kind.TABLE:
            return self._named(heading, item) or trail
        return trail

    def _named(self, heading: str, item: Trail) -> Trail | None:
        if squashed(heading) in _FIXED:
            return _FIXED[squashed(heading)]
        words = re.findall(r"[^\W\d_]+|\d+", folded(heading[:100]))
        if all(map(str.isdecimal, words)) or len(words) > _MOST_WORDS:
            return None
        if words[0] == _OWN:
            return self._within(self.sheet, words[1:])
        return self._within(self.sheet, words) or next(self._unprefixed(words, item), None)

    def _unprefixed(self, words: list[str], item: Trail) -> Iterator[Trail]:
        for table, keys in self.usual_keys.items():
            if key := self.words.match(" ".join(words), keys):
                yield table, key
        tables = [key for key, shape in self.sheet.fields.items() if shape.kind is Kind.TABLE]
        for table in (*tables[:1], str(item[0]), _WEAPONS, *tables[1:]):
            if trail := self._within(self.sheet, [table, *words]):
                yield trail

    def _within(self, shape: Shape, words: list[str]) -> Trail | None:
        if shape.lists_tables:
            return self._within_a_list(shape.inner, words)
        if not words:
            return ()
        if shape.kind is Kind.OPEN_TABLE:
            return (self.words.key(" ".join(words)),)
        for length in range(len(words), 0, -1):
            first, rest = " ".join(words[:length]), words[length:]
            key = self.words.field(first, shape)
            if key is None and length == 1 and rest and not rest[0].isdecimal():
                key = self.words.match(f"{first}s", _open_tables(shape))
            if key and (inner := self._within(shape.fields[key], rest)) is not None:
                return (key, *inner)
        return None

    def _within_a_list(self, item: Shape, words: list[str]) -> Trail | None:
        """The number may come first or last: `2 Damage`, `Damage 2`."""
        number = _UNNUMBERED
        for end in (0, -1) if words else ():
            if words[end].isdecimal() and 0 < int(words[end]) < 100:
                number, words = int(words[end]) - 1, words[1:] if end == 0 else words[:-1]
                break
        inner = self._within(item, words or ["name"])
        return None if inner is None else (number, *inner)

    def _is_in_a_list(self, trail: Trail) -> bool:
        return len(trail) > 1 and self.shape(trail[:1]).lists_tables

    def _is_also_a_weapons(self, trail: Trail, heading: str) -> bool:
        is_shared = trail != NAME and trail[0] in self.sheet.fields[_WEAPONS].inner.fields
        return len(trail) == 1 and is_shared and not squashed(heading).startswith(_OWN)


def _open_tables(table: Shape) -> Iterable[str]:
    return (key for key, shape in table.fields.items() if shape.kind is Kind.OPEN_TABLE)


def _numbered(trail: Trail, item: Trail, before: list[Trail | None]) -> Trail:
    """With no number, it goes on with the item before it, or starts the next if it repeats."""
    rest = tuple(0 if step == _UNNUMBERED else step for step in trail[2:])
    number = int(trail[1])
    if number == _UNNUMBERED:
        number = int(item[1]) if item[0] == trail[0] else 0
        while rest == NAME and (trail[0], number, *rest) in before:
            number += 1
    return (trail[0], number, *rest)
