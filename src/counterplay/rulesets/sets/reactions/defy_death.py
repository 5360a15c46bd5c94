"""Defy Death: against a deadly blow, a Critical Effect, or whatever else the Judge calls dire."""

from collections.abc import Sequence
from typing import Any, Final

from counterplay.kit import (
    ASSUMED,
    TEXT,
    Cost,
    Note,
    Option,
    OptionalNumber,
    Reaction,
    Requirement,
    Text,
    Words,
    ask_gm,
    counted,
    requirement,
)
from counterplay.rulesets.sets import events
from counterplay.rulesets.sets.criticals import DEFENDER_SPENDS, ONE_SET, Spending, damage_coming
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter
from counterplay.rulesets.sets.judge import REFUSED, ask_judge, ask_permission, grant_effect
from counterplay.rulesets.sets.reactions.critical_effect import THREATENED, Threat

MOST_MAIMS: Final = 10


@requirement("a deadly blow, to stay alive")
def deadly_blow(fight: SetsFight, who: SetsFighter, spending: Spending) -> str | None:
    return None if spending.damage_now() >= who.health else "the blow is not deadly"


class Defiance(Reaction[SetsFight, SetsFighter, Any]):
    """What the three forms share."""

    def __init__(
        self,
        name: str,
        variant: str,
        window: str,
        requires: Sequence[Requirement[SetsFight, SetsFighter, Spending]],
    ) -> None:
        super().__init__(
            "defy-death",
            name,
            window=window,
            cost=Cost(),
            price=ONE_SET,
            trigger="A defender with a spare Set faces 0 Health, a Critical Effect, or something "
            "else that the Judge calls dire",
            requires=requires,
            effect="Stay at {health} Health or escape the consequence, for maims or other grave "
            "trouble that the Judge names.",
            source=TEXT,
            variant=variant,
            numbers={"health": 1},
            bounds={"health": (1, 100)},
            notes=(
                Note(
                    ASSUMED,
                    "It answers a blow that would leave 0 Health or less. The Judge names the "
                    "maims, or other trouble, which may be a named effect. Unattended the price "
                    "is `defy_maims` maims.",
                ),
                Note(
                    ASSUMED,
                    "At the same price it averts a Critical Effect, as that is bought. A defender "
                    "who is about to be hurt may also name something else as dire. The Judge "
                    "refuses that, so that the Set is kept, or allows it with or without the "
                    "damage. Standing orders take neither.",
                ),
            ),
        )

    def helps(self, fight: SetsFight, who: SetsFighter, trigger: Any) -> bool:
        """Standing orders take only the form against a deadly blow."""
        return False

    def pay_the_price(self, fight: SetsFight, who: SetsFighter, gain: Words) -> None:
        maims = fight.options.defy_maims
        prices = [
            Option("maims", counted(maims, "maim"), "maims"),
            Option("number", "Another number of maims…", "number"),
            Option("trouble", "Other trouble…", "trouble"),
            Option("penalty", "Trouble that costs dice…", "penalty"),
        ]
        question = f"what does defying death cost {who.name}?"
        price = ask_judge(fight, who, "defy-price", question, prices)
        if price in ("trouble", "penalty"):
            trouble = ask_gm(fight, Text(who, "trouble", "Judge: what is the trouble?", "Trouble"))
            if price == "penalty":
                trouble = grant_effect(fight, who, trouble, -1)
            fight.report(events.DEFIES, who, gain, trouble)
            return
        if price == "number":
            title = f"Judge: how many maims? The default is {maims}."
            maims = int(ask_gm(fight, OptionalNumber(who, "maims", title, MOST_MAIMS)) or maims)
        who.maims += maims
        fight.report(events.DEFIES, who, gain, events.MAIMS.of(maims))


class DefyDeath(Defiance):
    def __init__(self) -> None:
        super().__init__("Defy Death", "", DEFENDER_SPENDS.topic, (deadly_blow,))

    def variants(self, who: SetsFighter) -> list[Defiance]:
        return [DefyOtherDanger(), DefyEffect()]

    def health_left(self, fight: SetsFight, who: SetsFighter) -> int:
        return min(who.health, self.number(fight, "health"))

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        bearable = who.health - self.health_left(fight, who)
        trigger.reduce_damage(self.family, max(0, trigger.damage_now() - bearable))
        trigger.spares = ()
        self.pay_the_price(fight, who, events.LIVES)

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return f"Health {self.health_left(fight, who)}"

    def helps(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> bool:
        return True


class DefyOtherDanger(Defiance):
    def __init__(self) -> None:
        name = "Defy Death: something else dire"
        super().__init__(name, "other", DEFENDER_SPENDS.topic, (damage_coming,))

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        title = f"What dire consequence does {who.name} seek to escape?"
        danger = fight.ask(Text(who, "danger", title, "The worst of it"))
        ways = [
            Option("allow", "Allow it; the damage stands", "allow"),
            Option("no-damage", "Allow it, and the blow does no damage", "no-damage"),
        ]
        verdict = ask_permission(fight, who, "danger-verdict", "seeks to escape", danger, ways)
        if verdict == REFUSED:
            return
        if verdict == "no-damage":
            trigger.reduce_damage(self.family, trigger.damage_now())
        trigger.spares = trigger.spares[1:]
        self.pay_the_price(fight, who, events.ESCAPES.of(danger))


class DefyEffect(Defiance):
    def __init__(self) -> None:
        super().__init__("Defy Death: avert it", "effect", THREATENED.topic, ())

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Threat) -> None:
        trigger.spending.foes_spares = trigger.spending.foes_spares[1:]
        self.pay_the_price(fight, who, events.AVERTS)
