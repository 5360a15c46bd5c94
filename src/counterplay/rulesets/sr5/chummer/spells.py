"""Combat spells, and what resists their Drain."""

import re
from typing import Any

from counterplay.kit import folded
from counterplay.rulesets.sr5.chummer.catalog import TRADITIONS
from counterplay.rulesets.sr5.chummer.formulas import evaluate
from counterplay.rulesets.sr5.chummer.node import Node, UnreadableError
from counterplay.rulesets.sr5.chummer.numbers import ATTRIBUTES
from counterplay.rulesets.sr5.chummer.skills import Skill
from counterplay.rulesets.sr5.chummer.source import Source
from counterplay.rulesets.sr5.tables import SPECIALIZATION

ELEMENTS = "Fire, acid and other elements do only their damage"
_FETISH_DRAIN = -2
_NOT_CAST_IN_A_FIGHT = ("Rituals", "Enchantments")
_NOT_FOR_EVERYONE = re.compile(
    r"\[|^(corrode|demolish|destroy|disrupt|insecticide|melt|one less|ram|slaughter|slay|sludge"
    r"|wreck)\b",
    re.IGNORECASE,
)


def read_spells(source: Source, stats: dict[str, Any], skill: Skill) -> list[dict[str, Any]]:
    spells = []
    for node in source.all("spells/spell"):
        category = node.text("category")
        if category != "Combat":
            if category not in _NOT_CAST_IN_A_FIGHT:
                source.leave_out("Spells", node.name, "not a combat spell")
            continue
        try:
            spells.append(_spell(source, node, stats, skill))
        except UnreadableError as error:
            source.leave_out("Spells", node.name, error)
    return spells


def _spell(source: Source, node: Node, stats: dict[str, Any], skill: Skill) -> dict[str, Any]:
    descriptors = [word.strip() for word in node.text("descriptors").split(",")]
    kinds = [kind for kind in ("Direct", "Indirect") if kind in descriptors]
    damage, reach = node.text("damage"), node.text("range")
    # An export writes what is added to the damage before its kind.
    damage = damage[-1] if re.fullmatch("0[PS]", damage) else damage
    if not stats.get("magic"):
        raise UnreadableError("the character has no Magic")
    if node.flag("alchemical") or node.flag("alchemy"):
        raise UnreadableError("an alchemical preparation")
    if not reach.startswith("LOS"):
        raise UnreadableError("it needs a touch" if reach[:1] == "T" else f"range {reach!r}")
    if _NOT_FOR_EVERYONE.search(node.name):
        raise UnreadableError("it harms only some targets")
    if len(kinds) != 1 or damage not in ("P", "S"):
        raise UnreadableError(f"the rules have no {node.text('descriptors')!r} damage {damage!r}")

    specialized = skill.specializes_in("Combat", "Combat Spells", node.name)
    bonus = source.improvements.total("SpellCategory", "Combat")
    bonus += source.improvements.total("SpellDicePool", node.name, node.text("sourceid"))
    drain = _drain(node.text("dv"))
    if skill.pool is not None:
        bonus = node.number("dicepool", skill.pool) - skill.pool
        bonus -= SPECIALIZATION if specialized and bonus >= SPECIALIZATION else 0
    else:
        drain += _FETISH_DRAIN * node.flag("limited") + source.improvements.total("DrainValue", "")
        drain += source.improvements.total("SpellCategoryDrain", "Combat")
    electric = "lightning" in folded(node.name)
    if "Elemental" in descriptors and not electric:
        source.warn(ELEMENTS, node.name)
    return {
        "name": node.name,
        "kind": kinds[0].lower(),
        "damage": damage,
        "drain": drain,
        "area": "(A)" in reach,
        "mana": kinds == ["Direct"] and node.text("type") == "M",
        "electric": electric,
        "bonus": bonus,
        "specialized": specialized,
    }


def _drain(code: str) -> int:
    """What `F-3` adds to Force."""
    low, high = (evaluate(code, {"f": force}) - force for force in (4, 12))
    if low != high:
        raise UnreadableError(f"the rules have no Drain {code!r}")
    return low


def read_tradition(source: Source, stats: dict[str, Any]) -> dict[str, Any]:
    node = source["tradition"]
    name = node.name or source.text("tradition")
    stated = node.text("drain") or node.text("drainattributes") or source.text("traditiondrain")
    usual = [attribute for attribute, names in TRADITIONS.items() if name in names]
    others = [each for each in re.findall("[A-Z]{3}", stated) if each != "WIL"] or usual
    if len(others) != 1 or others[0] not in TRADITIONS:
        heading = "Drain is resisted with Willpower and Logic, as the tradition is not understood"
        source.warn(heading, f"{name} {stated}".strip())
        return {}
    attribute = ATTRIBUTES[others[0]]
    dice = stats["willpower"] + stats.get(attribute, 0)
    extra = node.number("drainvalue", dice) - dice + source.improvements.total("DrainResistance")
    return {"tradition": attribute, "drain_resistance": extra}
