"""Everything that a fighter could do in a phase, in the order that it is offered."""

from typing import Any

from counterplay.kit import COSTLESS, Action
from counterplay.rulesets.sr5.actions import (
    Aim,
    Draw,
    GoOnFullDefense,
    Reload,
    strikes_with,
)
from counterplay.rulesets.sr5.defenses import FULL_DEFENSE
from counterplay.rulesets.sr5.detonation import DETONATE
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.grappling import hold_actions
from counterplay.rulesets.sr5.grenades import Lob
from counterplay.rulesets.sr5.intercept import Evade
from counterplay.rulesets.sr5.movement import DropProne, Sprint, Stand, TakeCover
from counterplay.rulesets.sr5.spells import Cast, CastOnArea
from counterplay.rulesets.sr5.suppression import Suppress
from counterplay.rulesets.sr5.tables import Sr5Tables
from counterplay.rulesets.sr5.weapons import Spell, Weapon


def actions_of(who: Sr5Fighter) -> list[Action[Any, Any]]:
    tables = who.tables
    in_hand = [weapon for weapon in who.weapons if not isinstance(weapon, Spell)]
    return [
        *[action for weapon in who.weapons for action in _attacks_with(tables, weapon)],
        DETONATE,
        *hold_actions(who),
        Reload("reload", "Reload", tables.reload_cost),
        Aim("aim", "Aim for +1 die", tables.aim_cost),
        Aim("aim-accuracy", "Aim for +1 Accuracy", tables.aim_cost),
        Stand("stand", "Stand up", tables.stand_cost, weight=3.0),
        TakeCover("take-cover", "Take cover", tables.cover_cost),
        DropProne("drop-prone", "Drop prone", tables.drop_cost, weight=0.1),
        Sprint("sprint", "Sprint", tables.sprint_cost, weight=0.3),
        Evade("evade", "Evade", tables.evade_cost, weight=0.3),
        *[Draw(weapon.place, weapon.name, tables.ready_cost) for weapon in in_hand],
        GoOnFullDefense(FULL_DEFENSE.id, FULL_DEFENSE.name, COSTLESS, weight=0.3),
    ]


def _attacks_with(tables: Sr5Tables, weapon: Weapon) -> list[Action[Any, Any]]:
    if isinstance(weapon, Spell):
        points = tables.cast_cost
        return [CastOnArea(weapon, points) if weapon.area else Cast(weapon, points)]
    if weapon.grenade:
        return [Lob(weapon, tables.grenade_cost)]
    strikes = strikes_with(tables, weapon)
    return [*strikes, Suppress(weapon, tables.suppress_cost)] if "FA" in weapon.modes else strikes
