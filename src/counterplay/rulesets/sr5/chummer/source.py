"""One character as Chummer wrote it, and the warnings about what is not imported."""

from counterplay.rulesets.sr5.chummer.improvements import Improvements
from counterplay.rulesets.sr5.chummer.node import MAX_ITEMS, Node, UnreadableError


class Source(Node):
    """The character's element, with the parts that several readers need."""

    def __init__(self, node: Node) -> None:
        super().__init__(node.data)
        if self.text("gameedition") not in ("", "SR5"):
            raise UnreadableError(f"is a character for {self.text('gameedition')}, not for SR5")
        self.is_save = not self.text("initvalue")
        """False for an export."""
        self.improvements = Improvements(self)
        self.gear = self.nested("gears/gear", "children/gear")
        self.worn = [piece for piece in self.all("armors/armor") if piece.equipped]
        for piece in self.worn:
            self.gear += piece.nested("gears/gear", "children/gear", MAX_ITEMS)
        self.worn_mods = [mod for piece in self.worn for mod in mods_of(piece)]
        self.implants = self.nested("cyberwares/cyberware", "children/cyberware")
        self.loaded: set[str] = set()
        """Ammunition that is in some weapon, and so needs no warning."""
        self._warnings: dict[str, dict[str, None]] = {}

    def warn(self, heading: str, item: str = "") -> None:
        self._warnings.setdefault(heading, {})[item] = None

    def leave_out(self, what: str, name: str, reason: object) -> None:
        self.warn(f"{what} left out ({reason})", name)

    def warnings(self) -> tuple[str, ...]:
        """One for each heading, so that a long character gives a short list."""
        return tuple(
            f"{heading}: {'; '.join(items)}." if any(items) else f"{heading}."
            for heading, items in self._warnings.items()
        )


def mods_of(armor: Node) -> list[Node]:
    return [mod for mod in armor.all("armormods/armormod") if mod.equipped]
