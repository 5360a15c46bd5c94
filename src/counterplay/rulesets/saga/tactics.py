"""How the tactics rate attacks and reactions, mostly in points of damage. No rule is here."""

from typing import Final

from counterplay.kit import BONUS, Preference, Preferences, Respond
from counterplay.rulesets.saga.attack import Attack, Incoming
from counterplay.rulesets.saga.dice import DIE
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.movement import Moving
from counterplay.rulesets.saga.reactions.dodge_and_resist import NewTest
from counterplay.rulesets.saga.reactions.edge import Reroll
from counterplay.rulesets.saga.reactions.harry import Harry
from counterplay.rulesets.saga.reactions.intercept import Intercept
from counterplay.rulesets.saga.reactions.parry import Parry
from counterplay.rulesets.saga.rolls import ROUND_TOTALS, Test

CONDITION_IN_DAMAGE: Final = 1
GOOD_CHANCE: Final = 7
"""A failed test is rerolled if a kept value of this or less would pass."""
POOR_ROUND: Final = 4
"""The round's totals are rerolled if the kept value is this or less."""


def likely_damage(fight: SagaFight, attack: Attack, total: int) -> float:
    """The mean damage against this total, with a blow that would drop the target counted twice."""
    test = attack.test(fight, total)
    base, left = attack.damage(fight, 0).total, attack.target.damage_left()
    damage = 0
    for die in range(1, DIE + 1):
        margin = die + test.bonus.total + 2 * test.boons.total - total
        if margin >= 0:
            blow = max(0, base + margin)
            damage += CONDITION_IN_DAMAGE if attack.inflicts else 2 * blow if blow >= left else blow
    return damage / DIE


def worth_of_attack(fight: SagaFight, attack: Attack) -> float:
    return likely_damage(fight, attack, attack.round_total())


def worth_of_defense(fight: SagaFight, attack: Attack, gain: float, points: int) -> float:
    """The damage that raising the total by `gain` saves, less the attacks that its AP could buy."""
    who, usual = attack.target, attack.round_total()
    saved = likely_damage(fight, attack, usual) - likely_damage(fight, attack, round(usual + gain))
    lost = fight.actions_left(who) - fight.actions_left(who, points)
    if not lost:
        return saved
    own_attack = worth_of_attack(fight, Attack(who, attack.attacker, who.weapon()))
    return saved - lost * own_attack / who.caution


def _new_test(fight: SagaFight, who: SagaFighter, defense: NewTest, incoming: Incoming) -> float:
    attack = incoming.attack
    best = DIE + defense.pool(fight, attack).total + defense.number(fight, BONUS)
    most_gained = max(0, best - attack.round_total())
    mean_gain = most_gained * (most_gained + 1) / 2 / DIE
    return worth_of_defense(fight, attack, mean_gain, defense.cost_in(fight).points)


def _parry(fight: SagaFight, who: SagaFighter, parry: Parry, incoming: Incoming) -> float:
    gain = float(parry.bonus(fight, who))
    return worth_of_defense(fight, incoming.attack, gain, parry.cost_in(fight).points)


def _harry(fight: SagaFight, who: SagaFighter, harry: Harry, moving: Moving) -> float:
    return worth_of_attack(fight, harry.attack(who, moving.foe)) if moving.foe.standing else 0.0


def _intercept(fight: SagaFight, who: SagaFighter, intercept: Intercept, moving: Moving) -> float:
    """A melee fighter pins an enemy shooter, or shields a friendly one."""
    if not who.weapon().melee or not moving.foe.standing:
        return 0.0
    shields = [
        not friend.weapon().melee
        and fight.battlefield.within(friend.at, moving.goal, friend.reach())
        for friend in fight.fighters
        if fight.mapped and friend.side == who.side and friend.standing
    ]
    return float(not moving.foe.weapon().melee or any(shields))


def _reroll(fight: SagaFight, who: SagaFighter, reroll: Reroll, test: Test) -> float:
    if test.purpose == ROUND_TOTALS:
        return float(test.kept <= POOR_ROUND)
    within_reach = test.target - test.bonus.total <= GOOD_CHANCE
    return float(within_reach and test.at_stake is not None and not test.succeeded())


PREFERENCES: Final = Preferences(
    {
        NewTest: Preference(_new_test),
        Parry: Preference(_parry),
        Harry: Preference(_harry),
        Intercept: Preference(_intercept),
        # It is already paid for, so even `passive` takes it.
        Respond: Preference(habit=lambda *_: 1.0),
        Reroll: Preference(_reroll),
    }
)
