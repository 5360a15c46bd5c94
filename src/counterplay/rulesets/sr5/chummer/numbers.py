"""Attributes, and what changes initiative, limits, tracks, defense and soak."""

import re
from typing import Any

from counterplay.kit import Entrant
from counterplay.rulesets.sr5.chummer.formulas import worked_out
from counterplay.rulesets.sr5.chummer.improvements import Improvements
from counterplay.rulesets.sr5.chummer.node import Node, UnreadableError
from counterplay.rulesets.sr5.chummer.notes import Notes
from counterplay.rulesets.sr5.derived import worn_armor
from counterplay.rulesets.sr5.fighter import Sr5Fighter
from counterplay.rulesets.sr5.sheet import MOST_INITIATIVE_DICE, Sr5Sheet
from counterplay.rulesets.sr5.tables import USUAL

ATTRIBUTES = {
    "BOD": "body",
    "AGI": "agility",
    "REA": "reaction",
    "STR": "strength",
    "WIL": "willpower",
    "LOG": "logic",
    "INT": "intuition",
    "CHA": "charisma",
    "EDG": "edge",
    "MAG": "magic",
    "RES": "resonance",
}
PROTECTION = "Protection from fire, cold, acid and gas is not applied"
MOVEMENT = "Unusual walking and running rates are not applied"
_NEEDED = ("BOD", "AGI", "REA", "STR", "WIL", "INT")
_SUMS = {
    "initiative_modifier": "Initiative",
    "physical_limit_modifier": "PhysicalLimit",
    "mental_limit_modifier": "MentalLimit",
    "physical_track_modifier": "PhysicalCM",
    "stun_track_modifier": "StunCM",
    "overflow_modifier": "CMOverflow",
    "defense_modifier": "Dodge",
    "soak_modifier": "DamageResistance",
    "surprise_modifier": "Surprise",
    "spell_resistance": "SpellResistance",
    "wound_tolerance": "CMThresholdOffset",
    "shared_wound_tolerance": "CMSharedThresholdOffset",
    "wound_step_modifier": "CMThreshold",
}
_TRACKS = ("physical", "stun")
_SHORT_LEGGED = ("Dwarf", "Troll")


def fighter_of(fields: dict[str, Any]) -> Sr5Fighter:
    """What the rules make of these fields, so that none of their formulas is repeated here."""
    sheet = Sr5Sheet.model_validate({**fields, "name": "Someone", "side": "any"})
    fighter = Sr5Fighter(0, Entrant(sheet.name, sheet), USUAL)
    fighter.reset()
    return fighter


def read_stats(character: Node, notes: Notes) -> dict[str, Any]:
    found: dict[str, int] = {}
    for node in character.all("attributes/attribute"):
        name, key = node.name.upper(), "totalvalue" if node.text("totalvalue") else "total"
        if node.text("metatypecategory") == "Shapeshifter":
            notes.add("A shapeshifter is imported with its standard attributes, not its other form")
        elif name in ATTRIBUTES and node.text(key):
            found.setdefault(name, node.number(key))
    for name in _NEEDED:
        if found.get(name, 0) < 1:
            raise UnreadableError(f"has no {ATTRIBUTES[name].title()}, which a fighter needs")
    for name in ("MAG", "RES"):
        if not character.flag(f"{name.lower()}enabled"):
            found.pop(name, None)
    stats: dict[str, Any] = {
        key: found[name] for name, key in ATTRIBUTES.items() if found.get(name)
    }
    if character.text("totaless"):
        stats["essence"] = round(float(character.amount("totaless")), 4)
    return stats


def read_wounds(character: Node) -> str:
    boxes = [(character.number(f"{track}cmfilled"), track[0].upper()) for track in _TRACKS]
    return " ".join(f"{number}{kind}" for number, kind in boxes if number > 0)


def saved_numbers(
    character: Node, stats: dict[str, Any], improvements: Improvements, notes: Notes
) -> dict[str, Any]:
    dice = character.number("initiativedice", 1)
    dice += improvements.total("InitiativeDice") + improvements.total("InitiativeDiceAdd")
    return {
        "initiative_dice": max(1, min(dice, MOST_INITIATIVE_DICE)),
        "armor": max(0, _worn(character, stats["strength"], notes) + improvements.total("Armor")),
        "electricity_armor": improvements.total("ElectricityArmor") or _nonconductivity(character),
        "reach": improvements.total("Reach", ""),
        **{field: improvements.total(kind) for field, kind in _SUMS.items()},
        "painless": [each for each in _TRACKS if improvements.of(f"IgnoreCMPenalty{each.title()}")],
        "sprint": _saved_sprint(character, notes),
    }


def worn_mods(character: Node) -> list[Node]:
    worn = [piece for piece in character.all("armors/armor") if piece.equipped]
    return [mod for piece in worn for mod in piece.all("armormods/armormod") if mod.equipped]


def _nonconductivity(character: Node) -> int:
    """The oldest saves have no improvement for it."""
    mods = [mod for mod in worn_mods(character) if mod.name == "Nonconductivity"]
    return max((mod.number("rating") for mod in mods), default=0)


def _saved_sprint(character: Node, notes: Notes) -> int:
    """Rates are written for ground, water and air, as in `2/1/0`."""
    walk, run, sprint = (character.text(key).partition("/")[0] for key in ("walk", "run", "sprint"))
    if (walk or "2", run or "4") != ("2", "4"):
        notes.add(MOVEMENT, f"{walk} and {run} times Agility")
    usual = 1 if character.text("metatype") in _SHORT_LEGGED else 2
    return max(1, int(sprint)) if re.fullmatch("[0-9]", sprint) else usual


def _worn(character: Node, strength: int, notes: Notes) -> int:
    suits: list[tuple[str, int]] = []
    fitted: list[tuple[str, int]] = []
    accessories = 0
    for piece in character.all("armors/armor"):
        if not piece.equipped:
            continue
        mods = [mod for mod in piece.all("armormods/armormod") if mod.equipped]
        try:
            extra = sum(_armor(mod, "armor") for mod in mods) - piece.number("damage")
            value, stacked = _armor(piece, "armor") + extra, _armor(piece, "armoroverride") + extra
        except UnreadableError as error:
            notes.leave_out("Armor", piece.name, error)
            continue
        if piece.text("armor").startswith(("+", "-")):
            accessories += value
        else:
            suits.append((piece.name, value))
            fitted += [(m.text("extra"), stacked) for m in mods if m.name == "Custom Fit (Stack)"]
    totals = [
        worn_armor(value, accessories + sum(n for to, n in fitted if to == name), strength)
        for name, value in suits
    ]
    return max(totals, default=worn_armor(0, accessories, strength))


def _armor(piece: Node, key: str) -> int:
    return worked_out(piece.text(key), {"rating": piece.number("rating")})


def exported_numbers(character: Node, stats: dict[str, Any], notes: Notes) -> dict[str, Any]:
    """Each modifier is what Chummer's result has beyond that of a plain fighter."""
    plain = fighter_of({"stats": stats})

    def beyond(key: str, usual: int) -> int:
        return character.number(key, usual) - usual

    armor = character.number("armor")
    fields = {
        "physical_limit_modifier": beyond("limitphysical", plain.physical_limit),
        "mental_limit_modifier": beyond("limitmental", plain.mental_limit),
        "physical_track_modifier": beyond("physicalcm", plain.physical_track),
        "stun_track_modifier": beyond("stuncm", plain.stun_track),
        # Chummer counts the box that kills.
        "overflow_modifier": beyond("cmoverflow", plain.overflow + 1),
        "soak_modifier": beyond("armordicephysical", plain.body + armor),
        "electricity_armor": max(0, beyond("electricityarmor", armor)),
        "spell_resistance": beyond("directphysicalresist", plain.body),
        "wound_step_modifier": beyond("cmthreshold", plain.wound_steps.step),
        **_exported_tolerance(character),
    }
    for element in ("fire", "cold", "acid"):
        if (extra := beyond(f"{element}armor", armor)) > 0:
            notes.add(PROTECTION, f"{element} {extra}")
    if character.text("toxininhalationresist") not in ("", str(plain.body + plain.willpower)):
        notes.add(PROTECTION, "inhaled toxins")
    if beyond("directmanaresist", plain.willpower) != fields["spell_resistance"]:
        notes.add("Resistance to mana spells is taken to be the same as to physical ones")
    # These three come with the wounds already taken off.
    hurt = fighter_of({"stats": stats, **fields, "wounds": read_wounds(character) or 0})
    quickness = plain.initiative + hurt.wound_modifier()
    return {
        "initiative_dice": max(1, min(character.number("initdice", 1), MOST_INITIATIVE_DICE)),
        "armor": armor,
        "reach": _exported_reach(character),
        "initiative_modifier": beyond("initvalue", quickness),
        "defense_modifier": beyond("dodge", quickness),
        "surprise_modifier": beyond("surprise", quickness),
        **fields,
        "sprint": _exported_sprint(character, plain, notes),
    }


def _exported_tolerance(character: Node) -> dict[str, Any]:
    """An export adds what is shared to each track, and ignores a track by ignoring all of it."""
    ware = character.all("cyberwares/cyberware")
    shared = sum(each.number("rating") for each in ware if "Damage Compensator" in each.name)
    former = character.number("cmthresholdoffset")
    offsets = {each: character.number(f"{each}cmthresholdoffset", former) for each in _TRACKS}
    painless = [each for each in _TRACKS if offsets[each] >= character.number(f"{each}cm", 99)]
    felt = [offset for each, offset in offsets.items() if each not in painless]
    return {
        "wound_tolerance": max(0, max(felt, default=0) - shared),
        "shared_wound_tolerance": shared,
        "painless": painless,
    }


def _exported_reach(character: Node) -> int:
    """An export adds natural reach to that of each weapon."""
    melee = [each for each in character.all("weapons/weapon") if each.text("type") == "Melee"]
    plain = [each for each in melee if re.fullmatch("[0-9]", each.text("rawreach"))]
    return max(0, min((e.number("reach") - e.number("rawreach") for e in plain), default=0))


def _exported_sprint(character: Node, plain: Sr5Fighter, notes: Notes) -> int:
    text = character.text("movementwalk") or character.text("movement")
    rates = re.match(r"([0-9]{1,3})/[0-9]{1,3}; ([1-9]) ?m", text)
    if rates and int(rates[1]) != plain.walking_rate:
        notes.add(MOVEMENT, text)
    return int(rates[2]) if rates else 1 if character.text("metatype") in _SHORT_LEGGED else 2


def edge_spent(character: Node, improvements: Improvements) -> int:
    return max(character.number("edgeused"), -improvements.total("EdgeUse"))
