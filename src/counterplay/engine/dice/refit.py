"""Keeping dice that were already thrown when their pool turns out to be another size."""

from typing import TypeVar

from counterplay.engine.dice.roll import Faces, Roll
from counterplay.words import listed

S = TypeVar("S")


def die_kinds(roll: Roll[S]) -> tuple[str, ...]:
    """A name for each die, equal for dice that can stand in for one another."""
    labels = roll.groups() or ["" for _ in roll.sides]
    boom = "!" if roll.explodes else ""
    return tuple(
        [f"d{sides}{boom} {label}".strip() for sides, label in zip(roll.sides, labels, strict=True)]
    )


def refit(roll: Roll[S], thrown: tuple[str, ...], faces: Faces) -> list[int]:
    """The faces that can be kept, in the roll's order, with 0 for each die that is new."""
    if roll.explodes:
        return [0 for _ in roll.sides]
    spare = list(zip(thrown, faces, strict=False))
    fitted: list[int] = []
    for kind in die_kinds(roll):
        place = next((n for n, (had, _) in enumerate(spare) if had == kind), None)
        fitted.append(0 if place is None else spare.pop(place)[1])
    return fitted


class ExtraDice(Roll[Faces]):
    """The dice that a larger pool adds. Their score is just their faces."""

    def score(self, faces: Faces) -> Faces:
        return faces

    def describe(self, score: Faces) -> str:
        return listed([str(face) for face in score])
