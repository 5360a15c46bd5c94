"""Reactions, their costs and requirements, and the windows in which they are offered."""
