import pytest

import counterplay
from counterplay.analysis.solver.cases import Case
from counterplay.analysis.solver.plans import plans
from support import sets
from support.script import encounter


def case(health, gain, costly=(), **more):
    """Defending gains this much over declining, and `more` are other ways' gains."""
    gains = {"Nothing": 0, "Defend": gain, **more}
    losses = {way: max(gains.values()) - each for way, each in gains.items()}
    facts = {"Health": health, "AP": health % 3}
    return Case("Ann", "Attacked", "Nothing", facts, losses, frozenset(costly))


def test_a_threshold_is_found():
    (plan,) = plans(case(health, 0.01 if health <= 6 else -0.01) for health in range(1, 13))
    assert plan.rules == ("Defend if Health is 6 or less", "Otherwise: Nothing")
    assert (plan.at_stake, plan.shortfall) == (pytest.approx(0.06), 0)


def test_an_exception_comes_before_its_rule():
    cases = [case(health, 0.05, Riposte=0.06 if health >= 9 else 0.0) for health in range(1, 13)]
    assert plans(cases)[0].rules == ("Riposte if Health is 9 or more", "Defend")


def test_what_costs_no_attack_is_told_apart():
    cases = [case(5, 0.02), case(5, -0.02, costly=["Defend"])]
    assert plans(cases)[0].rules == ("Defend if it costs no attack", "Otherwise: Nothing")


def test_what_is_too_small_to_say_is_counted_as_missed():
    (plan,) = plans([case(1, 0.0004), case(2, -0.3)])
    assert (plan.rules, plan.shortfall) == (("Nothing",), pytest.approx(0.0004))


def test_a_plan_holds_when_it_is_given_as_standing_orders():
    def duel(**ann):
        pair = sets.ann(athletics=5, health=9, **ann), sets.bob(athletics=5, tactic="passive")
        effects = {"critical-effect": {"forbidden": True}}
        return encounter("sets", *pair, reactions=effects)

    perfect = counterplay.solve(duel(), best="heroes")
    firsts = {plan.rules for plan in perfect.plans}
    assert {("Defend",), ("Critical Hit",)} <= firsts
    orders = ["defend", "critical hit", "otherwise decide for me"]
    followed = counterplay.solve(duel(orders=orders))
    assert followed.win["heroes"] == pytest.approx(perfect.win["heroes"], abs=0.003)
