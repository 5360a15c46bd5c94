"""An area effect that has been placed, and the interrupts against it."""

from typing import Final

from counterplay.kit import (
    BONUS,
    BOOK,
    DEFENSE,
    HOUSE_RULE,
    Area,
    Cost,
    Fighter,
    Point,
    Reaction,
    Segment,
    Tally,
    Trigger,
    Value,
    Window,
    heading,
    near,
)
from counterplay.rulesets.veil.dice import mean_bonus
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.pools import settled, skill_target
from counterplay.rulesets.veil.sheet import Weapon
from counterplay.rulesets.veil.strikes import spoils

ESCAPES: Final = "escapes the area"
ON_TARGET: Final = "throws it on target"


class Blast(Value):
    """`who` placed it last. Without a map, `wide` stands for everyone's meters from its center."""

    def __init__(
        self, who: VeilFighter, weapon: Weapon, dice: tuple[int, ...], area: Area, wide: int
    ) -> None:
        self.who = who
        self.weapon = weapon
        self.dice = dice
        self.area = area
        self.wide = wide

    def fields(self) -> tuple[object, ...]:
        return (self.who, self.weapon, self.dice, self.area, self.wide)

    def depth(self) -> float:
        """Without a map, how far those in it are from its edge."""
        return self.area.size - self.wide if self.area.to is None else self.area.size / 2

    def way_out(self, at: Point, meters: float) -> Point:
        area = self.area
        if area.to is None:
            return heading(at, self.who.at if at == area.at else area.at, -meters)
        ahead = (at[0] + area.to[0] - area.at[0], at[1] + area.to[1] - area.at[1])
        return heading(
            at, ahead, meters, 90.0 if Segment(area.at, area.to).frame(at)[1] >= 0 else -90.0
        )

    def mean_damage(self, victim: VeilFighter) -> float:
        """Roughly, for the tactics."""
        armor = max(0, victim.armor["torso"] - self.weapon.penetration)
        rules = victim.tables.scoring
        hits = mean_bonus(rules, self.dice) - mean_bonus(rules, victim.toughness)
        return self.weapon.damage.flat + hits - armor


class Caught(Trigger):
    def __init__(self, blast: Blast, who: VeilFighter) -> None:
        self.blast = blast
        self.who = who

    def title(self) -> str:
        return f"{self.who.name} is in the area of the {self.blast.weapon.name}."

    def watch(self) -> Fighter | None:
        return self.who

    def marks(self) -> tuple[str, ...]:
        return (ESCAPES,)


def evade_target(fight: VeilFight, who: VeilFighter) -> Tally:
    target = skill_target(fight, who, "athletics").add("modifier", who.defense_modifier)
    return settled(target.add(HOUSE_RULE, EVADE.number(fight, BONUS)), who, DEFENSE)


class Evade(Reaction[VeilFight, VeilFighter, Caught]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Caught) -> str | None:
        return who.cannot_answer(trigger.blast.who) or who.lacks_strength_for("athletics")

    def detail(self, fight: VeilFight, who: VeilFighter, trigger: Caught) -> str:
        return f"ST {evade_target(fight, who).total}"

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Caught) -> None:
        """Taking it is all: the test follows as a step of its own."""

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Caught) -> float:
        dear = fight.forfeits_attack(who, self.cost_in(fight).points)
        return trigger.blast.mean_damage(who) - (who.health / 2 if dear else 1.0) / who.caution


EVADE: Final = Evade(
    "evade",
    "Evade",
    window="area",
    numbers={BONUS: 0, "meters": 1},
    cost=Cost(1),
    trigger="An area effect that the fighter has noticed is about to catch it",
    effect="Test Athletics and move up to {meters} m for each Hit. Getting out of the area "
    "avoids it. There is no Active Defense against an area effect.",
    source=BOOK,
)


class Landed(Caught):
    def title(self) -> str:
        return f"The {self.blast.weapon.name} lands by {self.who.name}."

    def marks(self) -> tuple[str, ...]:
        return (ON_TARGET,)


def is_at_hand(fight: VeilFight, blast: Blast, who: VeilFighter) -> bool:
    meters = THROW_IT_BACK.number(fight, "meters")
    return near(who.at, blast.area.at, float(meters)) if fight.mapped else blast.wide <= meters


class ThrowItBack(Reaction[VeilFight, VeilFighter, Landed]):
    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Landed) -> str | None:
        if not is_at_hand(fight, trigger.blast, who):
            return f"it is more than {self.number(fight, 'meters')} m away"
        unaware = None if who is trigger.blast.who else who.cannot_answer(trigger.blast.who)
        refusal = who.cannot_react() or unaware or who.lacks_strength_for("athletics")
        return refusal or self.worn_out(fight, who)

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Landed) -> None:
        """The throw follows as a step of its own."""
        self.volley(fight, who)

    def worth(self, fight: VeilFight, who: VeilFighter, trigger: Landed) -> float:
        weapon = trigger.blast.weapon
        return float(any([spoils(fight, who, weapon, foe) for foe in fight.foes(who)]))


THROW_IT_BACK: Final[ThrowItBack] = ThrowItBack(
    "throw-it-back",
    "Throw It Back",
    window="grenade",
    cost=Cost(2),
    trigger="A grenade lands within {meters} m",
    effect="Throw it anew, with Athletics at {bonus:+}.",
    source=BOOK,
    numbers={BONUS: -10, "meters": 2},
)

# Evade takes the Active Defense's place, in the odds too.
CAUGHT: Final = Window[VeilFight, VeilFighter, Caught](
    DEFENSE, [EVADE], decline="Stay", borrows=EVADE.window
)
LANDED: Final = Window[VeilFight, VeilFighter, Landed](
    THROW_IT_BACK.window, [THROW_IT_BACK], decline="Leave it"
)
