"""Saved fights."""
