"""What a fighter can do on its turn."""

from typing import Any

from counterplay.kit import (
    ACTS,
    BASE,
    Action,
    Check,
    FreeRoll,
    Ready,
    Step,
    counted,
    nearest_foe,
    signed,
)
from counterplay.rulesets.veil.areas import AreaAttack
from counterplay.rulesets.veil.dice import mean_bonus, test
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.rolling import make_test
from counterplay.rulesets.veil.strikes import WeaponAttack, foes_threatened
from counterplay.rulesets.veil.suppression import Suppress, face_zones, zones_over
from counterplay.rulesets.veil.tables import VeilTables
from counterplay.rulesets.veil.targets import finish_attack_target, finish_target, skill_target


class Aim(Action[VeilFight, VeilFighter]):
    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return who.weapon().kind == "ranged"

    def refusal(self, fight: VeilFight, who: VeilFighter) -> str | None:
        most = fight.tables.most_aim
        return f"can aim only {counted(most, 'time')}" if who.aim >= most else None

    def detail(self, fight: VeilFight, who: VeilFighter) -> str:
        return signed(fight.tables.aim)

    def perform(self, fight: VeilFight, who: VeilFighter) -> Step | None:
        who.aim += 1
        fight.report(ACTS, who, "takes aim", self.id)
        return None


class RaiseShield(Action[VeilFight, VeilFighter]):
    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return who.shield is not None and who.shield.cover != "none" and not who.shield_raised

    def perform(self, fight: VeilFight, who: VeilFighter) -> Step | None:
        who.shield_raised = True
        fight.report(ACTS, who, "raises the shield", self.id)
        return None

    def worth(self, fight: VeilFight, who: VeilFighter) -> float:
        return 0.5 if any([foe.weapon().kind == "ranged" for foe in fight.foes(who)]) else 0.0


class Stand(Action[VeilFight, VeilFighter]):
    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return who.prone

    def perform(self, fight: VeilFight, who: VeilFighter) -> Step | None:
        who.prone = False
        fight.report(ACTS, who, "gets up", self.id)
        return face_zones(zones_over(fight, who), who)

    def worth(self, fight: VeilFight, who: VeilFighter) -> float:
        """Rated above moving, so that the fighter does not crawl."""
        return 0.0 if fight.forfeits_attack(who, self.points) or zones_over(fight, who) else 60.0


class GoProne(Action[VeilFight, VeilFighter]):
    def shown(self, fight: VeilFight, who: VeilFighter) -> bool:
        return not who.prone

    def perform(self, fight: VeilFight, who: VeilFighter) -> Step | None:
        who.prone = True
        fight.report(ACTS, who, "goes prone", self.id)
        return None


class ChangeWeapon(Ready[VeilFight, VeilFighter]):
    def promise(self, fight: VeilFight, who: VeilFighter, weapon: int) -> float:
        arm, foe = who.weapons[weapon], nearest_foe(fight, who)
        if foe is None or who.lacks_strength_for(arm.skill_used()):
            return 0.0
        target = fight.fighters[foe.place]
        if not fight.within(who, target, who.farthest(arm) + who.movement):
            return 0.0
        skill = skill_target(fight, who, arm.skill_used())
        chance = finish_attack_target(fight, skill, who, arm, target.at).total
        hits = chance / 20 + mean_bonus(fight.scoring, arm.damage.dice)
        return chance * max(0.5, arm.damage.flat + hits - target.armor["torso"])

    def worth(self, fight: VeilFight, who: VeilFighter) -> float:
        held = who.weapon()
        if who.weapons[self.weapon].has_area():
            return 0.0
        if not held.has_area():
            return 0.0 if fight.forfeits_attack(who, self.points) else super().worth(fight, who)
        # Put away an area weapon that could only be used on friends as well.
        return (
            0.0 if any([foes_threatened(fight, who, held, foe) for foe in fight.foes(who)]) else 0.4
        )


def actions_of(who: VeilFighter) -> list[Action[Any, Any]]:
    tables = who.tables
    attacks: list[Action[Any, Any]] = []
    changes: list[Action[Any, Any]] = []
    for place, weapon in enumerate(who.weapons):
        if weapon.has_area():
            attacks.append(AreaAttack(place, weapon, tables.attack_cost))
        else:
            attacks.append(WeaponAttack(place, weapon.name, tables.attack_cost))
        if weapon.automatic:
            attacks.append(Suppress(place, weapon, tables.suppress_cost))
        if weapon.kind != "grenade":
            changes.append(ChangeWeapon(place, weapon.name, tables.change_cost))
    minor: list[Action[Any, Any]] = [
        Aim("aim", "Aim", tables.aim_cost),
        RaiseShield("raise-shield", "Raise the shield", tables.shield_cost),
        Stand("stand", "Stand up", tables.stand_cost),
        GoProne("go-prone", "Go prone", tables.prone_cost, weight=0.2),
    ]
    for action in minor + changes:
        action.can_wait = True
    return attacks + minor + changes


def _free_test(fight: VeilFight, who: VeilFighter, rating: int) -> None:
    target = finish_target(fight.tally("ST").add(BASE, rating), who, "action")
    check = Check(who, "action", test(fight.scoring, target.total, (), (), False), target)
    make_test(fight, who, check, None)


def free_roll(tables: VeilTables) -> FreeRoll:
    return FreeRoll("Success Target", tables.highest_target, _free_test)
