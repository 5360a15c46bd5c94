"""An export's weapons. Their totals include what our rules add, so that is taken off."""

import re

from counterplay.rulesets.sr5.chummer.formulas import evaluate, split_damage
from counterplay.rulesets.sr5.chummer.node import Node, UnreadableError
from counterplay.rulesets.sr5.chummer.source import Source
from counterplay.rulesets.sr5.chummer.weapons import GRENADE, ImportedWeapon, capacity, fire_modes
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.tables import RANGES, SPECIALIZATION

_BANDS = ("short", "medium", "long", "extreme")


def finish(source: Source, weapon: ImportedWeapon, node: Node, fighter: Sr5Fighter) -> None:
    if GRENADE not in (node.text("damage"), node.text("rawdamage")):
        code = split_damage(node.text("damage"))
        weapon.damage_value = evaluate(code.formula, {})
        weapon.damage = code._replace(formula=str(weapon.damage_value))
        weapon.ap = evaluate(node.text("ap"), {})
    weapon.accuracy = _final(node, "accuracy")
    if node.text("rawaccuracy") == "Physical" and weapon.accuracy == fighter.physical_limit:
        weapon.accuracy = None
    if weapon.skill.pool and node.text("dicepool"):
        weapon.bonus = _final(node, "dicepool") - weapon.skill.pool
        # An export does not say which specializations fit, but its pool has their dice.
        weapon.skill.matched.update(
            weapon.skill.specializations if weapon.bonus >= SPECIALIZATION else ()
        )
        if weapon.specialized and weapon.bonus >= SPECIALIZATION:
            weapon.bonus -= SPECIALIZATION
    if weapon.melee:
        weapon.reach = max(0, node.number("reach") - fighter.sheet.reach)
        return
    weapon.modes = fire_modes(node.text("mode"))
    weapon.recoil = _final(node, "rc") - fighter.fists.compensation
    weapon.rounds = capacity(node.text("ammo"))
    weapon.gel = "Gel" in node.text("currentammo")
    source.loaded.add(node.text("currentammo"))
    ends = [re.search(r"-([0-9]{1,5})$", node["ranges"].text(band)) for band in _BANDS]
    known = [int(end[1]) for end in ends if end]
    bands: list[float] = [*known, *known[-1:] * (len(_BANDS) - len(known))]
    # A named range follows house rules, so prefer the name.
    weapon.bands = next((name for name, usual in RANGES.items() if list(usual) == bands), bands)


def _final(node: Node, key: str) -> int:
    """Of `5 (7)`, the figure with everything counted."""
    text = node.text(key)
    match = re.fullmatch(r"(?:-?[0-9]{1,3}[ (]+)?(-?[0-9]{1,3})\)?", text or "0")
    if match is None:
        raise UnreadableError(f"cannot read the {key} {text!r}")
    return int(match[1])
