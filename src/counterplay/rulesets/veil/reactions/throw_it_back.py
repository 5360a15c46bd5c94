"""Throw It Back: pick up a grenade and throw it before it goes off."""

from typing import Final

from counterplay.kit import (
    ASSUMED,
    BONUS,
    BOOK,
    Cost,
    Note,
    Reaction,
    Step,
    Tally,
    requirement,
    then,
    then_reveal,
)
from counterplay.rulesets.veil.areas import announce, roll_placement, scatter
from counterplay.rulesets.veil.blasts import LANDED, ON_TARGET, Blast, Landed
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.requirements import able_to_react, strength_given
from counterplay.rulesets.veil.strikes import Aiming, area_of, goal_of
from counterplay.rulesets.veil.targets import finish_attack_target, skill_target


@requirement("the grenade within {meters} m")
def at_hand(fight: VeilFight, who: VeilFighter, landed: Landed) -> str | None:
    meters = THROW_IT_BACK.as_amended(fight).number(fight, "meters")
    near = landed.blast.is_within(fight, who, float(meters))
    return None if near else f"it is more than {meters} m away"


@requirement("to have noticed the throw")
def noticed(fight: VeilFight, who: VeilFighter, landed: Landed) -> str | None:
    return None if who is landed.blast.who else who.cannot_answer(landed.blast.who)


class ThrowItBack(Reaction[VeilFight, VeilFighter, Landed]):
    def __init__(self) -> None:
        super().__init__(
            "throw-it-back",
            "Throw It Back",
            window=LANDED.topic,
            cost=Cost(2),
            source=BOOK,
            numbers={BONUS: -10, "meters": 2},
            trigger="A grenade lands",
            effect="Throw it anew, with Athletics at {bonus:+}.",
            requires=(at_hand, able_to_react, noticed, strength_given),
            notes=(
                Note(
                    ASSUMED,
                    "Those who noticed the throw are asked in listed order, before anyone Evades. "
                    "The new throw is outside the count of attacks, and can be thrown back in "
                    "turn. Without a map it is open to those in the area, if the grenade went no "
                    "more than 2 m wide.",
                ),
            ),
        )

    def refusal(self, fight: VeilFight, who: VeilFighter, trigger: Landed) -> str | None:
        return super().refusal(fight, who, trigger) or self.worn_out(fight, who)

    def target(self, fight: VeilFight, who: VeilFighter) -> Tally:
        """The Success Target before modifiers."""
        return skill_target(fight, who, "athletics").add(self.name, self.number(fight, BONUS))

    def apply(self, fight: VeilFight, who: VeilFighter, trigger: Landed) -> None:
        self.volley(fight, who)
        trigger.sequel = then(aim, self, trigger.blast, who)


def aim(fight: VeilFight, throw: ThrowItBack, blast: Blast, who: VeilFighter) -> Step | None:
    weapon = blast.weapon
    foe = fight.ask(Aiming(fight, who, weapon, lambda foe: None, careful=True))
    goal = goal_of(fight, who, weapon, foe)
    announce(fight, who, weapon, goal, foe)
    thrown = Blast(who, weapon, blast.dice, area_of(fight, who, weapon, goal), 0)
    return then_reveal(who, then(roll, throw, thrown, foe))


def roll(
    fight: VeilFight, throw: ThrowItBack, blast: Blast, foe: VeilFighter | None
) -> Step | None:
    who, weapon = blast.who, blast.weapon
    target = finish_attack_target(fight, throw.target(fight, who), who, weapon, blast.area.at)
    wide = roll_placement(fight, who, target, who)
    if not wide:
        fight.mark(ON_TARGET)
    return then(scatter, Blast(who, weapon, blast.dice, blast.area, wide), foe)


THROW_IT_BACK: Final[ThrowItBack] = ThrowItBack()
