"""The wording of the game's log."""

from typing import Final

from counterplay.kit import EVERYONE, OWN_SIDE, EventType, Fighter, Phrase, Point, Tally

# Rounds
GOES: Final[EventType[Fighter, str, int]] = EventType(
    "action", "{who} goes {id}, with {ap} AP.", OWN_SIDE, data={"id": str}
)
NO_AP: Final[EventType[Fighter]] = EventType("note", "{who} has no AP left.", OWN_SIDE)

# Reactions
USES_TOTAL: Final[EventType[Fighter, bool, int]] = EventType(
    "note", "{who} {new:uses the new total|keeps the usual total} of {total}.", OWN_SIDE
)
ENGAGES: Final[EventType[Fighter, Fighter, Point | None, Point]] = EventType(
    "move", "{who} engages {mover}[ from {spot:point}].", EVERYONE, data={"to": list[float]}
)

# Attacks
SUCCESS: Final[Phrase[int, int, bool]] = Phrase(
    "{total} against {target}{critical:, a critical success|}"
)
FAILURE: Final[Phrase[int, int, bool]] = Phrase(
    "{total} against {target}{critical:, a critical failure|}"
)
WOUNDS: Final[Phrase[Tally, int, int]] = Phrase(
    "{damage:itemized no force}; wounds {wounds} of {health}"
)
INSTEAD: Final[Phrase[str]] = Phrase("{condition} instead")

# Dying
GRAVE_WOUND: Final[EventType[Fighter]] = EventType(
    "mishap", "The wound is grave: the GM says what it does to {who}.", OWN_SIDE
)
DYING_TEST: Final[EventType[int, int, Fighter]] = EventType(
    "note", "{total} against {target}.", OWN_SIDE, unsaid=("who",)
)
AT_DYING: Final[Phrase[Fighter, int]] = Phrase("{who} is at Dying {dying}.")

# Conditions
GRAPPLED: Final[EventType[Fighter, Fighter]] = EventType(
    "condition", "{who} is grappled by {grappler}: hindered, and cannot move.", EVERYONE
)
PRONE: Final[EventType[Fighter]] = EventType(
    "condition", "{who} is prone until standing up.", EVERYONE
)
BRIEFLY: Final[EventType[Fighter, str]] = EventType(
    "condition", "{who} is {condition} until next ending a turn.", EVERYONE
)
RECOVERS: Final[EventType[Fighter, str]] = EventType(
    "condition", "{who} is no longer {condition}.", EVERYONE
)
LETS_GO: Final[EventType[Fighter, Fighter]] = EventType(
    "condition", "{grappler} lets go of {who}.", EVERYONE
)
STRUGGLES: Final[EventType[Fighter, bool, int, int, str]] = EventType(
    "action",
    "{who} {held:is still held|breaks free}: {total} against {target}.",
    onlookers="{who} {held:is still held|breaks free}.",
    data={"id": str},
)
