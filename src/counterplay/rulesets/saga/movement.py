"""Moving, and where along the way foes can Harry or Intercept."""

from counterplay.kit import Crossing, Move, Point, Segment, Step, ask_gm_whom, in_order, near, then
from counterplay.rulesets.saga.engagement import (
    HARRY,
    INTERCEPT,
    able_to,
    offer_harry,
    offer_intercept,
)
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.fighter import SagaFighter


class SagaMove(Move[SagaFight, SagaFighter]):
    def allowance(self, fight: SagaFight, who: SagaFighter) -> float:
        return who.stride()

    def shown(self, fight: SagaFight, who: SagaFighter) -> bool:
        return True

    def refusal(self, fight: SagaFight, who: SagaFighter) -> str | None:
        if who.grappled:
            return "grappled"
        return super().refusal(fight, who) if fight.mapped else None

    def crossings(self, fight: SagaFight, who: SagaFighter, path: Segment) -> list[Crossing]:
        harries, intercepts = [], []
        for foe in fight.foes(who):
            meets = path.enters(foe.at, foe.reach())
            if meets is not None and not near(path.end, foe.at, foe.reach()):
                harries.append(Crossing(meets, f"harry/{foe.place}", then(offer_harry, foe, who)))
            nears = path.enters(foe.at, foe.stride())
            escapes = path.frame(foe.at)[0] <= 0 and not near(path.end, foe.at, foe.stride())
            if nears is not None and not escapes:
                step = then(offer_intercept, foe, who, path.end)
                intercepts.append(Crossing(nears, f"intercept/{foe.place}", step))
        return harries + intercepts

    def travel(self, fight: SagaFight, who: SagaFighter, to: Point) -> None:
        super().travel(fight, who, to)
        if any([not fight.within(who, held, who.reach()) for held in fight.held_by(who)]):
            fight.let_go(who)

    def without_map(self, fight: SagaFight, who: SagaFighter, fleeing: bool) -> Step | None:
        fight.let_go(who)
        return then(_ask_who_is_left, who)

    def worth(self, fight: SagaFight, who: SagaFighter) -> float:
        """A mental attack needs no readying, so one that is in range saves the walk."""
        for weapon in who.weapons:
            for foe in fight.foes(who) if weapon.kind == "mental" else []:
                if foe.standing and fight.within(who, foe, who.range_of(weapon)):
                    return 0.0
        return super().worth(fight, who)

    def stroll(self, fight: SagaFight, who: SagaFighter) -> float:
        """A move costs an attack, which only the cautious give up to keep their distance."""
        return who.stride() if who.caution > 1 else 0.0


def _ask_who_is_left(fight: SagaFight, mover: SagaFighter) -> Step | None:
    able = able_to(fight, HARRY, mover)
    title = f"Whom does {mover.name} disengage from? By default, all who could Harry."
    left = ask_gm_whom(fight, mover, "engaged", title, able, able)
    harries = [then(offer_harry, foe, mover) for foe in left]
    return in_order([*harries, then(_ask_who_is_near, mover, tuple(left))])


def _ask_who_is_near(
    fight: SagaFight, mover: SagaFighter, engaged: tuple[SagaFighter, ...]
) -> Step | None:
    able = [foe for foe in able_to(fight, INTERCEPT, mover) if foe not in engaged]
    title = f"Who is unengaged, and near enough to Intercept {mover.name}? By default, nobody."
    near_by = ask_gm_whom(fight, mover, "near", title, able, [])
    return in_order([then(offer_intercept, foe, mover, mover.at) for foe in near_by])
