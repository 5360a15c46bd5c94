"""What happened, as a sentence for people and as data for programs."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from counterplay.engine.dice.checks import Check
from counterplay.engine.dice.roll import Faces

T = TypeVar("T")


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
