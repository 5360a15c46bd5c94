"""Dice as values: what to throw, how the faces score, and how likely each score is."""
