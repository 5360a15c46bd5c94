"""Critical Effect: one spare Set disarms, knocks over, maims, breaks or gains an advantage."""

from typing import Final

from counterplay.kit import (
    ASSUMED,
    TEXT,
    Cost,
    Note,
    Option,
    Pick,
    Reaction,
    Text,
    Trigger,
    Window,
    folded,
    requirement,
)
from counterplay.rulesets.sets import events
from counterplay.rulesets.sets.criticals import ATTACKER_SPENDS, DEFENDER_SPENDS, ONE_SET, Spending
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import BROKEN, SetsFighter
from counterplay.rulesets.sets.judge import REFUSED, ask_permission, grant_effect


@requirement("a success")
def success(fight: SetsFight, who: SetsFighter, spending: Spending) -> str | None:
    return "needs a success" if spending.victim is who else None


@requirement("a foe who is still in the fight")
def foe_standing(fight: SetsFight, who: SetsFighter, spending: Spending) -> str | None:
    return None if spending.foe.standing else f"{spending.foe.name} is {spending.foe.status}"


class CriticalEffect(Reaction[SetsFight, SetsFighter, Spending]):
    """It is taken only as one of its variants, the subclasses below."""

    def __init__(
        self, variant: str = "", name: str = "Critical Effect", window: str = ATTACKER_SPENDS.topic
    ) -> None:
        super().__init__(
            "critical-effect",
            name,
            window=window,
            cost=Cost(),
            price=ONE_SET,
            trigger="The attacker or the defender has spare Sets",
            requires=(success, foe_standing),
            effect="Disarm the foe, knock them over, maim them for {maims}, make a weapon, a "
            "device or an object Broken, or gain another advantage that the Judge allows.",
            source=TEXT,
            variant=variant,
            alone=bool(variant),
            numbers={"maims": 1},
            notes=(
                Note(
                    ASSUMED,
                    "It takes the lowest spare Set and works even at 0 damage. A defender who "
                    "wins outright has a success too. Prone costs one die until standing up. "
                    'Maims are only counted, unless `maims = "dice_penalty"`.',
                ),
                Note(
                    ASSUMED,
                    "A disarmed weapon lies where its owner stood, who alone can pick it up, from "
                    "within 1 m. The weapon in hand, a device or an object can be made Broken, "
                    "and is then of no use. Repairing one's own weapon or device takes a Major "
                    "Action and 1 AP, and no roll; only the GM mends an object. What is Broken "
                    "stays so in the next fight.",
                ),
                Note(
                    ASSUMED,
                    "Any other advantage is put to the Judge, who may refuse it, so that the Set "
                    "is kept, or make it a named effect on either fighter's dice. Unattended it "
                    "is allowed, and changes no dice.",
                ),
            ),
        )

    def variants(self, who: SetsFighter) -> list["CriticalEffect"]:
        return effects_in(ATTACKER_SPENDS.topic) + effects_in(DEFENDER_SPENDS.topic)

    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str | None:
        return super().refusal(fight, who, trigger) or self.cannot_affect(trigger.foe)

    def cannot_affect(self, foe: SetsFighter) -> str | None:
        return "not on an object" if foe.is_object else None

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        # The GM can allow one that has nothing to work on.
        if not self.cannot_affect(trigger.foe) and not _averted(fight, trigger, self.name):
            self.inflict(fight, who, trigger.foe)
        trigger.spares = trigger.spares[1:]

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        raise NotImplementedError


class Disarm(CriticalEffect):
    def cannot_affect(self, foe: SetsFighter) -> str | None:
        empty = None if foe.holds_an_item() else f"{foe.name} holds nothing"
        return super().cannot_affect(foe) or empty

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        weapon = foe.readied
        foe.empty_hands()
        foe.dropped = tuple(sorted([*foe.dropped, weapon]))
        if fight.mapped:
            foe.lying = (*foe.lying, (weapon, foe.at[0], foe.at[1]))
        fight.report(events.DISARMED, foe, foe.items[weapon], foe.where_is(weapon))


class KnockOver(CriticalEffect):
    def cannot_affect(self, foe: SetsFighter) -> str | None:
        return super().cannot_affect(foe) or (f"{foe.name} is already prone" if foe.prone else None)

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        foe.prone = True
        fight.report(events.KNOCKED_OVER, foe, events.in_dice(fight.tables.prone_dice))


class Maim(CriticalEffect):
    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        foe.maims += self.number(fight, "maims")
        penalty = fight.maim_dice()
        fight.report(events.MAIMED, foe, foe.maims, events.in_dice(penalty) if penalty else "")


class Break(CriticalEffect):
    def cannot_affect(self, foe: SetsFighter) -> str | None:
        return None if foe.is_object or foe.breakables() else f"{foe.name} holds nothing"

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        if foe.is_object:
            fight.take_out(foe, BROKEN)
            return
        best_first = sorted(foe.breakables(), key=foe.dice_from, reverse=True)
        options = [Option(folded(foe.items[item]), foe.items[item], item) for item in best_first]
        item = fight.ask(Pick(who, "break", f"What does {who.name} break?", options))
        if item == foe.readied:
            foe.empty_hands()
        foe.broken = tuple(sorted([*foe.broken, item]))
        fight.report(events.BROKEN, foe, foe.items[item])


class Advantage(CriticalEffect):
    """Anything else that the player asks for and the Judge allows."""

    def cannot_affect(self, foe: SetsFighter) -> str | None:
        return None

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return "other"

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        foe = trigger.foe
        wish = fight.ask(Text(who, "advantage", f"What advantage does {who.name} seek?", "An edge"))
        no_dice = "an object rolls none" if foe.is_object else None
        ways = [
            Option("allow", "Allow it, with no change to dice", "allow"),
            Option("bonus", f"More dice for {who.name}…", "bonus"),
            Option("penalty", f"Fewer dice for {foe.name}…", "penalty", refusal=no_dice),
        ]
        verdict = ask_permission(fight, who, "verdict", "asks for", wish, ways)
        if verdict == REFUSED:
            return
        trigger.spares = trigger.spares[1:]
        if _averted(fight, trigger, f"“{wish}”"):
            return
        if verdict == "penalty":
            fight.report(events.SUFFERS, foe, grant_effect(fight, foe, wish, -1))
        else:
            gain = grant_effect(fight, who, wish, 1) if verdict == "bonus" else wish
            fight.report(events.GAINS, who, gain)


def effects_in(window: str) -> list[CriticalEffect]:
    return [
        Disarm("disarm", "Disarm", window),
        KnockOver("knock-over", "Knock over", window),
        Maim("maim", "Maim", window),
        Break("break", "Break", window),
        Advantage("other", "Critical Effect", window),
    ]


class Threat(Trigger):
    """A Critical Effect that has been bought. Any reaction to it averts it."""

    def __init__(self, spending: Spending, effect: str) -> None:
        self.spending = spending
        self.effect = effect

    def title(self) -> str:
        attacker, target = self.spending.who, self.spending.foe
        return f"{attacker.name} buys a Critical Effect on {target.name}: {self.effect}."


THREATENED: Final = Window[SetsFight, SetsFighter, Threat](
    "threatened", decline="Suffer it", aside=True, pressing=True, considered=False
)


def _averted(fight: SetsFight, spending: Spending, effect: str) -> bool:
    if not spending.foes_spares:
        return False
    return THREATENED.offer(fight, spending.foe, Threat(spending, effect))
