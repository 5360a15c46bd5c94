"""Balancing an encounter: simulation, sweeps and comparisons."""
