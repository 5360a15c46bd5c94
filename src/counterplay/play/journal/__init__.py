"""The facts of a fight at the table: the state before each action, and every input since."""

from counterplay.play.journal.inputs import By, Input, Seat, early_key
from counterplay.play.journal.journal import Bookmark, Checkpoint, Journal, Undone

__all__ = ["Bookmark", "By", "Checkpoint", "Input", "Journal", "Seat", "Undone", "early_key"]
