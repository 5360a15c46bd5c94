"""Defy Death: against a deadly blow, a Critical Effect, or whatever else the Judge calls dire."""

from typing import Final, TypeVar

from counterplay.kit import TEXT, Cost, Reaction, Text, Trigger, Window
from counterplay.rulesets.sets.criticals import DEFENDER_SPENDS, FLINCH, ONE_SET, Spending
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter
from counterplay.rulesets.sets.judge import NO_DAMAGE, REFUSED, judge_danger, price_of_defiance

T = TypeVar("T", bound=Trigger)


class Defiance(Reaction[SetsFight, SetsFighter, T]):
    """What the three forms share."""

    def __init__(self, name: str, variant: str = "") -> None:
        super().__init__(
            "defy-death",
            name,
            window=DEFENDER_SPENDS,
            cost=Cost(),
            price=ONE_SET,
            trigger="A defender with a spare Set faces 0 Health, a Critical Effect, or something "
            "else that the Judge calls dire",
            effect="Stay at {health} Health or escape the consequence, for maims or other grave "
            "trouble that the Judge names.",
            source=TEXT,
            variant=variant,
            numbers={"health": 1},
            bounds={"health": (1, 100)},
        )

    def helps(self, fight: SetsFight, who: SetsFighter, trigger: T) -> bool:
        """A standing order to Defy Death means a deadly blow: the other forms need a person."""
        return not self.variant


class DefyDeath(Defiance[Spending]):
    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str | None:
        return None if trigger.damage_now() >= who.health else "the blow is not deadly"

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"Health {self.health_left(fight, who)}"

    def health_left(self, fight: SetsFight, who: SetsFighter) -> int:
        return min(who.health, self.number(fight, "health"))

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        trigger.change -= max(0, trigger.damage_now() - (who.health - self.health_left(fight, who)))
        trigger.defied, trigger.spares = True, ()
        price_of_defiance(fight, who, "lives")

    def worth(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        relief = 0 if FLINCH.obstacle(fight, who, trigger) else FLINCH.relief(fight, trigger)
        return 2.0 if trigger.damage_now() - relief >= who.health else 0.0


class DefyOtherDanger(Defiance[Spending]):
    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str | None:
        return None if trigger.damage_now() else "no damage is coming"

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        title = f"What dire consequence does {who.name} seek to escape?"
        danger = fight.ask(Text(who, "danger", title, "The worst of it"))
        verdict = judge_danger(fight, who, danger)
        if verdict == REFUSED:
            return
        if verdict == NO_DAMAGE:
            trigger.change -= trigger.damage_now()
            trigger.defied = True
        trigger.spares = trigger.spares[1:]
        price_of_defiance(fight, who, f"escapes “{danger}”")


class Threatened(Trigger):
    """A Critical Effect that has been bought but has not taken hold."""

    def __init__(self, spending: Spending, effect: str) -> None:
        self.spending = spending
        self.effect = effect

    def title(self) -> str:
        attacker, target = self.spending.who, self.spending.foe
        return f"{attacker.name} buys a Critical Effect on {target.name}: {self.effect}."


class DefyEffect(Defiance[Threatened]):
    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Threatened) -> None:
        trigger.spending.foes_spares -= 1
        price_of_defiance(fight, who, "averts the Critical Effect")


DEFY_DEATH: Final = DefyDeath("Defy Death")
DEFY_OTHER_DANGER: Final = DefyOtherDanger("Defy Death: something else dire", "other")
DEFY_EFFECT: Final = DefyEffect("Defy Death: avert it", "effect")

_THREATENED: Final = Window[SetsFight, SetsFighter, Threatened](
    "threatened",
    [DEFY_EFFECT],
    decline="Suffer it",
    aside=True,
    pressing=True,
    borrows=DEFENDER_SPENDS,
    considered=False,
)


def averted(fight: SetsFight, spending: Spending, effect: str) -> bool:
    """Offer the foe Defy Death against this Critical Effect. True if it is taken."""
    if not spending.foes_spares:
        return False
    return _THREATENED.offer(fight, spending.foe, Threatened(spending, effect))
