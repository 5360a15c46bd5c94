"""How a check fails or is skipped, and the words for what it found."""

from collections.abc import Callable
from typing import Any
from unittest import SkipTest

from counterplay.engine.fight import Fight
from counterplay.engine.state import Snapshot, Stateful
from counterplay.engine.steps import Step
from counterplay.words import listed

Check = Callable[[str], None]
"""A function that checks the installed ruleset with this id."""


class ConformanceError(AssertionError):
    """The game breaks a promise that the engine relies on. The message says which, and where."""


class NotApplicable(SkipTest):
    """The game or its example has nothing to try a check on. Test runners report a skip."""


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ConformanceError(problem)


def step_name(step: Step) -> str:
    return f"`{getattr(step.rule, '__name__', step.rule)}`"


def stateful_parts(fight: Fight[Any]) -> list[Stateful]:
    return [fight, *fight.fighters]


def differences(fight: Fight[Any], one: Snapshot, other: Snapshot) -> str:
    """How two snapshots differ, in words such as `Ann's health (9 or 4)`."""
    found = [
        f"{getattr(part, 'name', 'the fight')}'s {name} ({first!r} or {second!r})"
        for part, some, others in zip(stateful_parts(fight), one, other, strict=False)
        for name, first, second in zip(part.STATE, some, others, strict=True)
        if first != second
    ]
    return listed(found[:4])
