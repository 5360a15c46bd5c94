"""What happened, as a sentence for people and as data for programs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal, TypeVar, TypeVarTuple

from counterplay.engine.dice.checks import Check
from counterplay.engine.dice.roll import Faces
from counterplay.engine.fighter import Fighter
from counterplay.engine.wording import FilledPhrase, Phrase, as_json, formats_in, put_into_words

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

Audience = Literal["gm", "own side", "everyone"]
GM_ONLY: Final = "gm"
OWN_SIDE: Final = "own side"
EVERYONE: Final = "everyone"


@dataclass(frozen=True)
class Event:
    """One line of a fight's log. `who` names the fighter that it is about, if there is one.

    Of those whom it names, the `withheld` were then kept from the players, and the `lurking` were
    hidden by the rules.
    """

    type: str
    text: str
    who: str | None = None
    data: dict[str, Any] = field(default_factory=dict)
    withheld: tuple[str, ...] = field(default=(), repr=False)
    lurking: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        about = {} if self.who is None else {"who": self.who}
        return {
            "type": self.type,
            **about,
            **self.data,
            **({"text": self.text} if self.text else {}),
        }


class EventType(Phrase[*Ts]):
    """Something that a rule can report. Declare it once, at the top level of a game's module:

        THROWN: EventType[Fighter, float] = EventType(
            "condition", "{who} is thrown {meters:meters}.", EVERYONE, data={"meters": float}
        )
        fight.report(THROWN, target, flight)

    Values follow the order in which fields are first named: in `wording`, then in `onlookers`,
    then in `data`. Pass fighters and numbers, not text made of them. A simulation then builds
    nothing, and an event that names a hidden fighter is kept from the players.

    Args:
        type: Its `type` in JSON, such as `action`, `move`, `condition`, `mishap` or `note`.
        wording: The sentence; `Phrase` lists the formats. The field `who` is whom it is about.
        seen_by: Who may read that sentence: `GM_ONLY`, the `OWN_SIDE` of `who`, or `EVERYONE`.
        onlookers: A plainer sentence for the others. Without one they are told nothing.
        data: The fields that go into the event's `data`, with their types in JSON. An `action`
            should have `{"id": str}`, and a `move` on a map `{"to": list[float]}`.
    """

    def __init__(
        self,
        type: str,
        wording: str,
        seen_by: Audience = GM_ONLY,
        *,
        onlookers: str = "",
        data: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(wording)
        self.type = type
        self.seen_by = seen_by
        self.onlookers = onlookers
        self.data = data or {}
        self.formats = {**formats_in(wording + onlookers)}
        self.formats |= {name: "" for name in self.data if name not in self.formats}

    def event(self, values: tuple[Any, ...]) -> Event:
        fields = self.fields(values)
        data = {name: as_json(fields[name]) for name in self.data}
        if self.seen_by == OWN_SIDE:
            data["own"] = True
        if self.seen_by == EVERYONE or self.onlookers:
            data["plain"] = self.seen_by == EVERYONE or put_into_words(self.onlookers, fields)
        text = put_into_words(self.wording, fields)
        return Event(self.type, text, as_json(fields.get("who")), data)


Words = str | FilledPhrase

ACTS: Final[EventType[Fighter, str, str]] = EventType(
    "action", "{who} {deed}.", EVERYONE, data={"id": str}
)
"""An action that anybody can see: `fight.report(ACTS, who, "takes aim", self.id)`."""
NEW_ROUND: Final[EventType[str, int]] = EventType(
    "round", "{word} {round}", EVERYONE, data={"round": int}
)
ATTACKS: Final[EventType[Fighter, Fighter, Words, bool]] = EventType(
    "attack",
    "{who} attacks {target} ({weapon}){aware:|, unseen}.",
    data={"target": str | None, "weapon": str, "aware": bool},
)
WEAPON_AND_MODE: Final[Phrase[str, Words]] = Phrase("{weapon}, {mode}")
MISSED: Final[EventType[Fighter, Words]] = EventType("miss", "{who} is not hit: {why}.")
HIT: Final[EventType[Fighter, Words]] = EventType("hit", "{who} is hit: {how}.")
DAMAGED: Final[EventType[Fighter, int, Words]] = EventType(
    "damage", "{who} takes {damage:or no} damage: {how}.", data={"damage": int}
)
OUT: Final[EventType[Words, Fighter, str]] = EventType(
    "out", "[{text}][{who:|}]", data={"status": str}
)
IS_OUT: Final[Phrase[Fighter, str]] = Phrase("{who} is {status}.")


def words(phrase: Phrase[*tuple[Any, ...]] | str, values: tuple[Any, ...]) -> Words:
    return phrase if isinstance(phrase, str) else FilledPhrase(phrase, values)


def roll_event(check: Check[T], score: T, faces: Faces | None) -> Event:
    roll, tally = check.roll, check.tally
    name = None if check.who is None else check.who.name
    title = check.purpose.capitalize() if name is None else f"{name} rolls {check.purpose}"
    makeup = roll.notation() if tally is None else tally.describe()
    result = roll.describe(score) if tally is None else roll.result(score, tally.total)
    shown = "" if not faces else f"{' '.join(map(str, faces))} → "
    data = {
        "purpose": check.purpose,
        "title": title,
        "makeup": makeup,
        "parts": [] if tally is None else [list(part) for part in tally.parts or []],
        "sides": list(roll.sides),
        "faces": None if faces is None else list(faces),
        "marks": [] if faces is None else roll.marks(faces),
        "groups": roll.groups(),
        "result": result,
    }
    return Event("roll", f"{title}, {makeup}: {shown}{result}", name, data)
