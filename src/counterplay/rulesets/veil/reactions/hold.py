"""Hold: pay for an action now, and take it when something happens. The engine does the waiting."""

from typing import Final

from counterplay.kit import ASSUMED, BOOK, WAITED, Cost, Note, Respond

HOLD: Final = Respond(
    "hold",
    "Hold",
    window=WAITED,
    cost=Cost(),
    price="paid in advance",
    source=BOOK,
    trigger="What the fighter named on its turn happens before its next turn",
    effect="Take the action that was named and paid for then.",
    notes=(
        Note(
            ASSUMED,
            "A held move costs 1 AP, and a held attack counts among the round's attacks. "
            "The next turn, at which it lapses, comes in the same round if the fighter "
            "has AP left.",
        ),
    ),
)
