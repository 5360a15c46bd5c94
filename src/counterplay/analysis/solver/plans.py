"""Perfect play, boiled down to a few rules that a person can follow."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from counterplay.analysis.solver.cases import Case
from counterplay.analysis.solver.solution import Plan
from counterplay.analysis.solver.values import Numbers
from counterplay.words import listed

MIN_GAIN = 0.001
"""A rule, or a condition in one, must add this much to the chance to win."""
MOST_RULES = 4
MOST_CONDITIONS = 2

_Flags = NDArray[np.bool_]


class _Rule(NamedTuple):
    gain: float
    reply: str
    conditions: tuple[str, ...]
    covers: _Flags

    def __str__(self) -> str:
        return f"{self.reply} if {listed(self.conditions)}" if self.conditions else self.reply


def plans(cases: Iterable[Case]) -> tuple[Plan, ...]:
    """For each fighter, the occasions that matter most come first."""
    groups: dict[tuple[str, str], list[Case]] = {}
    for case in cases:
        groups.setdefault((case.fighter, case.occasion), []).append(case)
    found = [_plan(group) for group in groups.values()]
    return tuple(sorted(found, key=lambda plan: (plan.fighter, -plan.at_stake)))


def _plan(cases: list[Case]) -> Plan:
    """Each new rule is an exception to those found before it."""
    declining = cases[0].declining
    losses = _columns([case.losses for case in cases])
    facts = _columns([case.facts for case in cases])
    lost, rules = losses[declining], list[_Rule]()
    while len(rules) < MOST_RULES:
        candidates = [
            _rule(reply, lost - loss, facts, np.array([reply not in each.costly for each in cases]))
            for reply, loss in losses.items()
        ]
        rule = max(candidates, key=lambda each: each.gain - MIN_GAIN * len(each.conditions))
        if rule.gain < MIN_GAIN:
            break
        rules.insert(0, rule)
        lost = np.where(rule.covers, losses[rule.reply], lost)
    lines = [str(rule) for rule in rules]
    if not rules or rules[-1].conditions:
        lines.append(f"Otherwise: {declining}" if rules else declining)
    at_stake, shortfall = float(losses[declining].sum()), float(lost.sum())
    return Plan(cases[0].fighter, cases[0].occasion, tuple(lines), at_stake, shortfall)


def _columns(rows: list[dict[str, float]]) -> dict[str, Numbers]:
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: np.array([row.get(name, np.nan) for row in rows], float) for name in names}


def _rule(reply: str, gains: Numbers, facts: dict[str, Numbers], cheap: _Flags) -> _Rule:
    """Where to take this reply, given what it would gain in each case where it is possible."""
    possible = ~np.isnan(gains)
    rule = _Rule(gains[possible].sum(), reply, (), possible)
    while len(rule.conditions) < MOST_CONDITIONS:
        tests = [("it costs no attack", cheap), *_thresholds(gains, facts, rule.covers)]
        text, holds = max(tests, key=lambda test: round(gains[rule.covers & test[1]].sum(), 9))
        covers = rule.covers & holds
        if gains[covers].sum() < rule.gain + MIN_GAIN:
            break
        rule = _Rule(gains[covers].sum(), reply, (*rule.conditions, text), covers)
    return rule


def _thresholds(
    gains: Numbers, facts: dict[str, Numbers], among: _Flags
) -> Iterator[tuple[str, _Flags]]:
    """For each fact, the best upper and the best lower bound."""
    for name, values in facts.items():
        known = among & ~np.isnan(values)
        levels, places = np.unique(values[known], return_inverse=True)
        if len(levels) > 1:
            sums = np.bincount(places, gains[known])
            most = levels[np.cumsum(sums).argmax()]
            least = levels[::-1][np.cumsum(sums[::-1]).argmax()]
            yield f"{name} is {most:g} or less", values <= most
            yield f"{name} is {least:g} or more", values >= least
