"""Attacking with a weapon, and the small actions that go with it."""

from typing import Any, Final

from counterplay.kit import (
    BASE,
    Action,
    FreeRoll,
    Ready,
    Step,
    Strike,
    Trigger,
    counted,
    nearest_foe,
    signed,
)
from counterplay.rulesets.sr5 import tactics
from counterplay.rulesets.sr5.attack import open_attack
from counterplay.rulesets.sr5.damage import BLOW
from counterplay.rulesets.sr5.defenses import FULL_DEFENSE
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.luck import Test
from counterplay.rulesets.sr5.pools import Attack, action_pool
from counterplay.rulesets.sr5.tables import COMPLEX, FireMode, Sr5Tables
from counterplay.rulesets.sr5.weapons import Weapon, rounded_up


class Sr5Strike(Strike[Sr5Fight, Sr5Fighter]):
    def range(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return who.weapons[self.weapon].range()

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        """What bars this attack on anyone at all."""
        return who.pinned()

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        if who.attacked:
            return "one attack in a phase"
        return self.hindrance(fight, who) or super().refusal(fight, who)


class Melee(Sr5Strike):
    def __init__(self, weapon: Weapon, points: int) -> None:
        super().__init__(weapon.place, weapon.name, points)

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        # Someone with a gun in hand can still kick.
        return who.melee_weapon().place == self.weapon

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        weapon = who.weapons[self.weapon]
        who.attacked = True
        return open_attack(fight, Attack(who, target, weapon, BLOW, weapon.harm))

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 5.0 if who.readied == self.weapon else 0.5


class Shoot(Sr5Strike):
    def __init__(self, weapon: Weapon, mode: FireMode) -> None:
        super().__init__(weapon.place, weapon.name, mode.action, mode.id)
        self.label = f"Attack: {weapon.name}, {mode.name}"
        self.fire = mode
        self.burst = mode.rounds
        self.capacity = weapon.capacity
        self.compensation = weapon.compensation
        self.recoils = mode.id != "SS"

    def rounds(self, who: Sr5Fighter) -> int:
        return min(self.burst, who.ammo[self.weapon]) if self.capacity else self.burst

    def recoil(self, who: Sr5Fighter) -> int:
        return max(0, who.recoil + self.rounds(who) - self.compensation) if self.recoils else 0

    def hindrance(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.pinned() if self.rounds(who) else "out of ammunition"

    def pay(self, fight: Sr5Fight, who: Sr5Fighter) -> None:
        who.ap -= self.points
        who.zone = ()

    def detail(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        effects = [
            ("defense", fight.tables.extra_round * (self.rounds(who) - 1)),
            ("recoil", -self.recoil(who)),
        ]
        return ", ".join([f"{name} {signed(dice)}" for name, dice in effects if dice])

    def at(self, fight: Sr5Fight, who: Sr5Fighter, target: Sr5Fighter) -> Step | None:
        weapon, rounds, recoil = who.weapons[self.weapon], self.rounds(who), self.recoil(who)
        who.attacked = True
        if self.recoils:
            who.recoil += rounds
        if weapon.capacity:
            who.load(weapon, who.ammo[self.weapon] - rounds)
        name = f"{weapon.name}, {self.fire.name}" if fight.narrating else ""
        return open_attack(
            fight, Attack(who, target, weapon, BLOW, weapon.harm, rounds, recoil), name
        )

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        # Dice that the defender does not have cannot be taken, and Complex fire builds recoil.
        gain = min(fight.tables.extra_round * (1 - self.rounds(who)), 7) - 1.2 * self.recoil(who)
        return max(1.0, 5.0 + gain - (1.0 if self.points == COMPLEX else 0.0))

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 1.0 if self.mode == who.weapon().modes[0] else 0.0


class Reload(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.ammo[who.readied] < who.weapon().capacity and not who.weapon().thrown

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return who.pinned()

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        who.load(who.weapon(), who.weapon().capacity)
        fight.tell(
            "action", f"{who.name} reloads {who.weapon().name}.", who, id=self.id, plain=True
        )
        return None

    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return any(who.full_load)

    def worth(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return self.habit(fight, who)

    def habit(self, fight: Sr5Fight, who: Sr5Fighter) -> float:
        return 0.0 if who.ammo[who.readied] else 1.0


class Draw(Ready[Sr5Fight, Sr5Fighter]):
    def is_considered(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        """Nobody needs empty hands to attack, nor to hold a grenade before throwing it."""
        weapon = who.weapons[self.weapon]
        return len(who.weapons) > 2 and weapon is not who.fists() and not weapon.grenade

    def promise(self, fight: Sr5Fight, who: Sr5Fighter, weapon: int) -> float:
        arm, foe = who.weapons[weapon], nearest_foe(who)
        if foe is None or not (arm.melee or arm.firearm):
            return 0.0
        target = fight.fighters[foe.place]
        if not fight.within(who, target, arm.range() + (who.running_rate if arm.melee else 0)):
            return 0.0
        modes = fight.tables.fire_modes
        rounds = max([0, *[modes[mode][0].rounds for mode in arm.modes if arm.firearm]])
        return tactics.Threat(fight, Attack(who, target, arm, BLOW, arm.harm, rounds)).damage


class Aim(Action[Sr5Fight, Sr5Fighter]):
    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return who.weapon().firearm

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        most = rounded_up(who.willpower, 2)
        full = who.aim_dice + who.aim_accuracy >= most
        return f"can aim only {counted(most, 'time')}" if full else who.pinned()

    def pay(self, fight: Sr5Fight, who: Sr5Fighter) -> None:
        who.ap -= self.points
        who.recoil, who.zone = 0, ()

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        if self.id == "aim":
            who.aim_dice += 1
        else:
            who.aim_accuracy += 1
        fight.tell("action", f"{who.name} takes aim.", who, id=self.id, plain=True)
        return None


class GoOnFullDefense(Action[Sr5Fight, Sr5Fighter]):
    """The interrupt, taken in one's own phase. It uses no action."""

    def shown(self, fight: Sr5Fight, who: Sr5Fighter) -> bool:
        return not who.full_defense

    def refusal(self, fight: Sr5Fight, who: Sr5Fighter) -> str | None:
        return FULL_DEFENSE.obstacle(fight, who, Trigger())

    def price(self, fight: Sr5Fight, who: Sr5Fighter) -> str:
        return FULL_DEFENSE.as_played(fight).price_for(fight, who)

    def perform(self, fight: Sr5Fight, who: Sr5Fighter) -> Step | None:
        FULL_DEFENSE.as_played(fight).take(fight, who, Trigger())
        return None


def strikes_with(tables: Sr5Tables, weapon: Weapon) -> list[Action[Any, Any]]:
    if weapon.melee:
        return [Melee(weapon, tables.melee_cost)]
    return [Shoot(weapon, each) for mode in weapon.modes for each in tables.fire_modes[mode]]


def _free_test(fight: Sr5Fight, who: Sr5Fighter, dice: int) -> None:
    Test(who, "action", action_pool(fight, fight.tally("pool").add(BASE, dice), who)).make(fight)


FREE_ROLL: Final = FreeRoll("dice pool", 100, _free_test)
