"""Critical Effects. Each is paid with the lowest spare Set, which would add the least damage."""

from typing import Final

from counterplay.kit import (
    TEXT,
    Cost,
    Option,
    Pick,
    Reaction,
    Text,
    counted,
    folded,
    signed,
    written,
)
from counterplay.rulesets.sets.criticals import DEFENDER_SPENDS, ONE_SET, Spending
from counterplay.rulesets.sets.defying import averted
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import BROKEN, SetsFighter
from counterplay.rulesets.sets.judge import REFUSED, grant_advantage, judge_advantage

NOT_AN_OBJECT: Final = "not on an object"


def _in_dice(dice: int) -> str:
    return f"{signed(dice)} {'die' if abs(dice) == 1 else 'dice'}"


def _range_lost(foe: SetsFighter) -> float:
    """Empty hands can still strike, but not shoot."""
    return 2.0 if foe.weapons[foe.readied].kind == "ranged" else 0.0


class CriticalEffect(Reaction[SetsFight, SetsFighter, Spending]):
    def __init__(self, variant: str, name: str, window: str) -> None:
        super().__init__(
            "critical-effect",
            name,
            window=window,
            cost=Cost(),
            price=ONE_SET,
            trigger="The attacker or the defender has won and has spare Sets",
            effect="Disarm the foe, knock them over, maim them for {maims}, make a weapon, a "
            "device or an object Broken, or gain another advantage that the Judge allows.",
            source=TEXT,
            variant=variant,
            numbers={"maims": 1},
        )

    def pointless(self, foe: SetsFighter) -> str | None:
        return NOT_AN_OBJECT if foe.is_object else None

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        """Do it and tell it."""
        raise NotImplementedError

    def value(self, fight: SetsFight, foe: SetsFighter) -> float:
        """In damage, to be weighed against the Face that a Critical Hit would add."""
        return 0.0

    def refusal(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str | None:
        if self.window == DEFENDER_SPENDS and trigger.damage is not None:
            return "needs a success"
        foe = trigger.foe
        return self.pointless(foe) if foe.standing else f"{foe.name} is {foe.status}"

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        # The GM can allow one that has nothing to work on.
        if not self.pointless(trigger.foe) and not averted(fight, trigger, self.name):
            self.inflict(fight, who, trigger.foe)
        trigger.spares = trigger.spares[1:]

    def worth(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> float:
        foe = trigger.foe
        if trigger.damage is not None and trigger.damage_now() + sum(trigger.spares) >= foe.health:
            return 0.0
        return self.value(fight, foe)


class Disarm(CriticalEffect):
    def pointless(self, foe: SetsFighter) -> str | None:
        empty = None if foe.holds_an_item() else f"{foe.name} holds nothing"
        return super().pointless(foe) or empty

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        weapon = foe.readied
        foe.empty_hands()
        foe.dropped = tuple(sorted([*foe.dropped, weapon]))
        if fight.mapped:
            foe.lying = (*foe.lying, (weapon, foe.at[0], foe.at[1]))
        where = f" at {written(foe.at)}" if fight.mapped else ""
        fight.tell(
            "condition",
            f"{foe.name} is disarmed: {foe.items[weapon]} falls{where}.",
            foe,
            plain=True,
        )

    def value(self, fight: SetsFight, foe: SetsFighter) -> float:
        return 1.5 * foe.dice_from(foe.readied) + _range_lost(foe)


class KnockOver(CriticalEffect):
    def pointless(self, foe: SetsFighter) -> str | None:
        return super().pointless(foe) or (f"{foe.name} is already prone" if foe.prone else None)

    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        foe.prone = True
        penalty = _in_dice(fight.tables.prone_dice)
        fight.tell(
            "condition",
            f"{foe.name} is knocked prone: {penalty} until standing up.",
            foe,
            own=True,
            plain=f"{foe.name} is knocked prone.",
        )

    def value(self, fight: SetsFight, foe: SetsFighter) -> float:
        return -1.5 * fight.tables.prone_dice


class Maim(CriticalEffect):
    def inflict(self, fight: SetsFight, who: SetsFighter, foe: SetsFighter) -> None:
        foe.maims += self.number(fight, "maims")
        penalty = f", {_in_dice(fight.maim_dice())} for each" if fight.maim_dice() else ""
        fight.tell(
            "condition",
            f"{foe.name} now has {counted(foe.maims, 'maim')}{penalty}.",
            foe,
            own=True,
            plain=f"{foe.name} is maimed.",
        )

    def value(self, fight: SetsFight, foe: SetsFighter) -> float:
        return -3.0 * fight.maim_dice() or 0.1


class Break(CriticalEffect):
    def pointless(self, foe: SetsFighter) -> str | None:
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
        fight.tell(
            "condition",
            f"{foe.name}'s {foe.items[item]} is Broken until repaired.",
            foe,
            plain=True,
        )

    def value(self, fight: SetsFight, foe: SetsFighter) -> float:
        dice_lost = max([0, *[foe.dice_from(item) for item in foe.breakables()]])
        return 2.5 * dice_lost + _range_lost(foe)


class Advantage(CriticalEffect):
    def pointless(self, foe: SetsFighter) -> str | None:
        return None

    def detail(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> str:
        return "other"

    def apply(self, fight: SetsFight, who: SetsFighter, trigger: Spending) -> None:
        wish = fight.ask(Text(who, "advantage", f"What advantage does {who.name} seek?", "An edge"))
        verdict = judge_advantage(fight, who, trigger.foe, wish)
        if verdict == REFUSED:
            return
        if not averted(fight, trigger, f"“{wish}”"):
            grant_advantage(fight, who, trigger.foe, wish, verdict)
        trigger.spares = trigger.spares[1:]


def critical_effects(window: str) -> list[CriticalEffect]:
    """The last bears the name that they share."""
    return [
        Disarm("disarm", "Disarm", window),
        KnockOver("knock-over", "Knock over", window),
        Maim("maim", "Maim", window),
        Break("break", "Break", window),
        Advantage("other", "Critical Effect", window),
    ]
