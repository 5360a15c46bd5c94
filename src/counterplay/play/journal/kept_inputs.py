"""The answers and rolls that followed a revised decision, kept to be used again where they fit."""

from collections import defaultdict

from counterplay.play.journal.inputs import By, Input

_KEPT_SOURCES = frozenset(
    {By.PERSON, By.ASIDE, By.FORWARDED, By.RULING, By.DICE, By.TACTIC, By.ORDER, By.KEEPING}
)


class KeptInputs:
    """The inputs that the last revision set aside, by the action that they belonged to.

    A fighter's actions in a round are paired off with its former ones, in order.
    """

    def __init__(self, displaced: tuple[Input, ...]) -> None:
        self._by_action: defaultdict[int, list[Input]] = defaultdict(list)
        self._declined = {(each.round, each.key) for each in displaced if each.by is By.PASSING}
        self._origins: dict[int, int] = {}
        for entry in sorted(displaced, key=lambda each: each.action):
            if entry.by in _KEPT_SOURCES:
                self._by_action[entry.action].append(entry)

    def inputs(self, origin: int) -> list[Input]:
        return self._by_action.get(origin, [])

    def bind(self, action: int, origin: int) -> None:
        """Note that `action` replays the former action `origin`."""
        self._origins[action] = origin

    def is_replaying(self, action: int) -> bool:
        return action in self._origins

    def was_declined(self, now: Input) -> bool:
        return (now.round, now.key) in self._declined

    def unused(self) -> list[Input]:
        used = set(self._origins.values())
        return [
            each
            for origin, inputs in self._by_action.items()
            if origin not in used
            for each in inputs
        ]

    def match(self, now: Input, aside: bool) -> int | None:
        """The former action that asked the same thing of the same turn, if it has not been used."""
        if not self._by_action or self.is_replaying(now.action):
            return None
        theirs = [
            each for each in self.unused() if (each.round, each.actor) == (now.round, now.actor)
        ]
        # An aside comes up before every action, so it matches only the next former action.
        found = (
            e.action
            for e in theirs
            if e.key == now.key and (not aside or e.action == theirs[0].action)
        )
        return next(found, None)
