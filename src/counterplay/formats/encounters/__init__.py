"""Encounter files, and the parties and rules that they link to."""
