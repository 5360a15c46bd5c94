"""Pools in which matching dice form Sets."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import accumulate, combinations
from math import comb
from typing import Final, NamedTuple

from counterplay.kit import (
    GOOD,
    PLAIN,
    Distribution,
    Faces,
    InvalidAnswerError,
    Roll,
    TooManyDiceError,
    counted,
    gather,
    listed,
)

MOST_DICE_FOR_ODDS: Final = 40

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


class _Ladder:
    """Scores that differ only in the rank of their best Set, to be summed above or below a rank.

    A score is given as its rank, its place in the pool's odds and its chance.
    """

    def __init__(self, scores: list[tuple[int, int, float]]) -> None:
        scores = sorted(scores)
        self._ranks = [each[0] for each in scores]
        self._scores = [(each[1], each[2]) for each in scores]
        self._up_to = list(accumulate(self._scores, _merge))
        self._from = list(accumulate(self._scores[::-1], _merge))[::-1]

    def split(self, at: int) -> list[tuple[int, float]]:
        """For the scores below, at and above a rank, the first place and the total chance."""
        low, high = bisect_left(self._ranks, at), bisect_right(self._ranks, at)
        below = [self._up_to[low - 1]] if low else []
        return below + self._scores[low:high] + self._from[high : high + 1]


def _merge(some: tuple[int, float], others: tuple[int, float]) -> tuple[int, float]:
    return min(some[0], others[0]), some[1] + others[1]


class Pool(Roll[Sets]):
    def __init__(self, dice: int, die: int, face_first: bool, keep: Keep) -> None:
        super().__init__((die,) * dice)
        self.dice = dice
        self.die = die
        self.face_first = face_first
        self.keep = keep
        self._ladders: dict[bool, list[_Ladder]] = {}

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
        if dice > MOST_DICE_FOR_ODDS:
            raise TooManyDiceError(
                f"A pool of {dice} dice is too large for odds and simulation, which take up to "
                f"{MOST_DICE_FOR_ODDS}. Make it smaller, or set the option pool_cap."
            )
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

    def odds_against(self, other: int, by_face: bool) -> Distribution[Sets]:
        """One score for all with the same spares that beat, tie or lose to the rank `other`.

        With `by_face`, they must also have the same best Face.
        """
        odds = self.odds()
        if by_face not in self._ladders:
            alike: dict[object, list[tuple[int, int, float]]] = {}
            for place, (sets, chance) in enumerate(odds.items()):
                key = (sets.spares, sets.extra_damage, sets.face if by_face else 0)
                ranked = rank(sets.width, sets.face, self.face_first)
                alike.setdefault(key, []).append((ranked, place, chance))
            self._ladders[by_face] = [_Ladder(scores) for scores in alike.values()]
        merged = sorted([part for ladder in self._ladders[by_face] for part in ladder.split(other)])
        return Distribution({odds.outcomes[place]: chance for place, chance in merged})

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
