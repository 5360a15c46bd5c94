"""A fight's whole state as one integer, so that millions fit in memory and compare at once.

Each attribute is a field of bits that number its values. A field starts with none, and gains one
whenever it runs out of numbers, so the many attributes that never change take no room.
"""

from typing import Any


class Field:
    """One attribute of the fight or of a fighter. `flag` stands for it in a set of fields."""

    def __init__(self, number: int, first: Any) -> None:
        self.flag = 1 << number
        self.bits = 0
        self.codes: dict[Any, int] = {first: 0}
        self.values: dict[int, Any] = {0: first}


class Mask:
    """A set of fields and their bits, which grow with them."""

    __slots__ = ("bits", "flags")

    def __init__(self, flags: int, bits: int) -> None:
        self.flags = flags
        self.bits = bits


class Packing:
    """The state in which every field has its first value is 0."""

    def __init__(self) -> None:
        self._fields: list[Field] = []
        self._masks: dict[int, Mask] = {}
        self._width = 0

    def field(self, first: Any) -> Field:
        self._fields.append(Field(len(self._fields), first))
        return self._fields[-1]

    def mask(self, flags: int) -> Mask:
        mask = self._masks.get(flags)
        if mask is None:
            bits = sum(field.bits for field in self._fields if field.flag & flags)
            mask = self._masks[flags] = Mask(flags, bits)
        return mask

    def code(self, field: Field, value: Any) -> int:
        code = field.codes.get(value)
        if code is None:
            latest = next(reversed(field.values))
            if latest == field.bits:
                self._widen(field)
            # Count up by one within bits that are not next to each other.
            code = (latest - field.bits) & field.bits
            field.codes[value], field.values[code] = code, value
        return code

    def _widen(self, field: Field) -> None:
        """The new bit is 0 in all that is already as_json, which therefore keeps its meaning."""
        bit = 1 << self._width
        self._width += 1
        field.bits |= bit
        for mask in self._masks.values():
            if mask.flags & field.flag:
                mask.bits |= bit
