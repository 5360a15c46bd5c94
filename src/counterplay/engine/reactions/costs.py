"""What a reaction costs, and what a table's house rules change about it."""

from collections.abc import Mapping


class Cost:
    """A reaction's price: points of whatever the game pays reactions in, and luck."""

    def __init__(self, points: int = 0, luck: int = 0) -> None:
        self.points = points
        self.luck = luck


class HouseRule:
    """Changes to one reaction. `numbers` may hold `cost`, `luck` and those that it declares."""

    def __init__(self, numbers: Mapping[str, int], open_to: frozenset[str] | None = None) -> None:
        self.numbers = numbers
        self.open_to = open_to
        """The names of those who may take it, or None for everyone."""

    def cost(self, usual: Cost) -> Cost:
        return Cost(self.numbers.get("cost", usual.points), self.numbers.get("luck", usual.luck))

    def refusal(self, name: str) -> str | None:
        if self.open_to is None or name in self.open_to:
            return None
        return "a house rule keeps it for others" if self.open_to else "a house rule forbids it"
