"""What the triggers of all the game's interrupts have in common."""

from counterplay.kit import Fighter, Trigger
from counterplay.rulesets.sr5.fighter import Sr5Fighter


class Sr5Trigger(Trigger):
    """Options show `watched`'s odds of being hit. To react, one must be aware of `foe`."""

    def __init__(self, watched: Sr5Fighter | None = None, foe: Sr5Fighter | None = None) -> None:
        self.watched = watched
        self.foe = foe

    def watch(self) -> Fighter | None:
        return self.watched
