"""A d10, with one more for each boon or bane."""

from functools import cache
from math import comb
from typing import Final, NamedTuple

from counterplay.kit import BAD, GOOD, PLAIN, Distribution, Faces, Roll, gather, read_number

DIE: Final = 10


class Kept(NamedTuple):
    """`fumble` is two 1s with banes, which is a critical failure whatever the total."""

    value: int
    fumble: bool


class D10s(Roll[Kept]):
    """`boons` is what is left after they cancel with banes, and negative for banes."""

    def __init__(self, boons: int) -> None:
        super().__init__((DIE,) * (1 + abs(boons)))
        self.boons = boons

    def _with(self, kept: Kept | None, face: int, dice: int) -> Kept:
        """The score after adding `dice` that show `face` to lower dice that scored `kept`."""
        if self.boons < 0:
            return kept or Kept(face, face == 1 and dice > 1)
        return Kept(max(0 if kept is None else kept.value, face * min(dice, 2)), False)

    def score(self, faces: Faces) -> Kept:
        kept: Kept | None = None
        for face in sorted(set(faces)):
            kept = self._with(kept, face, faces.count(face))
        assert kept is not None
        return kept

    def weigh(self) -> Distribution[Kept]:
        count = len(self.sides)
        ways: dict[tuple[int, Kept | None], int] = {(count, None): 1}
        for face in range(1, DIE + 1):
            for (left, kept), number in list(ways.items()):
                for dice in range(1, left + 1):
                    key = (left - dice, self._with(kept, face, dice))
                    ways[key] = ways.get(key, 0) + number * comb(left, dice)
        return gather(
            [(kept, n / DIE**count) for (left, kept), n in ways.items() if kept and not left]
        )

    def describe(self, score: Kept) -> str:
        return f"keeps {score.value}" + (", with two 1s" if score.fumble else "")

    def result(self, score: Kept, tally: int) -> str:
        total = f"total {score.value + tally}"
        return f"{self.describe(score)}, {total}" if self.boons else total

    def read_score(self, text: str) -> Kept | None:
        value = read_number(text.rstrip("!g "))
        return None if value is None else Kept(value, text[-1] in "!g")

    def score_hint(self) -> str:
        if self.boons < 0:
            return "the value kept (1! for two 1s)"
        return "the value kept" if self.boons else ""

    def marks(self, faces: Faces) -> list[str]:
        kept = self.score(faces)
        marks = [PLAIN for _ in faces]
        if kept.value in faces and not kept.fumble:
            marks[faces.index(kept.value)] = GOOD
            return marks
        pair = [n for n, face in enumerate(faces) if face == (kept.value + 1) // 2][:2]
        for place in pair:
            marks[place] = BAD if kept.fumble else GOOD
        return marks


@cache
def d10s(boons: int) -> D10s:
    return D10s(boons)
