"""One suite that every game passes. It knows a game only by its id and its example.

Each check is a function of the id, and needs no test runner. With pytest:

    @pytest.mark.parametrize("check", CHECKS)
    def test_conformance(check):
        check("shieldwall")
"""

from inspect import isfunction

from counterplay.conformance import drivers, rules, state, table, tactics
from counterplay.conformance.results import Check, ConformanceError, NotApplicable

CHECKS: tuple[Check, ...] = tuple(
    function
    for module in (state, rules, drivers, table, tactics)
    for name, function in vars(module).items()
    if isfunction(function) and function.__module__ == module.__name__ and name[0] != "_"
)
"""Every public function of those modules. The most basic come first: fix the first that fails."""

__all__ = ["CHECKS", "ConformanceError", "NotApplicable"]
