"""The wording of all that the rules report, and who may see it."""

from typing import Final

from counterplay.kit import EVERYONE, OWN_SIDE, EventType, Fighter, Phrase, Point, Tally

SURPRISED: Final[EventType[Fighter, int]] = EventType(
    "condition", "{who} is surprised, and has {ap} AP less.", OWN_SIDE
)
IDLED: Final[EventType[Fighter, int]] = EventType(
    "note", "An idle turn costs {who} {ap} AP.", OWN_SIDE
)
COMPLICATION: Final[EventType[Fighter, int | None]] = EventType(
    "mishap", "A Complication for {who}[, and {grit} Grit back]: the GM says what.", OWN_SIDE
)

HEADED_FOR: Final[EventType[str, Fighter]] = EventType(
    "note", "It is headed for the {location:spaced}.", EVERYONE, unsaid=("who",)
)
NET_HITS: Final[Phrase[int]] = Phrase("{hits:counted Net Hit}")
DAMAGE: Final[Phrase[Tally, int, int]] = Phrase(
    "{parts:itemized no force}; Health {before} → {after}"
)

SUPPRESSES: Final[EventType[Fighter, Point | None, str]] = EventType(
    "action",
    "{who} lays down suppressive fire[ around {center:point}].",
    EVERYONE,
    data={"id": str},
)
ATTACKS_POINT: Final[EventType[Fighter, Point, str, None, bool]] = EventType(
    "attack",
    "{who} attacks the point {goal:point} ({weapon}).",
    data={"target": str | None, "weapon": str, "aware": bool},
)
CONE_FAILS: Final[EventType[str, Fighter]] = EventType(
    "miss", "The {weapon} catches nobody: the attack fails.", EVERYONE, unsaid=("who",)
)
LANDS_WIDE: Final[EventType[str, int, Point | None, Fighter]] = EventType(
    "note", "The {weapon} lands {meters} m wide[, at {center:point}].", EVERYONE, unsaid=("who",)
)
CATCHES_NOBODY: Final[EventType[str, Fighter]] = EventType(
    "note", "The {weapon} catches nobody.", unsaid=("who",)
)
LEAPS: Final[EventType[Fighter, Point]] = EventType(
    "move", "{who} leaps to {to:point}.", EVERYONE, data={"to": list[float]}
)
