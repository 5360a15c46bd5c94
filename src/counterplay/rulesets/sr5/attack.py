"""An attack, from its declaration to the hit or miss."""

from counterplay.kit import ATTACK, DEFENSE, Step, in_order, then, then_roll
from counterplay.rulesets.sr5.bystanders import (
    ANOTHER_ATTACKED,
    DODGED,
    PROTECT_THE_PRINCIPAL,
    Dodged,
    shadow_blockers,
)
from counterplay.rulesets.sr5.damage import resist_damage
from counterplay.rulesets.sr5.defenses import (
    ATTACKED,
    BLOCK,
    DODGE,
    FAILURE_DAMAGE,
    RIPOSTE,
    Counter,
    Defense,
    Incoming,
)
from counterplay.rulesets.sr5.dice import NO_LIMIT
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import WHILE_SURPRISED, Coming, Test, offer_push
from counterplay.rulesets.sr5.pools import Attack, attack_pool, defense_limit, defense_pool, unarmed
from counterplay.rulesets.sr5.throws import BLOCKED, THROWING, Blocked, Throwing


def open_attack(fight: Sr5Fight, attack: Attack, name: str = "") -> Step | None:
    fight.declare(
        attack.attacker, attack.target, (name or attack.name()) if fight.narrating else ""
    )
    return declare_defense(fight, attack)


def open_throw(fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
    throwing = Throwing(who, target)
    THROWING.offer(fight, who, throwing)
    return open_attack(fight, unarmed(who, target, throwing.manner))


def declare_defense(fight: Sr5Fight, attack: Attack) -> Step | None:
    target = attack.target
    # Nobody can step between two who are holding each other.
    if attack.attacker.holding != target.place:
        for who in ANOTHER_ATTACKED.audience(fight):
            bystander = who.side != attack.attacker.side and who is not target and who.standing
            able = who.luck >= PROTECT_THE_PRINCIPAL.cost_in(fight).luck or who.allowed
            incoming = Incoming(attack)
            if able and bystander and ANOTHER_ATTACKED.offer(fight, who, incoming):
                return then_roll(roll_attack, incoming.attack, None)
    return then_roll(roll_attack, attack, choose_defense(fight, attack))


def choose_defense(fight: Sr5Fight, attack: Attack) -> Defense | None:
    incoming, target = Incoming(attack), attack.target
    if target.luck and attack.noticed() and not attack.can_be_defended():
        WHILE_SURPRISED.offer(fight, target, Coming(target, DEFENSE, target))
    if attack.can_be_defended():
        offer_push(fight, target, DEFENSE, target)
    ATTACKED.offer(fight, target, incoming)
    return incoming.defense


def roll_attack(fight: Sr5Fight, attack: Attack, defense: Defense | None) -> Step | None:
    if attack.is_off():
        return None
    who, dice, limit = attack.attacker, attack_pool(fight, attack), attack.limit()
    test = Test(who, ATTACK, dice, limit, min(limit, dice.total // 3), attack.target)
    hits = test.hits_up_to(fight, limit)
    who.aim_dice = who.aim_accuracy = 0
    if attack.exposed:
        outcome = judge(fight, attack, hits, 0)
    else:
        outcome = then_roll(roll_defense, attack, defense, hits)
    sequel = attack.manner.afterwards(attack, hits)
    return outcome if sequel is None else in_order([outcome, sequel])


def roll_defense(
    fight: Sr5Fight, attack: Attack, defense: Defense | None, attack_hits: int
) -> Step | None:
    if attack.is_off():
        return None
    who = attack.target
    dice = defense_pool(fight, attack) if defense is None else defense.pool(fight, attack)
    if defense is None and not attack.can_be_defended():
        hits = Test(who, "cover", dice, NO_LIMIT, attack_hits, who).make(fight) if dice.total else 0
        return judge(fight, attack, attack_hits, hits)

    limit = defense_limit(fight, who) if defense is None else defense.limit(fight, who)
    test = Test(who, DEFENSE, dice, limit, attack_hits, who)
    hits = test.hits_up_to(fight, limit if _margin_counts(fight, attack, defense) else attack_hits)
    who.defenses += 1
    if isinstance(defense, Counter):
        return judge_counter(fight, attack, defense, attack_hits, hits)
    if defense is not None and defense.id == DODGE.id and DODGED.audience(fight):
        shadows = shadow_blockers(fight, Dodged(attack, attack_hits, hits))
        if shadows:
            return then(offer_shadow_block, attack, attack_hits, hits, shadows)
    outcome = judge(fight, attack, attack_hits, hits)
    if defense is not None and defense.id == BLOCK.id and hits >= attack_hits:
        return in_order([outcome, then(offer_throw, who, attack.attacker)])
    return outcome


def _margin_counts(fight: Sr5Fight, attack: Attack, defense: Defense | None) -> bool:
    """Whether anything comes of winning by more."""
    if isinstance(defense, Counter) or not attack.manner.steady:
        return True
    shadows = DODGED.audience(fight) if defense is not None and defense.id == DODGE.id else None
    return shadows is not None and not all(fight.foregone(who, DODGED.topic) for who in shadows)


def offer_shadow_block(
    fight: Sr5Fight,
    attack: Attack,
    attack_hits: int,
    defense_hits: int,
    shadows: tuple[Sr5Fighter, ...],
) -> Step | None:
    dodged = Dodged(attack, attack_hits, defense_hits)
    if shadows[0].standing:
        DODGED.offer(fight, shadows[0], dodged)
    if len(shadows) > 1 and dodged.margin() >= 0:
        return then(offer_shadow_block, attack, attack_hits, dodged.defense_hits, shadows[1:])
    return judge(fight, attack, attack_hits, dodged.defense_hits)


def offer_throw(fight: Sr5Fight, who: Sr5Fighter, foe: Sr5Fighter) -> Step | None:
    if who.standing and foe.standing and BLOCKED.offer(fight, who, Blocked(who, foe)):
        who.zone = ()
        return then(open_throw, who, foe)
    return None


def judge(fight: Sr5Fight, attack: Attack, attack_hits: int, defense_hits: int) -> Step | None:
    if not attack.manner.steady:
        fight.note_change()
    net_hits = attack_hits - defense_hits
    score = f"{attack_hits} against {defense_hits}" if fight.narrating else ""
    if net_hits <= 0:
        fight.miss(attack.target, f"a graze, {score}" if attack_hits == defense_hits > 0 else score)
        return attack.manner.missed(fight, attack, -net_hits)
    fight.land(attack.target, score)
    return attack.manner.hit(fight, attack, attack_hits, net_hits, 0)


def judge_counter(
    fight: Sr5Fight, attack: Attack, counter: Counter, attack_hits: int, counter_hits: int
) -> Step | None:
    if not attack.manner.steady:
        fight.note_change()
    who, net_hits = attack.target, counter_hits - attack_hits
    if net_hits > 0:
        fight.miss(who, f"the {counter.name} wins")
        failure = attack.manner.missed(fight, attack, net_hits)
        fight.land(attack.attacker, f"{counter_hits} against {attack_hits}")
        harm = counter.weapon(who).harm
        return in_order([then_roll(resist_damage, attack.attacker, harm, net_hits, 0), failure])

    tie_lands = attack_hits > 0 and fight.options.riposte_tie == "lands"
    if counter.id == RIPOSTE.id and (net_hits < 0 or tie_lands):
        fight.land(who, f"{attack_hits} against {counter_hits}, and the Riposte fails")
        extra = RIPOSTE.number(fight, FAILURE_DAMAGE)
        return attack.manner.hit(fight, attack, attack_hits, -net_hits, extra)
    return judge(fight, attack, attack_hits, counter_hits)
