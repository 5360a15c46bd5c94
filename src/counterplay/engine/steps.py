"""A rule is a chain of steps. Each may roll, ask and change state, and names the next."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, TypeVarTuple, Unpack

from mypy_extensions import mypyc_attr

G = TypeVar("G")
Ts = TypeVarTuple("Ts")


@mypyc_attr(allow_interpreted_subclasses=True)
class Value:
    """An immutable argument of a step. It compares by `fields`, so odds can merge equal steps.

    Compiled, a plain class is built several times faster than a frozen dataclass.
    """

    _hash: int = 0

    def fields(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(self.fields()) >> 4
        return self._hash

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Value)
            and type(self) is type(other)
            and self.fields() == other.fields()
        )


@mypyc_attr(free_list_len=1)
class Step(Value):
    """A rule with its arguments, and the steps that wait until it and its sequels are done."""

    def __init__(
        self,
        rule: Callable[..., "Step | None"],
        args: tuple[Any, ...],
        rest: "Step | None",
        keeps_state: bool,
    ) -> None:
        self.rule = rule
        self.args = args
        self.rest = rest
        self.keeps_state = keeps_state

    def fields(self) -> tuple[object, ...]:
        return (self.rule, self.args, self.rest)

    def run(self, fight: object) -> "Step | None":
        following: Step | None = call(self.rule, fight, self.args)
        return _join(following, self.rest)


def call(rule: Callable[..., Any], first: object, args: tuple[Any, ...]) -> Any:
    """`rule(first, *args)`. Compiled, a call with a star costs more than most rules do."""
    if len(args) == 1:
        return rule(first, args[0])
    if len(args) == 2:
        return rule(first, args[0], args[1])
    if len(args) == 3:
        return rule(first, args[0], args[1], args[2])
    if len(args) == 4:
        return rule(first, args[0], args[1], args[2], args[3])
    if len(args) == 5:
        return rule(first, args[0], args[1], args[2], args[3], args[4])
    return rule(first, *args)


def then(rule: Callable[[G, Unpack[Ts]], Step | None], *args: *Ts) -> Step:
    """The step that calls `rule(fight, *args)`. The arguments must be hashable."""
    return Step(rule, args, None, False)


def then_roll(rule: Callable[[G, Unpack[Ts]], Step | None], *args: *Ts) -> Step:
    """Like `then`, for a step whose dice decide only what comes next.

    It leaves the same state however they fall, or else calls `fight.note_change`. Exact odds
    then need not look at the state after each outcome, which is most of their work.
    """
    return Step(rule, args, None, True)


def in_order(steps: Iterable[Step | None]) -> Step | None:
    """Run each chain of steps to its end, one after another."""
    chain: Step | None = None
    for step in reversed(list(steps)):
        chain = _join(step, chain)
    return chain


def _join(first: Step | None, second: Step | None) -> Step | None:
    if first is None:
        return second
    if second is None:
        return first
    return Step(first.rule, first.args, _join(first.rest, second), first.keeps_state)
