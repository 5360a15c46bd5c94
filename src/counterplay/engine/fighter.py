"""What the engine knows of a fighter, whatever the game."""

from typing import Any, ClassVar, Final, NamedTuple

from mypy_extensions import mypyc_attr

from counterplay.engine.battlefield.geometry import ORIGIN, Point
from counterplay.engine.dice.tally import Tally
from counterplay.engine.effects import ALL_ROLLS, Effect, describe
from counterplay.engine.game.schema import Sheet
from counterplay.engine.state import Stateful
from counterplay.engine.tactics import CAUTION, PASSIVE

STANDING: Final = "standing"
FLED: Final = "fled"
SURRENDERED: Final = "surrendered"
REMOVED: Final = "removed"
DEAD: Final = "dead"
ABSENT: Final = "absent"
"""A reserve, until the GM brings it in."""

HARM: Final = "harm"
HEALTH: Final = "health"
LUCK: Final = "luck"
"""Kinds of gauge: one that damage fills, one that it drains, and one that the player spends."""


class Gauge(NamedTuple):
    """A number on a fighter's status line. `most` is 0 where there is no maximum."""

    name: str
    value: int
    most: int = 0
    kind: str = ""


class Entrant(NamedTuple):
    """One fighter as the encounter brings it in. Several may share a sheet."""

    name: str
    sheet: Sheet
    ambusher: bool = False
    alerted: bool = False
    at: Point = ORIGIN
    effects: tuple[Effect, ...] = ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Fighter(Stateful):
    STATE: ClassVar[tuple[str, ...]] = (
        "status",
        "standing",
        "ap",
        "luck",
        "readied",
        "acted",
        "delayed",
        "hidden",
        "in_ambush",
        "unaware",
        "at",
        "moved",
        "halted",
        "effects",
        "wait",
        "allowed",
        "arriving",
    )
    ROLLS: ClassVar[tuple[str, ...]] = ("attack", "defense", "action")
    """The names by which an effect picks the rolls that it changes."""
    ADJUSTABLE: ClassVar[dict[str, str]] = {}
    """The numbers and conditions that the GM can rule on: the players' word, and the attribute."""
    HIGHEST: ClassVar[dict[str, int]] = {}
    """For those of the numbers that mean nothing above some value."""
    DOWN: ClassVar[str] = "down"
    """The status of a fighter with no damage left to take."""

    def __init__(self, place: int, entrant: Entrant) -> None:
        super().__init__()
        self.place = place
        self.name = entrant.name
        self.side = entrant.sheet.side
        self.player = entrant.sheet.player
        self.ambusher = entrant.ambusher
        self.alerted = entrant.alerted
        self.attack_modifier = entrant.sheet.attack_modifier
        self.defense_modifier = entrant.sheet.defense_modifier
        self.custom_actions = entrant.sheet.actions
        self.carried = entrant.sheet.carried
        self.targeting: str = entrant.sheet.targeting
        self.morale = entrant.sheet.morale
        self.start = entrant.at
        self.reserve = entrant.sheet.reserve
        self.starts_hidden = entrant.sheet.hidden or entrant.ambusher
        self.first_effects = entrant.effects
        self._weapon_names = [weapon.name for weapon in entrant.sheet.weapons]
        self.allies: list[Fighter] = []
        """Its whole side, itself included, standing or not."""
        self.rivals: list[Fighter] = []
        self.stamina = 0
        """The damage that it could take when the fight began."""

        self.passive = False
        self.caution = 1.0
        self.predictable = False
        """Whether its tactic answers everything unwatched, so that idle windows can be skipped."""
        self.candidates: list[Any] = []
        """By window, the answers that its tactics could ever give. `Window` fills it."""

    def follow(self, tactic: str, predictable: bool) -> None:
        self.passive = tactic == PASSIVE
        self.caution = CAUTION.get(tactic, 1.0)
        self.predictable = predictable

    def reset(self) -> None:
        self.status = ABSENT if self.reserve else STANDING
        """STANDING, or the game's word for how the fighter left the fight."""
        self.standing = not self.reserve
        self.ap = 0
        """What actions are paid from."""
        self.luck = 0
        self.readied = 0
        """An index into `weapon_names`."""
        self.acted = False
        self.delayed = False
        self.hidden = self.starts_hidden
        """Until its first attack, which only the alerted see coming."""
        self.in_ambush = False
        """Kept from the players, though the rules do not hide it. Only the table sets this."""
        self.unaware = False
        """Of everything, by the GM's ruling, until its next turn."""
        self.at = self.start
        self.moved = 0.0
        """Meters in this round."""
        self.halted = False
        self.effects = self.first_effects
        self.wait: tuple[Any, ...] = ()
        self.allowed: tuple[str, ...] = ()
        """Reactions that the GM allows in this action, whatever the rules say."""
        self.arriving = False

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def fell(self) -> bool:
        """Whether it went down, rather than stood, left or never came."""
        return self.status not in (STANDING, FLED, SURRENDERED, REMOVED, ABSENT)

    @property
    def dead(self) -> bool:
        return self.status == DEAD

    def can_be_attacked(self) -> bool:
        return self.standing

    def holds_the_field(self) -> bool:
        """Whether the fighter keeps its side in the fight."""
        return self.standing

    def notices(self, attacker: "Fighter") -> bool:
        """Ask each time it matters: the GM may change it in the middle of an attack."""
        return not self.unaware and (self.alerted or not attacker.hidden)

    def cannot_react(self) -> str | None:
        """What bars every reaction, if anything does."""
        return None

    def reach(self) -> float:
        """How far off a foe can be for a melee attack."""
        return 1.0

    def attack_range(self) -> float:
        """How far off a foe can be for the readied weapon."""
        return self.reach()

    def shoots(self) -> bool:
        return self.attack_range() > self.reach()

    def best_range(self) -> float:
        """How far off the readied weapon is still good, for the tactics."""
        return self.attack_range()

    def loses_nerve(self) -> bool:
        """Whether as much as its morale allows is lost, of its side or of its own health."""
        side = [each for each in self.allies if each.status != ABSENT]
        gone = len([each for each in side if not each.standing]) / len(side)
        return 100 * max(gone, 1 - self.damage_left() / self.stamina) >= self.morale

    def affected(self, tally: Tally, roll: str, among_all: bool = True) -> Tally:
        """Add the effects on a roll. Some, such as resisting damage, are not `among_all`."""
        for name, rolls, amount, _, _ in self.effects:
            if roll in rolls or (among_all and ALL_ROLLS in rolls):
                tally.add(name, amount)
        return tally

    def adjustable(self) -> dict[str, int | bool]:
        """What the GM can rule on, as it stands."""
        values = {name: getattr(self, attribute) for name, attribute in self.ADJUSTABLE.items()}
        return {**values, "hidden": self.hidden, "unaware": self.unaware}

    def adjust(self, name: str, value: int | bool) -> None:
        setattr(self, self.ADJUSTABLE.get(name, name), value)

    def weapon_names(self) -> list[str]:
        """The sheet's weapons, then Unarmed."""
        return [*self._weapon_names, "Unarmed"]

    def damage_left(self) -> int:
        """How much more damage brings the fighter down."""
        raise NotImplementedError

    def gauges(self) -> list[Gauge]:
        raise NotImplementedError

    def derived(self) -> dict[str, int]:
        """What the rules work out from the sheet, for a check against the player's own."""
        return {}

    def lasting(self) -> list[Gauge]:
        """What goes on into the next fight: wounds, luck and ammunition."""
        return [gauge for gauge in self.gauges() if gauge.kind]

    def carry_in(self, name: str, value: int) -> None:
        """Start with this value of something `lasting`."""
        setattr(self, self.ADJUSTABLE[name.lower()], value)

    def sheet_field(self, gauge: Gauge) -> str | None:
        """The field of a sheet that gives this `lasting` gauge's value at the start, if any."""
        return "wounds" if gauge.kind in (HARM, HEALTH) else None

    def wounds_taken(self) -> int | str:
        """The damage so far, as the sheet's `wounds` would give it."""
        gauges = self.lasting()
        filled = [each.value for each in gauges if each.kind == HARM]
        drained = [each.most - each.value for each in gauges if each.kind == HEALTH]
        return sum(filled + drained)

    def conditions(self) -> list[str]:
        flags = {
            "hidden": self.hidden,
            "unaware": self.unaware,
            "delaying": self.delayed and not self.acted,
        }
        waiting = [f"waiting: if {self.wait[2]}"] if self.wait else []
        return flagged(flags) + waiting + [describe(effect) for effect in self.effects]


def flagged(conditions: dict[str, bool]) -> list[str]:
    return [name for name, holds in conditions.items() if holds]
