"""Intercept, and Evade, which slips it."""

from typing import Final

from counterplay.kit import (
    ATTACK,
    TEXT,
    Action,
    Cost,
    Fighter,
    Reaction,
    Step,
    Trigger,
    Window,
    counted,
    giving_away,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.attack import open_attack
from counterplay.rulesets.sr5.damage import BLOW, HALTS
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test, offer_push
from counterplay.rulesets.sr5.pools import Attack, action_pool, gymnastics_pool


class Passing(Trigger):
    def __init__(self, mover: Sr5Fighter, who: Sr5Fighter) -> None:
        self.mover = mover
        self.who = who

    def title(self) -> str:
        return f"{self.mover.name} is moving out of {self.who.name}'s reach."

    def watch(self) -> Fighter | None:
        return self.mover

    def marks(self) -> tuple[str, ...]:
        return (HALTS,)

    def attack(self) -> Attack:
        weapon = self.who.melee_weapon()
        return Attack(self.who, self.mover, weapon, BLOW, weapon.harm.halting(self.mover.place))


class Intercept(Reaction[Sr5Fight, Sr5Fighter, Passing]):
    def refusal(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Passing) -> str | None:
        if who.prone and not fight.options.intercept_prone:
            return "prone"
        unseen = None if who.notices(trigger.mover) else "unaware of the mover"
        return who.cannot_react() or unseen or who.tied_up()

    def detail(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Passing) -> str:
        return who.melee_weapon().name

    def apply(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Passing) -> None:
        who.zone = ()

    def worth(self, fight: Sr5Fight, who: Sr5Fighter, trigger: Passing) -> float:
        dealt = tactics.Threat(fight, trigger.attack()).damage
        return (dealt - 0.5) / who.caution - tactics.burden(fight, who, self)


INTERCEPT: Final = Intercept(
    "intercept",
    "Intercept",
    window="passing",
    cost=Cost(5),
    trigger="A foe moves past or away, within Reach + 1 m",
    effect="Make a melee attack on the mover.",
    source=TEXT,
)
PASSING: Final = Window[Sr5Fight, Sr5Fighter, Passing](
    "passing", [INTERCEPT], aside=True, pressing=True
)


def can_intercept(fight: Sr5Fight, who: Sr5Fighter, mover: Sr5Fighter) -> bool:
    if who.side == mover.side or not who.standing:
        return False
    return INTERCEPT.obstacle(fight, who, Passing(mover, who)) is None


def offer_intercept(fight: Sr5Fight, who: Sr5Fighter, mover: Sr5Fighter) -> Step | None:
    if mover.halted or not mover.standing or not can_intercept(fight, who, mover):
        return None
    if mover.evading:
        mover.evading -= 1
        fight.tell("note", f"{mover.name} slips past {who.name}.", mover, plain=True)
        return None
    passing = Passing(mover, who)
    if not PASSING.offer(fight, who, passing):
        return None
    offer_push(fight, who, ATTACK, mover)
    return giving_away(who, open_attack(fight, passing.attack()))


class Evade(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        for foe in fight.fighters:
            if can_intercept(fight, foe, who) and fight.within(who, foe, who.movement_left()):
                return who.cannot_move() is None
        return False

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        dice = action_pool(fight, gymnastics_pool(fight, who), who)
        threshold = fight.tables.evade_threshold
        hits = Test(who, "Evade", dice, who.physical_limit, threshold + 1).make(fight)
        who.evading = max(0, hits - threshold)
        text = f"{who.name} can slip past {counted(who.evading, 'foe')} in this phase."
        fight.tell("action", text, who, id=self.id, own=True)
        return None
