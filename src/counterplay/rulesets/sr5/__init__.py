"""Shadowrun, 5th edition.

Each row of the table of interrupts has a file in `reactions/`, and `attack_sequence` is the attack
that calls them. The other rules are in modules named for their topics.
"""
