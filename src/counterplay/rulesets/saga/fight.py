"""What AP buy, who is grappling whom, and going down."""

from typing import ClassVar

from counterplay.kit import DEAD, NOBODY, Fight, Words, nearest_foe
from counterplay.rulesets.saga import events
from counterplay.rulesets.saga.fighter import DYING, STABLE, SagaFighter
from counterplay.rulesets.saga.options import SagaOptions
from counterplay.rulesets.saga.tables import SagaTables


class SagaFight(Fight[SagaFighter]):
    LUCK: ClassVar[str] = "Edge"

    def __init__(
        self, fighters: list[SagaFighter], options: SagaOptions, tables: SagaTables
    ) -> None:
        super().__init__(fighters)
        self.options = options
        self.tables = tables

    def forget(self) -> None:
        super().forget()
        for who in self.fighters:
            who.grave_wounds = 0

    def actions_left(self, who: SagaFighter, points: int = 0) -> int:
        return super().actions_left(who, points) // self.tables.attack_cost

    def consequence(self, who: SagaFighter, points: int) -> str:
        fewer = "one action fewer" if points == 1 else f"{points} AP fewer"
        if self.acting == who.place:
            return f"{fewer} this turn"
        if who.acted:
            return ""
        return "you lose your turn" if who.ap == points else f"{fewer} on your turn"

    # Grapples

    def held_by(self, who: SagaFighter) -> list[SagaFighter]:
        return [each for each in self.fighters if each.grappler == who.place]

    def let_go(self, who: SagaFighter) -> None:
        for held in self.held_by(who):
            held.grappled, held.grappler = False, NOBODY
            self.report(events.LETS_GO, who, held)

    # Going down

    def take_out(self, who: SagaFighter, status: str, text: Words = "") -> None:
        falls = who.status != status
        super().take_out(who, status, text)
        if not who.can_be_attacked():
            who.grappled, who.grappler = False, NOBODY
        if falls:
            who.halted = True
            self.let_go(who)

    def set_dying(self, who: SagaFighter, dying: int) -> None:
        who.dying = min(dying, self.tables.death)
        who.ap = min(who.ap, self.tables.dying_ap)
        status = self._status(dying)
        self.take_out(who, status, events.AT_DYING.of(who, dying) if status == DYING else "")

    def reassess(self, who: SagaFighter) -> None:
        who.fleeting = tuple([condition for condition in who.fleeting if who.has(condition)])
        if not who.grappled:
            who.grappler = NOBODY
        elif who.grappler == NOBODY:
            foe = nearest_foe(self, who)
            who.grappled, who.grappler = foe is not None, NOBODY if foe is None else foe.place
            who.halted = True
        if who.standing:
            if who.dying or who.wounds >= who.health:
                who.wounds = max(who.wounds, who.health)
                self.set_dying(who, who.dying or who.wounds // who.health)
        elif who.status in (DYING, STABLE, DEAD):
            if who.wounds < who.health:
                who.dying = 0
                self.bring_in(who, f"{who.name} is back in the fight.")
            elif who.status != self._status(who.dying):
                self.set_dying(who, who.dying)

    def _status(self, dying: int) -> str:
        return DEAD if dying >= self.tables.death else DYING if dying else STABLE
