"""Changing part of a game's reaction in Python, and keeping the rest."""

from functools import cache
from inspect import getmembers, isgetsetdescriptor
from typing import Any, Self

from counterplay.engine.reactions.reaction import AnyReaction, Reaction


class Amended(Reaction[Any, Any, Any]):
    """A copy of `original` in which a subclass's methods replace those of the same name.

    The rules call the copy wherever they would have called the original, and `super()` reaches the
    original's methods. The subclass is also applied to the reaction's variants, so it must not
    change this constructor.
    """

    amendment: "type[Amended]"
    """The subclass as it was written."""

    def __new__(cls, original: AnyReaction) -> Self:
        kind = _subclass_of_both(cls, type(original))  # type: ignore[arg-type]
        unamended: Any = next(each for each in kind.__mro__ if not issubclass(each, Amended))
        copy: Self = unamended.__new__(kind)
        return copy

    def __init__(self, original: AnyReaction) -> None:
        for name in _attributes_of(original):
            setattr(self, name, getattr(original, name))
        self.original = original

    def in_place_of(self, other: AnyReaction) -> AnyReaction | None:
        if isinstance(self.original, Amended):
            other = self.original.in_place_of(other) or other
        return self if other is self.original else self.amendment(other)

    def variants(self, who: Any) -> list[AnyReaction]:
        return [self.amendment(each) for each in self.original.variants(who)]

    def is_new(self) -> bool:
        return False


@cache
def _subclass_of_both(amendment: type[Amended], kind: type[AnyReaction]) -> type[Any]:
    # The extra slot makes Python build the object as a `kind`, which a compiled class needs.
    widened = type(kind.__name__, (kind,), {"__slots__": ("original",)})
    bases = (widened,) if issubclass(kind, amendment) else (amendment, widened)
    return type(amendment.__name__, bases, {"amendment": amendment, "__doc__": amendment.__doc__})


def _attributes_of(reaction: AnyReaction) -> list[str]:
    """A compiled class keeps its attributes in descriptors, and any other in `__dict__`."""
    compiled = [name for name, _ in getmembers(type(reaction), isgetsetdescriptor)]
    names = [*compiled, *getattr(reaction, "__dict__", ())]
    return [name for name in names if not name.startswith("__") and hasattr(reaction, name)]
