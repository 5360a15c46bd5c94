"""An attack in the text's order: its roll, Active Defense, Passive Defense, and Net Hits."""

from typing import Final

from counterplay.kit import (
    ASSUMED,
    ATTACK,
    BOOK,
    DEFENSE,
    TEXT,
    Check,
    Rule,
    Step,
    Window,
    in_order,
    then,
    then_roll,
)
from counterplay.rulesets.veil import events
from counterplay.rulesets.veil.abilities import extra_attack_dice
from counterplay.rulesets.veil.active_defense import Attack, Incoming, Negated
from counterplay.rulesets.veil.cover import passive_dice
from counterplay.rulesets.veil.damage import take_damage
from counterplay.rulesets.veil.dice import FAILED, NO_D100, Result, test
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.rolling import (
    attack_test,
    complicate,
    defense_test,
    offer_ap_to_react,
)
from counterplay.rulesets.veil.sheet import Weapon
from counterplay.rulesets.veil.targets import attack_target

RULES: Final = (
    Rule(
        "Active Defense",
        TEXT,
        "A successful attack roll is not yet a hit: a target who is aware and able to react may "
        "defend, for no AP unless a rule names a cost. Melee or Dodge meets a melee attack. Dodge "
        "meets a ranged one, as does any form that a shield, ability or item allows.",
    ),
    Rule(
        "Active Defense",
        TEXT,
        "Roll the d100 with that defense's own Bonus Dice. A success gives its Hits and their "
        "Bonus Hits. A failure gives no Hits, whatever the Bonus Dice show.",
    ),
    Rule(
        "Active Defense",
        ASSUMED,
        "An attack meets one Active Defense at most. To negate it is to succeed with at least its "
        "Hits.",
    ),
    Rule(
        "Passive Defense",
        TEXT,
        "It follows the Active Defense. Its Cold dice always count, and add to the Active "
        "Defense's Hits. Matching the attack's Hits stops it; otherwise the rest are Net Hits. It "
        "never makes an Active Defense succeed, so it opens no Counterstrike. Both are rolled "
        "together, in different colors.",
    ),
    Rule(
        "Passive Defense",
        BOOK,
        "Toughness, a fifth of Fortitude, gives Cold dice: from a d4 at 1 to 2d12 and a d8 at 10.",
    ),
    Rule("Passive Defense", ASSUMED, "Toughness above 10 counts as 10."),
)

INCOMING: Final = Window[VeilFight, VeilFighter, Incoming](DEFENSE, decline="No Active Defense")
NEGATED: Final = Window[VeilFight, VeilFighter, Negated](Negated.TOPIC, aside=True, pressing=True)


def open_attack(
    fight: VeilFight, who: VeilFighter, foe: VeilFighter, weapon: Weapon, counts: bool
) -> Step:
    """`counts` is False for an attack outside the round's count: an interrupt's or a zone's."""
    fight.declare(who, foe, weapon.name)
    return then_roll(roll_attack, who, foe, weapon, counts)


def roll_attack(
    fight: VeilFight, who: VeilFighter, foe: VeilFighter, weapon: Weapon, counts: bool
) -> Step | None:
    if not (who.standing and foe.standing and fight.concerns(foe)):
        return None
    target = attack_target(fight, who, foe, weapon, counts)
    # No die rescues a failed attack, so its Cold dice are as good as Hot.
    bonus = weapon.damage.dice + extra_attack_dice(who, weapon, succeeded=True)
    dice = test(fight.scoring, target.total, bonus, (), fight.options.hit_locations)
    hits, armor, complication = attack_test(fight, who, Check(who, ATTACK, dice, target), foe)
    if hits == FAILED:
        outcome = then(fail, foe)
    else:
        outcome = then(choose_active_defense, Attack(who, foe, weapon, hits, armor))
    return in_order([then(complicate, who), outcome]) if complication else outcome


def fail(fight: VeilFight, foe: VeilFighter) -> Step | None:
    fight.miss(foe, "the attack fails")
    return None


def choose_active_defense(fight: VeilFight, attack: Attack) -> Step | None:
    """The chosen defense gives the d100 and the Hot dice, and Passive Defense the Cold dice."""
    who, incoming = attack.target, Incoming(attack)
    if not who.standing:
        return None
    offer_ap_to_react(fight, who, attack.attacker)
    INCOMING.offer(fight, who, incoming)
    defense, passive = (
        incoming.defense,
        passive_dice(fight, who, attack.weapon.kind, attack.attacker.at),
    )
    if defense is None:
        check = Check(who, DEFENSE, test(fight.scoring, NO_D100, (), passive, False))
        return then_roll(roll_defenses, attack, check, 0)
    target = defense.final_target(fight, who, incoming)
    dice = test(fight.scoring, target.total, defense.hot_dice(who, attack), passive, False)
    check = Check(who, DEFENSE, dice, target)
    return then_roll(roll_defenses, attack, check, defense.extra_armor(who))


def roll_defenses(
    fight: VeilFight, attack: Attack, check: Check[Result], extra_armor: int
) -> Step | None:
    """Active and Passive Defense are rolled together."""
    who = attack.target
    if not who.standing:
        return None
    hits, succeeded, negated, complication = defense_test(fight, attack, check)
    armor = attack.armor + (extra_armor if succeeded else 0)
    if complication:
        return in_order([then(complicate, who), then(count_net_hits, attack, hits, negated, armor)])
    return count_net_hits(fight, attack, hits, negated, armor)


def count_net_hits(
    fight: VeilFight, attack: Attack, defense_hits: int, negated: bool, armor: int
) -> Step | None:
    """`negated` is True if the Active Defense stopped the attack without Passive Defense."""
    who, net_hits = attack.target, attack.hits - defense_hits
    slips_through = attack.hits == defense_hits == 0 and fight.options.zero_hit_attacks == "land"
    if net_hits > 0 or slips_through:
        fight.land(who, events.NET_HITS, net_hits)
        return then(take_damage, attack.attacker, who, attack.weapon, net_hits, armor)
    if negated:
        fight.miss(who, "the Active Defense stops it")
        return then(after_negating, attack.attacker, who)
    fight.miss(who, "Passive Defense stops it" if attack.hits else "the attack has no Hits")
    return None


def after_negating(fight: VeilFight, attacker: VeilFighter, who: VeilFighter) -> Step | None:
    return NEGATED.run(fight, who, Negated(attacker, who))
