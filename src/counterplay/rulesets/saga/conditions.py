"""Conditions, grapples and stunts, and the actions that end them."""

from typing import Final

from counterplay.kit import ACTS, ASSUMED, BOOK, COSTLESS, NOBODY, Action, Fighter, Rule, Step
from counterplay.rulesets.saga import events
from counterplay.rulesets.saga.dice import DIE
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.rolls import Test, stat_and_skill

RULES: Final = (
    Rule(
        "Grapples",
        ASSUMED,
        "A melee attack with Strength and Melee, for no damage. The target is hindered and cannot "
        "move. To escape it spends 1 AP and passes that test against the grappler's Defense total, "
        "which is not an attack: no bane for the hold, and no reaction. The hold also ends if the "
        "grappler lets go, moves off, grapples another or goes down.",
    ),
    Rule(
        "Stunts",
        ASSUMED,
        "An attack with the readied weapon that, in place of damage, leaves the target prone, "
        "dazed or hindered, as the attacker picks after hitting.",
    ),
    Rule(
        "Conditions",
        BOOK,
        "Dazed is a bane on everything and hindered on attacks. The stunned cannot react. The "
        "prone have half their Move and a bane in melee, and give attackers a boon in melee and a "
        "bane at range.",
    ),
    Rule(
        "Conditions",
        ASSUMED,
        "Being prone makes no difference to a mental attack. A Defense test uses a score, not "
        "Dexterity or Speed, so being hindered is no bane on it.",
    ),
    Rule(
        "Conditions",
        ASSUMED,
        "Prone ends by standing up. Dazed or hindered from a stunt wears off when its victim next "
        "ends a turn. Other conditions last until the GM lifts them.",
    ),
)

BREAKS_FREE: Final = "breaks free"


def inflict(fight: SagaFight, who: SagaFighter, condition: str, by: SagaFighter) -> None:
    if condition == "grappled":
        fight.let_go(by)
        who.grappled, who.grappler, who.halted = True, by.place, True
        fight.report(events.GRAPPLED, who, by)
    elif condition == "prone":
        who.prone = who.halted = True
        fight.report(events.PRONE, who)
    else:
        setattr(who, condition, True)
        who.fleeting = (*who.fleeting, condition)
        fight.report(events.BRIEFLY, who, condition)


def wear_off(fight: SagaFight, who: SagaFighter) -> None:
    for condition in who.fleeting:
        setattr(who, condition, False)
        fight.report(events.RECOVERS, who, condition)
    who.fleeting = ()


class Stand(Action[SagaFight, SagaFighter]):
    def __init__(self, points: int) -> None:
        super().__init__("stand", "Stand up", points)
        self.can_wait = True

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return who.prone

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        who.prone = False
        fight.report(ACTS, who, "gets up", self.id)
        return None

    def worth(self, fight: SagaFight, who: SagaFighter) -> float:
        return 1000.0 if who.weapon().melee else 0.0


class Escape(Action[SagaFight, SagaFighter]):
    def __init__(self, points: int) -> None:
        super().__init__("escape", "Escape the grapple", points, weight=4.0)
        self.marks = (BREAKS_FREE,)

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return who.grappled

    def test(self, fight: SagaFight, who: SagaFighter) -> Test:
        bonus = who.affected(stat_and_skill(fight, who.fists()), "escape")
        grappler = fight.fighters[who.grappler]
        test = Test(who, "escape", bonus, grappler.total_against(mental=False), who)
        test.outcomes = self.marks
        return test

    def detail(self, fight: SagaFight, who: SagaFighter) -> str:
        return f"against {self.test(fight, who).target}"

    def watch(self, fight: SagaFight, who: SagaFighter) -> Fighter | None:
        return who

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        test = self.test(fight, who).make(fight)
        if test.succeeded():
            who.grappled, who.grappler = False, NOBODY
            fight.mark(BREAKS_FREE)
        fight.report(events.STRUGGLES, who, who.grappled, test.total(), test.target, self.id)
        return None

    def worth(self, fight: SagaFight, who: SagaFighter) -> float:
        """A likely escape beats attacking with a bane."""
        test = self.test(fight, who)
        return 900.0 if test.target - test.bonus.total <= DIE // 2 else 0.0


class LetGo(Action[SagaFight, SagaFighter]):
    def __init__(self) -> None:
        super().__init__("let-go", "Let go", COSTLESS, weight=0.3)

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return bool(fight.held_by(who))

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        fight.let_go(who)
        return None
