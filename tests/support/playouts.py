"""The conformance suite's means of playing, for other tests."""

from counterplay.conformance import variations
from counterplay.conformance.random_player import playout, view
from counterplay.conformance.variations import without_map
from counterplay.engine.drivers.sampling import Sampling

__all__ = ["playout", "sampler", "view", "without_map"]


def sampler(encounter, tactic, seed, driver=Sampling):
    return variations.sampler(encounter, tactic, seed, driver)
