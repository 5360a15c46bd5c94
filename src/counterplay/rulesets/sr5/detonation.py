"""Setting off the grenades that lie waiting: by timer, or by a wireless signal."""

from typing import Final

from counterplay.kit import COSTLESS, Action, Step, then
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.aiming import ask_who_is_in
from counterplay.rulesets.sr5.areas import Blast, Spot
from counterplay.rulesets.sr5.blasts import explode
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.tables import FREE, SIMPLE
from counterplay.rulesets.sr5.weapons import TIMER, WIRELESS


def timers_due(fight: Sr5Fight, above: int | None) -> list[Blast]:
    """The first of this combat turn's timers above a score, or at its end (None) all the rest."""
    timers = [each for each in fight.live_grenades() if each.weapon.trigger == TIMER]
    timers = [each for each in timers if each.due[0] <= fight.round]
    if above is None or not timers:
        return timers
    first = max([each.due[1] for each in timers])
    return [each for each in timers if each.due[1] == first and first > above]


def set_off(fight: Sr5Fight, grenades: list[Blast]) -> Step | None:
    if not grenades:
        return None
    fight.leave_lying([each for each in fight.live_grenades() if each not in grenades])
    return then(_go_off, tuple(grenades))


def _go_off(fight: Sr5Fight, grenades: tuple[Blast, ...]) -> Step | None:
    blasts = []
    for blast in grenades:
        spot, area = blast.spot, f"the blast of {blast.weapon.name} as it goes off"
        among = ask_who_is_in(fight, blast.owner, area, fight.standing(), spot.among)
        blasts.append(blast.placed(Spot(spot.at, among, spot.strayed), blast.diver))
    return then(explode, tuple(blasts))


class Detonate(Action[Sr5Fight, Sr5Fighter]):
    """One signal sets off all of a fighter's wireless grenades."""

    def __init__(self) -> None:
        super().__init__("detonate", "Set off the wireless grenades", COSTLESS, weight=6.0)

    def grenades(self, fight: Sr5Fight, who: Sr5Fighter) -> list[Blast]:
        own = [each for each in fight.live_grenades() if each.owner is who]
        return [each for each in own if each.weapon.trigger == WIRELESS]

    def _cost(self, who: Sr5Fighter) -> int:
        return FREE if who.sheet.neural_interface and who.free_action else SIMPLE

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return bool(fight.grenades) and bool(self.grenades(fight, who))

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if self._cost(who) == FREE:
            return None
        now = (fight.round, fight.passes)
        if not who.sheet.neural_interface and now in [g.due for g in self.grenades(fight, who)]:
            return "without a neural interface, only in a later phase"
        return None if who.ap else "needs a Simple action"

    def price(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return fight.action_price(self._cost(who))

    def pay(self, fight: Sr5Fight, who: Sr5Fighter) -> None:
        fight.spend(who, self._cost(who))

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        fight.tell("action", f"{who.name} sends the signal.", who, id=self.id, own=True)
        return set_off(fight, self.grenades(fight, who))

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return any([each.grenade and each.trigger == WIRELESS for each in who.weapons])

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        worths = [tactics.blast_worth(fight, each, 0.0) for each in self.grenades(fight, who)]
        return 60.0 if min(worths) > 0 else 0.0

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 2.0


DETONATE: Final = Detonate()
