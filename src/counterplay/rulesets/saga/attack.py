"""An attack, from its declaration to the hit or miss."""

from counterplay.kit import Step, then, then_roll
from counterplay.rulesets.saga.conditions import inflict
from counterplay.rulesets.saga.damage import take_wound
from counterplay.rulesets.saga.defenses import ATTACKED, Incoming, NewTest
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.pools import Attack, attack_test, round_roll


def declare_defense(fight: SagaFight, attack: Attack) -> Step | None:
    if attack.called_off():
        return None
    incoming = Incoming(attack)
    ATTACKED.offer(fight, attack.target, incoming)
    if fight.rehearsal:
        return then_roll(average_the_round, attack, incoming.new_test, incoming.total())
    return _meet(attack, incoming.new_test, incoming.total())


def average_the_round(
    fight: SagaFight, attack: Attack, new_test: NewTest | None, total: int
) -> Step | None:
    """Outside any round, its die has yet to be rolled. Keeping it would keep paths apart."""
    return _meet(attack, new_test, total + round_roll(fight, attack.target))


def _meet(attack: Attack, new_test: NewTest | None, total: int) -> Step:
    if new_test is None:
        return then_roll(roll_attack, attack, total)
    return then_roll(test_again, attack, new_test, total)


def test_again(fight: SagaFight, attack: Attack, defense: NewTest, old: int) -> Step | None:
    if attack.called_off():
        return None
    return then_roll(roll_attack, attack, defense.make(fight, attack, old))


def roll_attack(fight: SagaFight, attack: Attack, total: int) -> Step | None:
    if attack.called_off():
        return None
    test = attack_test(fight, attack, total).make(fight)
    verdict = ""
    if fight.narrating:
        critical = f", a critical {'success' if test.succeeded() else 'failure'}"
        verdict = f"{test.total()} against {total}{critical if test.critical() else ''}"
    if not test.succeeded():
        fight.miss(attack.target, verdict)
        return None
    fight.land(attack.target, verdict)
    if attack.inflicts:
        return then(inflict, attack)
    return then(take_wound, attack, test.total() - total, test.critical())
