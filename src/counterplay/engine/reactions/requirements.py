"""The conditions on a reaction, each with a name and a line for the reference."""

from collections.abc import Callable
from typing import Generic, TypeVar

G = TypeVar("G", contravariant=True)
F = TypeVar("F", contravariant=True)
T = TypeVar("T", contravariant=True)


class Requirement(Generic[G, F, T]):
    """`refusal(fight, who, trigger)` gives the reason why it is not met, or None if it is."""

    def __init__(self, text: str, refusal: Callable[[G, F, T], str | None]) -> None:
        self.text = text
        self.refusal = refusal


def requirement(text: str) -> Callable[[Callable[[G, F, T], str | None]], Requirement[G, F, T]]:
    """A decorator. `text` follows "Needs" in the reference: `a readied melee weapon`."""
    return lambda refusal: Requirement(text, refusal)
