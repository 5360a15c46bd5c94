"""What grapples and stunts do to a fighter, and how it ends."""

from counterplay.kit import COSTLESS, NOBODY, Action, Fighter, Option, Pick, Step
from counterplay.rulesets.saga.dice import DIE
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.pools import BREAKS_FREE, Attack, escape_test


def inflict(fight: SagaFight, attack: Attack) -> Step | None:
    who, target = attack.attacker, attack.target
    options = [Option(each, each.title(), each) for each in attack.inflicts if not target.has(each)]
    if attack.called_off() or not options:
        return None
    condition = fight.ask(Pick(who, "stunt", f"How does {who.name} leave {target.name}?", options))
    fight.harm(target, 0, f"{condition} instead")
    fight.mark(attack.marks()[0])
    if condition == "grappled":
        fight.let_go(who)
        target.grappler, lasts = who.place, f"by {who.name}: hindered, and cannot move"
    elif condition == "prone":
        lasts = "until standing up"
    else:
        target.fleeting, lasts = (*target.fleeting, condition), "until next ending a turn"
    setattr(target, condition, True)
    target.halted = target.halted or condition in ("grappled", "prone")
    fight.tell("condition", f"{target.name} is {condition} {lasts}.", target, plain=True)
    return None


def wear_off(fight: SagaFight, who: SagaFighter) -> None:
    for condition in who.fleeting:
        setattr(who, condition, False)
        fight.tell("condition", f"{who.name} is no longer {condition}.", who, plain=True)
    who.fleeting = ()


class Stand(Action[SagaFight, SagaFighter]):
    def __init__(self, points: int) -> None:
        super().__init__("stand", "Stand up", points)
        self.can_wait = True

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return who.prone

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        who.prone = False
        fight.tell("action", f"{who.name} gets up.", who, id=self.id, plain=True)
        return None

    def worth(self, fight: SagaFight, who: SagaFighter) -> float:
        return 1000.0 if who.weapon().kind == "melee" else 0.0


class Escape(Action[SagaFight, SagaFighter]):
    def __init__(self, points: int) -> None:
        super().__init__("escape", "Escape the grapple", points, weight=4.0)
        self.marks = (BREAKS_FREE,)

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return who.grappled

    def detail(self, fight: SagaFight, who: SagaFighter) -> str:
        return f"against {escape_test(fight, who).target}"

    def watch(self, fight: SagaFight, who: SagaFighter) -> Fighter | None:
        return who

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        test = escape_test(fight, who).make(fight)
        if test.succeeded():
            who.grappled, who.grappler = False, NOBODY
            fight.mark(BREAKS_FREE)
        outcome = "is still held" if who.grappled else BREAKS_FREE
        text = f"{who.name} {outcome}: {test.total()} against {test.target}."
        fight.tell("action", text, who, id=self.id, plain=f"{who.name} {outcome}.")
        return None

    def worth(self, fight: SagaFight, who: SagaFighter) -> float:
        """A likely escape beats attacking with a bane."""
        test = escape_test(fight, who)
        return 900.0 if test.target - test.bonus.total <= DIE // 2 else 0.0


class LetGo(Action[SagaFight, SagaFighter]):
    def __init__(self) -> None:
        super().__init__("let-go", "Let go", COSTLESS, weight=0.3)

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return bool(fight.held_by(who))

    def perform(self, fight: SagaFight, who: SagaFighter) -> Step | None:
        fight.let_go(who)
        return None
