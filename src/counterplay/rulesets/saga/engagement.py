"""The offensive reactions, which answer a foe's move."""

from functools import lru_cache
from typing import Final

from counterplay.kit import (
    TEXT,
    Cost,
    Fighter,
    Point,
    Reaction,
    Step,
    Trigger,
    Window,
    approach,
    folded,
    in_order,
    listed,
    near,
    then,
    written,
)
from counterplay.rulesets.saga.actions import MakeAttack
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter
from counterplay.rulesets.saga.pools import Attack
from counterplay.rulesets.saga.sheet import AttackOption
from counterplay.rulesets.saga.tactics import worth_of_attack

DISENGAGES: Final = "disengages"
APPROACHES: Final = "approaches"
HALTS: Final = "halts the mover"


class Moving(Trigger):
    """A foe on its way to `goal`. `sequel` is the attack that a reaction has set off."""

    def __init__(self, mover: SagaFighter, deed: str, who: SagaFighter, goal: Point) -> None:
        self.mover = mover
        self.deed = deed
        self.who = who
        self.goal = goal

    def title(self) -> str:
        return f"{self.mover.name} {self.deed} {self.who.name}."

    def about(self) -> str:
        return self.mover.name

    def watch(self) -> Fighter | None:
        return self.mover

    def marks(self) -> tuple[str, ...]:
        return (HALTS,)


class Harry(Reaction[SagaFight, SagaFighter, Moving]):
    """The plain attack, or one with an attack option, which is there mostly to be refused."""

    def __init__(self, option: AttackOption | None) -> None:
        super().__init__(
            "harry",
            "Harry" if option is None else f"Harry: {option.name}",
            window=DISENGAGES,
            cost=Cost(1),
            trigger="An engaged foe moves away",
            effect="Attack it with the readied melee weapon. Grapples, stunts and most other "
            "attack options cannot be used.",
            source=TEXT,
            variant="" if option is None else folded(option.name),
        )
        self.option = option

    def refusal(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> str | None:
        if self.option is not None and not self.option.harry:
            return f"{self.option.name} is an attack option that Harry does not allow"
        return fight.cannot_react(who, trigger.mover, "move") or who.lacks_melee_weapon()

    def detail(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> str:
        barred = [option.name for option in who.attack_options if not option.harry]
        return f"no {listed(barred, 'or')} allowed" if barred and self.option is None else ""

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> None:
        mover = trigger.mover
        strike = MakeAttack(who, who.readied, self.option, harrying=True)
        trigger.sequel = in_order([strike.launch(fight, who, mover), then(_mark_halt, mover)])

    def worth(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> float:
        attack = Attack(who, trigger.mover, who.weapon(), self.option)
        return worth_of_attack(fight, attack) if trigger.mover.standing else 0.0


def _mark_halt(fight: SagaFight, mover: SagaFighter) -> Step | None:
    if mover.halted:
        fight.mark(HALTS)
    return None


HARRY: Final = Harry(None)


class Intercept(Reaction[SagaFight, SagaFighter, Moving]):
    def refusal(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> str | None:
        if who.grappled or fight.held_by(who) or fight.engaged(who):
            return "already engaged"
        return fight.cannot_react(who, trigger.mover, "move")

    def apply(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> None:
        mover = trigger.mover
        mover.halted = True
        fight.mark(HALTS)
        if fight.mapped:
            fight.relocate(who, approach(who.at, mover.at, who.stride(), short=who.reach()))
        where = f" from {written(who.at)}" if fight.mapped else ""
        fight.tell(
            "move", f"{who.name} engages {mover.name}{where}.", who, to=list(who.at), plain=True
        )

    def worth(self, fight: SagaFight, who: SagaFighter, trigger: Moving) -> float:
        """A melee fighter pins a shooter, or shields one."""
        if who.weapon().kind != "melee" or not trigger.mover.standing:
            return 0.0
        shields = [
            friend.weapon().kind != "melee" and near(friend.at, trigger.goal, friend.reach())
            for friend in fight.fighters
            if fight.mapped and friend.side == who.side and friend.standing
        ]
        return float(trigger.mover.weapon().kind != "melee" or any(shields))


INTERCEPT: Final = Intercept(
    "intercept",
    "Intercept",
    window=APPROACHES,
    cost=Cost(1),
    trigger="A foe moves to within Move meters of a fighter who is not engaged",
    effect="Close with that foe at once, and engage it.",
    source=TEXT,
)

_APPROACHED: Final = Window[SagaFight, SagaFighter, Moving](
    APPROACHES, [INTERCEPT], aside=True, pressing=True
)


@lru_cache(maxsize=256)
def _left_behind(options: tuple[AttackOption, ...]) -> Window[SagaFight, SagaFighter, Moving]:
    harries = [HARRY, *[Harry(option) for option in options]]
    return Window(DISENGAGES, harries, aside=True, pressing=True)


def offer_harry(fight: SagaFight, who: SagaFighter, mover: SagaFighter) -> Step | None:
    moving = Moving(mover, "moves away from", who, mover.at)
    if _still_matters(fight, who, mover):
        _left_behind(who.attack_options).offer(fight, who, moving)
    return moving.sequel


def offer_intercept(
    fight: SagaFight, who: SagaFighter, mover: SagaFighter, goal: Point
) -> Step | None:
    if _still_matters(fight, who, mover):
        _APPROACHED.offer(fight, who, Moving(mover, "moves within a dash of", who, goal))
    return None


def able_to(
    fight: SagaFight, reaction: Reaction[SagaFight, SagaFighter, Moving], mover: SagaFighter
) -> list[SagaFighter]:
    """The foes who could react in this way, if they stood in the right place."""
    able = []
    for who in fight.foes(mover):
        obstacle = reaction.obstacle(fight, who, Moving(mover, "", who, mover.at))
        if obstacle is None and _still_matters(fight, who, mover):
            able.append(who)
    return able


def _still_matters(fight: SagaFight, who: SagaFighter, mover: SagaFighter) -> bool:
    return who.can_be_attacked() and mover.can_be_attacked() and not (mover.halted or fight.over)
