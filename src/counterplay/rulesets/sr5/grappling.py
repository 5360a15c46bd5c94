"""The actions that take a hold, use it and break it."""

from typing import Any, Final

from counterplay.kit import (
    COSTLESS,
    NOBODY,
    Action,
    Fighter,
    Step,
    choose_destination,
    point,
    then,
    written,
)
from counterplay.rulesets.sr5.actions import Sr5Strike
from counterplay.rulesets.sr5.attack import open_attack, open_throw
from counterplay.rulesets.sr5.damage import resist_damage
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.holds import (
    HOLDS,
    REVERSAL,
    REVERSES,
    Caught,
    Clinching,
    Flooring,
    Subduing,
    Tightening,
    reverse,
)
from counterplay.rulesets.sr5.luck import Test
from counterplay.rulesets.sr5.pools import (
    Manner,
    action_pool,
    unarmed,
    weapon_pool,
)
from counterplay.rulesets.sr5.tables import COMPLEX, FREE
from counterplay.rulesets.sr5.throws import (
    SACRIFICE_THROW,
    THROW_PERSON,
    THROWS,
    overpowers,
    untrained_in_holds,
)

ESCAPES: Final = "breaks free"


class Grab(Sr5Strike):
    """Clinch or Subdue."""

    def __init__(self, who: Sr5Fighter, manner: Manner, points: int) -> None:
        super().__init__(who.fists().place, manner.NAME, points, manner.NAME.lower())
        self.id, self.label, self.weight = self.mode, manner.NAME, 1.5
        self.marks = (HOLDS,)
        self.manner = manner

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return not who.in_hold() and (not fight.mapped or fight.in_melee(who))

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        clinch = isinstance(self.manner, Clinching)
        return untrained_in_holds(fight, who, self.id) if clinch else None

    def cannot_target(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> str | None:
        return target.tied_up() or super().cannot_target(fight, who, target)

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        who.attacked = True
        return open_attack(fight, unarmed(who, target, self.manner))

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return False

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.0


class ThrowFoe(Sr5Strike):
    """An unarmed throw with no hold first, which the text's Sacrifice Throw allows."""

    def __init__(self, who: Sr5Fighter, points: int) -> None:
        super().__init__(who.fists().place, "", points)
        self.id, self.label, self.weight = "throw-foe", "Throw a foe", 1.5
        self.marks = (THROWS,)

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        taught = SACRIFICE_THROW.id in who.techniques or SACRIFICE_THROW.id in who.allowed
        if not taught or fight.options.sacrifice_throw != "text":
            return False
        return who.holding == NOBODY and (not fight.mapped or fight.in_melee(who))

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        who.attacked = True
        return then(open_throw, who, target)

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return False

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.0


class HoldersAction(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.holding != NOBODY


class KeepHold(HoldersAction):
    """The Complex action that a subdual needs in each phase, with what may go with it."""

    def __init__(self, id: str, label: str, manner: Manner | None = None) -> None:
        super().__init__(id, label, COMPLEX)
        self.manner = manner

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        held = fight.held(who)
        needless = held.prone and isinstance(self.manner, Flooring)
        return held is not who and held.subdued and not needless

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        held, who.kept_hold = fight.held(who), True
        if self.manner is None:
            fight.tell(
                "action", f"{who.name} keeps hold of {held.name}.", who, id=self.id, plain=True
            )
            return None
        who.attacked = True
        return open_attack(fight, unarmed(who, held, self.manner))


class Squeeze(KeepHold):
    def watch(self, fight: Sr5Fight, who: Sr5Fighter) -> Fighter | None:
        return fight.held(who)

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        held, who.kept_hold, who.attacked = fight.held(who), True, True
        fight.declare(who, held, "the hold")
        fight.land(held, "no test is needed")
        return then(resist_damage, held, who.fists().harm, 0, 0)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 12.0


class Throw(HoldersAction):
    def __init__(self, points: int) -> None:
        super().__init__("throw", THROW_PERSON.name, points, weight=6.0)
        self.marks = (THROWS,)

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if who.attacked:
            return "one attack in a phase"
        return untrained_in_holds(fight, who, THROW_PERSON.id)

    def watch(self, fight: Sr5Fight, who: Sr5Fighter) -> Fighter | None:
        return fight.held(who)

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        who.attacked = who.kept_hold = True
        return then(open_throw, who, fight.held(who))

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 2.0 if overpowers(who, fight.held(who), 1) else 0.0


class Shuffle(HoldersAction):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.holding != NOBODY and fight.mapped and fight.clinch_grip(who) > 0

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return "prone" if who.prone else None

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        held, to = fight.held(who), choose_destination(fight, who, fight.tables.shuffle)
        held.shift(point(held.at[0] + to[0] - who.at[0], held.at[1] + to[1] - who.at[1]))
        who.shift(to)
        fight.tell(
            "move", f"{who.name} takes {held.name} to {written(to)}.", who, to=list(to), plain=True
        )
        return None


class Release(HoldersAction):
    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        fight.tell("action", f"{who.name} lets go.", who, id=self.id, plain=True)
        fight.release(who)
        return None


class WayOut(Action[Sr5Fight, Sr5Fighter]):
    def __init__(self, id: str, label: str, points: int, mark: str) -> None:
        super().__init__(id, label, points, weight=3.0)
        self.marks = (mark,)

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.held_by != NOBODY

    def watch(self, fight: Sr5Fight, who: Sr5Fighter) -> Fighter | None:
        return who


class Escape(WayOut):
    def detail(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return f"threshold {who.grip}"

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        dice = action_pool(fight, weapon_pool(fight, "Strength", who.strength, who.fists()), who)
        if Test(who, "escape", dice, who.physical_limit, who.grip).make(fight) >= who.grip:
            fight.mark(ESCAPES)
            fight.release(who)
        else:
            fight.tell("note", f"{who.name} is still held.", who, plain=True)
        return None

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return self.habit(fight, who)

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.9 if who.subdued else 0.0


class Reverse(WayOut):
    """The interrupt, taken in one's own phase. It uses no action."""

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return REVERSAL.obstacle(fight, who, Caught(who))

    def price(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return REVERSAL.as_played(fight).price_for(fight, who)

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        REVERSAL.as_played(fight).take(fight, who, Caught(who))
        return then(reverse, who)

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return REVERSAL.id in who.techniques

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return REVERSAL.worth(fight, who, Caught(who))


def hold_actions(who: Sr5Fighter) -> list[Action[Any, Any]]:
    tables = who.tables
    return [
        Grab(who, Clinching(), tables.clinch_cost),
        Grab(who, Subduing(), tables.subdue_cost),
        KeepHold("keep-hold", "Keep hold"),
        KeepHold("tighten", "Keep hold, and try for a better grip", Tightening()),
        Squeeze("squeeze", "Keep hold, and hurt"),
        KeepHold("knock-down", "Keep hold, and knock down", Flooring()),
        Throw(tables.throw_cost),
        ThrowFoe(who, tables.throw_cost),
        Shuffle("shuffle", f"Move the clinch {tables.shuffle:g} m", tables.shuffle_cost),
        Release("release", "Let go", FREE, weight=0.3),
        Escape("escape", "Escape", tables.escape_cost, ESCAPES),
        Reverse(REVERSAL.id, REVERSAL.name, COSTLESS, REVERSES),
    ]
