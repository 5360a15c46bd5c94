"""The ways in which a check can fail or be skipped."""

from collections.abc import Callable
from unittest import SkipTest

from counterplay.engine.steps import Step

Check = Callable[[str], None]
"""It is given the id of an installed ruleset."""


class ConformanceError(AssertionError):
    """The game breaks a promise that the engine relies on. The message says which, and where."""


class NotApplicable(SkipTest):
    """The game or its example has nothing to try a check on. Test runners report a skip."""


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ConformanceError(problem)


def step_name(step: Step) -> str:
    return f"`{getattr(step.rule, '__name__', step.rule)}`"
