"""How a fight is shared with its players. It is saved beside the journal, out of undo's reach."""

from dataclasses import dataclass, field
from typing import Literal

Disclosure = Literal["everything", "rough", "nothing"]


@dataclass(frozen=True)
class Arrangements:
    foes: Disclosure = "rough"
    hidden: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()
    """Shown to the players, though the rules have them hidden."""
    seated: tuple[str, ...] = ()
    timeout: float | None = None
    hindsight: bool = False
    """Whether players may go back to a chance for luck without asking the GM."""
    requests: tuple[str, ...] = ()
    """The ids of the chances that they have asked to go back to."""
    answers: dict[str, int] = field(default_factory=dict)
    """How many were ever given for each fighter, undone or not, so that no id comes twice."""
