"""Balancing an encounter: simulation, sweeps and comparisons."""

from counterplay.analysis.simulation.comparisons import Appraisal, Comparison, appraise, compare
from counterplay.analysis.simulation.intervals import Estimate
from counterplay.analysis.simulation.replaying import replay
from counterplay.analysis.simulation.running import Progress, Settings
from counterplay.analysis.simulation.simulation import Simulation, simulate
from counterplay.analysis.simulation.sweeps import (
    Finding,
    OddsSweep,
    Sweep,
    find_value,
    sweep,
    sweep_odds,
)
from counterplay.analysis.simulation.variants import vary

__all__ = [
    "Appraisal",
    "Comparison",
    "Estimate",
    "Finding",
    "OddsSweep",
    "Progress",
    "Settings",
    "Simulation",
    "Sweep",
    "appraise",
    "compare",
    "find_value",
    "replay",
    "simulate",
    "sweep",
    "sweep_odds",
    "vary",
]
