"""Saga Machine: d10 tests against totals rolled for the round, and reactions paid in AP.

The text's reactions are in `reactions/`. `attack` offers the defensive ones, and `movement` the
offensive ones. Numbers that no one reaction owns are in `tables`.
"""
