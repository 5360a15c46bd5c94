"""The facts of a fight at the table: the state before each action, and every input since."""

from counterplay.play.journal.inputs import By, Control, Input, early_key
from counterplay.play.journal.journal import Bookmark, Checkpoint, Journal, Undone

__all__ = ["Bookmark", "By", "Checkpoint", "Control", "Input", "Journal", "Undone", "early_key"]
