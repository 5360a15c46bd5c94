"""The wording of the game's log."""

from typing import Final

from counterplay.kit import EVERYONE, OWN_SIDE, EventType, Fighter, Phrase, Point, Tally, Words

NO_AP: Final[EventType[Fighter]] = EventType("note", "{who} has no AP left.", OWN_SIDE)
REPAIRS: Final[EventType[Fighter, str, str]] = EventType(
    "action", "{who} repairs {item}.", EVERYONE, data={"id": str}
)

# Attacks
HIT = "the attack has the better Set"
DEFENDED = "the Defense has the better Set"
TIED = "the Sets are equal"
NO_SET = "the attack has no Set"
DAMAGE: Final[Phrase[Tally, int, int]] = Phrase("{damage:itemized}; Health {before} → {after}")

# Critical Effects
DICE: Final[Phrase[int, bool]] = Phrase("{dice:signed} {one:die|dice}")
DISARMED: Final[EventType[Fighter, str, Point | None]] = EventType(
    "condition", "{who} is disarmed: {weapon} falls[ at {spot:point}].", EVERYONE
)
KNOCKED_OVER: Final[EventType[Fighter, Words]] = EventType(
    "condition",
    "{who} is knocked prone: {penalty} until standing up.",
    OWN_SIDE,
    onlookers="{who} is knocked prone.",
)
MAIMED: Final[EventType[Fighter, int, Words]] = EventType(
    "condition",
    "{who} now has {maims:counted maim}[, {penalty} for each].",
    OWN_SIDE,
    onlookers="{who} is maimed.",
)
BROKEN: Final[EventType[Fighter, str]] = EventType(
    "condition", "{who}'s {item} is Broken until repaired.", EVERYONE
)
GAINS: Final[EventType[Fighter, str]] = EventType("condition", "{who} gains: {effect}.", OWN_SIDE)
SUFFERS: Final[EventType[Fighter, str]] = EventType(
    "condition", "{who} suffers: {effect}.", EVERYONE
)
REFUSED: Final[EventType[str, Fighter]] = EventType(
    "note", "The Judge refuses “{request}”, and {who} keeps the Set.", OWN_SIDE
)

# Defy Death
DEFIES: Final[EventType[Fighter, Words, Words]] = EventType(
    "condition", "{who} {gain}, at a price: {price}.", OWN_SIDE
)
LIVES = "lives"
AVERTS = "averts the Critical Effect"
ESCAPES: Final[Phrase[str]] = Phrase("escapes “{danger}”")
MAIMS: Final[Phrase[int]] = Phrase("{maims:counted maim}")


def in_dice(dice: int) -> Words:
    return DICE.of(dice, abs(dice) == 1)
