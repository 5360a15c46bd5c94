"""An export's weapons, whose figures include what the rules would add again."""

import re

from counterplay.rulesets.sr5.chummer.arms import GRENADE, Arm, capacity, fire_modes
from counterplay.rulesets.sr5.chummer.formulas import split_damage, worked_out
from counterplay.rulesets.sr5.chummer.node import Node, UnreadableError
from counterplay.rulesets.sr5.chummer.notes import Notes
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.tables import RANGES, SPECIALIZATION

_BANDS = ("short", "medium", "long", "extreme")


def finish(arm: Arm, node: Node, fighter: Sr5Fighter, notes: Notes) -> None:
    if GRENADE not in (node.text("damage"), node.text("rawdamage")):
        code = split_damage(node.text("damage"))
        arm.power = worked_out(code.formula, {})
        arm.damage = code._replace(formula=str(arm.power))
        arm.ap = worked_out(node.text("ap"), {})
    arm.accuracy = _final(node, "accuracy")
    if node.text("rawaccuracy") == "Physical" and arm.accuracy == fighter.physical_limit:
        arm.accuracy = None
    if arm.skill.pool and node.text("dicepool"):
        arm.bonus = _final(node, "dicepool") - arm.skill.pool
        # An export does not say which specializations fit, but its pool has their dice.
        arm.skill.matched.update(arm.skill.specializations if arm.bonus >= SPECIALIZATION else ())
        if arm.specialized and arm.bonus >= SPECIALIZATION:
            arm.bonus -= SPECIALIZATION
    if arm.melee:
        arm.reach = max(0, node.number("reach") - fighter.sheet.reach)
        return
    arm.modes = fire_modes(node.text("mode"))
    arm.recoil = _final(node, "rc") - fighter.fists.compensation
    arm.rounds = capacity(node.text("ammo"))
    arm.gel = "Gel" in node.text("currentammo")
    notes.loaded.add(node.text("currentammo"))
    ends = [re.search(r"-([0-9]{1,5})$", node["ranges"].text(band)) for band in _BANDS]
    known = [int(end[1]) for end in ends if end]
    bands: list[float] = [*known, *known[-1:] * (len(_BANDS) - len(known))]
    # By its name, a house rule can change it.
    arm.bands = next((name for name, usual in RANGES.items() if list(usual) == bands), bands)


def _final(node: Node, key: str) -> int:
    """Of `5 (7)`, the figure with everything counted."""
    text = node.text(key)
    match = re.fullmatch(r"(?:-?[0-9]{1,3}[ (]+)?(-?[0-9]{1,3})\)?", text or "0")
    if match is None:
        raise UnreadableError(f"cannot read the {key} {text!r}")
    return int(match[1])
