"""Wounds and dying."""

from counterplay.kit import Step
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import DYING, SagaFighter
from counterplay.rulesets.saga.luck import Test
from counterplay.rulesets.saga.pools import Attack, bonus


def take_wound(fight: SagaFight, attack: Attack, margin: int, grave: bool) -> Step | None:
    who = attack.target
    if not who.can_be_attacked():
        return None
    parts = attack.base_damage(fight).add("margin", margin)
    parts.add("armor", -attack.armor())
    rule = fight.tables.damage_rule
    if rule is not None:
        parts.add("at least 0", max(0, -parts.total))
        rule.settle(parts, attack.attacker, who, attack.weapon)
    damage = max(0, parts.total)
    before = who.wounds
    who.wounds += damage
    how = (
        f"{parts.itemize() or 'no force'}; wounds {who.wounds} of {who.health}"
        if fight.narrating
        else ""
    )
    fight.harm(who, damage, how, attack.attacker.place)
    if not damage:
        return None
    if grave:
        who.grave_wounds += 1
        fight.tell(
            "mishap", f"The wound is grave: the GM says what it does to {who.name}.", who, own=True
        )
    more = who.wounds // who.health - before // who.health or int(before > who.health)
    if more:
        fight.set_dying(who, who.dying + more)
    return None


def test_dying(fight: SagaFight, who: SagaFighter) -> Step | None:
    target = who.wounds - who.health
    if target <= 0 or who.status != DYING:
        return None
    endurance = who.affected(bonus(fight).add("Endurance", who.stat("endurance")), "dying")
    test = Test(who, "dying", endurance, target).make(fight)
    fight.tell("note", f"{test.total()} against {target}.", who, own=True)
    if who.status != DYING:  # by a ruling during the test
        return None
    if not test.succeeded():
        fight.set_dying(who, who.dying + 1)
    elif test.critical():
        fight.set_dying(who, who.dying - 1)
    return None
