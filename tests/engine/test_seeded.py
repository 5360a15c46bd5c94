"""What a seed gives must be the same on every machine, compiled or not."""

from collections import Counter

import counterplay
from counterplay.engine.dice.seeded import key_of, uniform
from support import sets
from support.script import encounter


def test_the_numbers_are_those_of_splitmix64():
    first = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [uniform(0, place) for place in range(3)] == [(n >> 11) / 2**53 for n in first]


def test_any_whole_numbers_make_a_key():
    assert key_of([-1, 10**30, 7]) == 3010323855357964
    assert len({key_of([a, b]) for a in range(-20, 20) for b in range(40)}) == 1600


def test_neighboring_fights_have_unrelated_dice():
    sixths = [int(6 * uniform(key_of([1, fight]), 1)) for fight in range(7200)]
    pairs = Counter(zip(sixths[::2], sixths[1::2], strict=True))
    assert len(pairs) == 36
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 66.6  # chi-squared, 0.1%


def test_a_seed_gives_these_fights_and_these_playouts():
    fighters = [each(sets.SWORD, tactic="passive") for each in (sets.ann, sets.bob)]
    duel = encounter("sets", *fighters)
    result = counterplay.simulate(duel, fights=50, seed=7, workers=1)
    assert (result.wins["heroes"], result.attacks) == (24, 300)
    table = counterplay.Table(counterplay.vary(duel, {"Ann.player": True}), seed=1)
    advice = counterplay.advise(table, playouts=32)
    assert advice["attack:sword"].win.value == 22 / 32
