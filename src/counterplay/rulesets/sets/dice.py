"""Pools in which matching dice form Sets."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from counterplay.kit import (
    GOOD,
    PLAIN,
    Distribution,
    Faces,
    InvalidAnswerError,
    Roll,
    counted,
    gather,
    listed,
)

Keep = Callable[[Faces], tuple[Faces, int]]
"""From the Faces of the spare Sets, the `spares` and `extra_damage` that a score keeps."""


def each_face(faces: Faces) -> tuple[Faces, int]:
    return faces, 0


def only_the_count(faces: Faces) -> tuple[Faces, int]:
    return (0,) * len(faces), 0


class Sets(NamedTuple):
    """The best Set, or width 0 for none, and the Faces of the others, lowest first.

    In odds, the others may have been turned into `extra_damage` already: see shortcuts.py.
    """

    width: int
    face: int
    spares: Faces = ()
    extra_damage: int = 0


def rank(width: int, face: int, face_first: bool) -> int:
    return face * 1000 + width if face_first else width * 1000 + face


class Pool(Roll[Sets]):
    def __init__(self, dice: int, die: int, face_first: bool, keep: Keep) -> None:
        super().__init__((die,) * dice)
        self.dice = dice
        self.die = die
        self.face_first = face_first
        self.keep = keep

    def score(self, faces: Faces) -> Sets:
        return self._best({face: faces.count(face) for face in faces if faces.count(face) > 1})

    def _best(self, widths: dict[int, int]) -> Sets:
        if not widths:
            return Sets(0, 0)
        _, best = max([(rank(widths[face], face, self.face_first), face) for face in widths])
        spares, extra = self.keep(tuple(sorted([face for face in widths if face != best])))
        return Sets(widths[best], best, spares, extra)

    def weigh(self) -> Distribution[Sets]:
        """Given the best Set, the spares' chance depends only on how many have lower Faces."""
        dice, die = self.dice, self.die
        throws = die**dice
        pairs = [(Sets(0, 0), _ways(dice, die, 0, 0, 0, 0) / throws)]
        for width in range(2, dice + 1):
            widest_lower, widest_higher = (dice, 1) if self.face_first else (width, width - 1)
            for face in range(1, die + 1):
                for lower in range(face):
                    for higher in range(die - face + 1):
                        singles = die - 1 - lower - higher
                        ways = _ways(
                            dice - width, singles, lower, widest_lower, higher, widest_higher
                        )
                        if not ways:
                            continue
                        chance = comb(dice, width) * ways / throws
                        for (spares, extra), count in _spares(die, face, lower, higher, self.keep):
                            pairs.append((Sets(width, face, spares, extra), chance * count))
        return gather(pairs)

    def describe(self, score: Sets) -> str:
        if not score.width:
            return "no Set"
        best = f"{score.width}×{score.face}"
        if not score.spares:
            return best
        if 0 in score.spares:
            return f"{best} and {counted(len(score.spares), 'spare Set')}"
        return f"{best}, spare {listed([f'{face}s' for face in score.spares])}"

    def read_score(self, text: str) -> Sets | None:
        written = re.sub(r" ?[x×*] ?", "x", text).replace(",", " ").split()
        sets: list[tuple[int, int]] = []
        for each in [] if text in ("none", "no set", "-") else written or [""]:
            match = re.fullmatch(r"([0-9]{1,3})x([0-9]{1,2})", each)
            if match is None:
                return None
            sets.append((int(match[2]), int(match[1])))
        problem = self._impossible(sets)
        if problem is not None:
            raise InvalidAnswerError(f"Cannot use {text!r}: {problem}.")
        return self._best(dict(sets))

    def _impossible(self, sets: list[tuple[int, int]]) -> str | None:
        """Why these dice cannot show these Faces at these widths."""
        faces = [face for face, _ in sets]
        for face, width in sets:
            if not 1 <= face <= self.die:
                return f"a d{self.die} cannot show {face}"
            if width < 2:
                return "a Set takes two dice or more, and its width comes first"
            if faces.count(face) > 1:
                return f"all the dice that show {face} are one Set"
        used = sum([width for _, width in sets])
        if used > self.dice:
            return f"that takes {used} dice, and the pool has {self.dice}"
        if self.dice - used > self.die - len(sets):
            return f"the {self.dice - used} dice in no Set cannot all differ, so a Set is missing"
        return None

    def allows(self, score: Sets) -> bool:
        return True

    def score_hint(self) -> str:
        return "every Set that they can hold as width x Face (3x4 2x8), or none"

    def marks(self, faces: Faces) -> list[str]:
        return [GOOD if faces.count(face) > 1 else PLAIN for face in faces]


@cache
def pool(dice: int, die: int, face_first: bool, keep: Keep) -> Pool:
    return Pool(dice, die, face_first, keep)


@cache
def _ways(dice: int, singles: int, some: int, widest: int, more: int, widest_more: int) -> int:
    """Throws in which `singles` faces show at most once, and `some` and `more` faces form Sets."""
    if dice < 2 * (some + more):
        return 0
    if not some:
        if more:
            return _ways(dice, singles, more, widest_more, 0, 0)
        ways = 1
        for used in range(dice):
            ways *= max(0, singles - used)
        return ways
    return sum(
        [
            comb(dice, width) * _ways(dice - width, singles, some - 1, widest, more, widest_more)
            for width in range(2, min(widest, dice) + 1)
        ]
    )


@cache
def _spares(
    die: int, face: int, lower: int, higher: int, keep: Keep
) -> list[tuple[tuple[Faces, int], int]]:
    """Each way to have so many spare Sets below and above `face`, with how often it comes up."""
    choices = [
        keep(below + above)
        for below in combinations(range(1, face), lower)
        for above in combinations(range(face + 1, die + 1), higher)
    ]
    return list(Counter(choices).items())
