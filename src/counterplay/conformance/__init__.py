"""One suite that every game passes. It knows a game only by its id and its example.

Each check is a function of the id, and needs no test runner. With pytest:

    @pytest.mark.parametrize("check", CHECKS)
    def test_conformance(check):
        check("shieldwall")
"""

from counterplay.conformance import drivers, rules, state, table, tactics
from counterplay.conformance.results import Check, ConformanceError, NotApplicable

CHECKS: tuple[Check, ...] = (
    *state.CHECKS,
    *rules.CHECKS,
    *drivers.CHECKS,
    *table.CHECKS,
    *tactics.CHECKS,
)
"""The most basic come first, so the first that fails is the one to fix."""

__all__ = ["CHECKS", "ConformanceError", "NotApplicable"]
