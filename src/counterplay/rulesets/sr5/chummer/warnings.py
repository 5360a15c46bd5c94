"""Warnings, gathered under a few headings so that a long character gives a short list."""


class Notes:
    def __init__(self) -> None:
        self._items: dict[str, dict[str, None]] = {}
        self.loaded: set[str] = set()
        """Ammunition that is in some weapon, and so needs no warning."""

    def add(self, heading: str, item: str = "") -> None:
        self._items.setdefault(heading, {})[item] = None

    def leave_out(self, what: str, name: str, reason: object) -> None:
        self.add(f"{what} left out ({reason})", name)

    def warnings(self) -> tuple[str, ...]:
        return tuple(
            f"{heading}: {'; '.join(items)}." if any(items) else f"{heading}."
            for heading, items in self._items.items()
        )
