"""Random numbers that a seed fixes on every machine, whatever Python and libraries it has.

They are those of SplitMix64 (Steele, Lea and Flood, 2014), whose n-th number needs none of the
earlier ones. The standard library's generator takes too long to seed for each roll of a playout.
"""

from typing import Final

from mypy_extensions import i64

# The algorithm's constants as signed integers. Compiled, the arithmetic wraps around at 64 bits.
# Uncompiled it does not, so each shift masks off whatever lies above those.
_STEP: Final = -0x61C8864680B583EB
_FIRST_FACTOR: Final = -0x40A7B892E31B1A47
_SECOND_FACTOR: Final = -0x6B2FB644ECCEEE15
_PRIME: Final = 0x1FFFFFFFFFFFFFFF


def key_of(numbers: list[int]) -> int:
    """One key that depends on all these whole numbers, of any size, and on their order."""
    key: i64 = 0
    for number in numbers:
        key = _bits(key, number % _PRIME)
    return key


def uniform(key: i64, place: i64) -> float:
    """The number in [0, 1) at this place of the key's sequence."""
    return float(_bits(key, place)) / 9007199254740992.0


def _bits(key: i64, place: i64) -> i64:
    """The top 53 bits, which are as many as a float holds."""
    z = key + (place + 1) * _STEP
    z = (z ^ ((z >> 30) & 0x3FFFFFFFF)) * _FIRST_FACTOR
    z = (z ^ ((z >> 27) & 0x1FFFFFFFFF)) * _SECOND_FACTOR
    return ((z ^ ((z >> 31) & 0x1FFFFFFFF)) >> 11) & 0x1FFFFFFFFFFFFF
