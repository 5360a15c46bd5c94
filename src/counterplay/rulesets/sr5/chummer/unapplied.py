"""Warnings of all that may matter in a fight and has not become a part of the fighter."""

import re

from counterplay.kit import folded, signed
from counterplay.rulesets.sr5.chummer import harmless
from counterplay.rulesets.sr5.chummer.arms import PARTLY
from counterplay.rulesets.sr5.chummer.improvements import Improvement, Improvements
from counterplay.rulesets.sr5.chummer.node import MAX_PARTS, Node
from counterplay.rulesets.sr5.chummer.notes import Notes
from counterplay.rulesets.sr5.chummer.numbers import MOVEMENT, PROTECTION, worn_mods
from counterplay.rulesets.sr5.chummer.skills import is_rolled
from counterplay.rulesets.sr5.chummer.traits import (
    COMBAT_SENSE,
    DEFENDERS,
    TECHNIQUES,
    power_level,
    techniques_of,
)

_OTHER = "Bonuses and penalties not applied"
_ONLY_NUMBERS = "that count only as far as Chummer has them in its numbers"
_UNUSED = "Carried, but not loaded or taken"
_ABOUT_A_SKILL = re.compile("Skill|Specialization")
_PROTECTIVE = re.compile("(Fire|Cold|Acid)Armor|ToxinInhalation")
_MOVING = re.compile("Walk|Run|Sprint|Movement")
_RESTS = re.compile("Bipod|Tripod|Gyro Mount")
_SHIELDING = re.compile("Fire Resist|Insulation|Chemical Seal|Gas Mask|Respirator")
_GADGETS = re.compile("Shock (Frills|Weave)|Stim Patch|PI-Tac|Responsive Interface|Pulse Weave")
_CONSUMED = ("Drugs", "Toxins")
_FIGURES = """accuracy ammobonus ammoreplace ap apreplace damage damagereplace damagetype dicepool
    firemode firemodereplace modifyammocapacity rangebonus rc reach""".split()  # noqa: SIM905


def report_leftovers(
    character: Node, gear: list[Node], improvements: Improvements, saved: bool, notes: Notes
) -> None:
    ware = character.nested("cyberwares/cyberware", "children/cyberware")
    powers = [e for e in character.all("powers/power") if power_level(e, improvements)]
    kinds = {
        "Qualities": character.all("qualities/quality"),
        "Powers": powers
        + character.all("critterpowers/critterpower")
        + character.all("metamagics/metamagic")
        + character.all("enhancements/enhancement"),
        "Techniques": [e for e in techniques_of(character) if folded(e.name) not in TECHNIQUES],
        "Implants": ware,
    }
    weapons = character.nested("weapons/weapon", "underbarrel/weapon")
    # What has improvements or a weapon is applied, or reported, by way of those.
    covered = {each.source for each in improvements.enabled if _says_something(each)}
    covered |= {each.text("parentid") for each in weapons}
    armed = {folded(each.name) for each in weapons}
    covered.discard("")
    for kind, nodes in kinds.items():
        for node in nodes:
            counted = node.text("guid") in covered or folded(node.name) in armed
            if _may_matter(node, counted, saved):
                how = _ONLY_NUMBERS if counted or not saved else "whose rules are not applied"
                notes.add(f"{kind} {how}", _title(node))

    mods = character.all("armors/armor/armormods/armormod", MAX_PARTS)
    things = [*sum(kinds.values(), ware), *gear, *character.all("armors/armor"), *mods]
    things += character.all("spells/spell") + character.all("mentorspirits/mentorspirit")
    names = {each.text("guid"): each.name for each in things}
    _report_improvements(character, improvements, names, notes)
    _report_gear(gear + worn_mods(character), covered, notes)
    _report_accessories(weapons, notes)
    _report_the_rest(character, ware, notes)


def _says_something(improvement: Improvement) -> bool:
    """An attribute that is named but not raised, say, only marks what a power is for."""
    return bool(improvement.amount) or improvement.kind == "UnarmedDVPhysical"


def _may_matter(node: Node, counted: bool, saved: bool) -> bool:
    family = folded(re.split(r" \(|, | I+$| [0-9]", node.name)[0])
    if family in harmless.MORE_THAN_NUMBERS:
        return True
    if harmless.WARE_CATEGORIES.search(node.text("category")):
        return False
    applied = counted or family in DEFENDERS or family == COMBAT_SENSE
    in_the_numbers = not saved and family in harmless.IN_THE_NUMBERS
    return not (applied or in_the_numbers or family in harmless.OUTSIDE_A_FIGHT)


def _title(node: Node) -> str:
    extra = node.text("extra")
    return f"{node.name} {extra if extra[:1] in '(' else f'({extra})'}".strip()


def _report_improvements(
    character: Node, improvements: Improvements, names: dict[str, str], notes: Notes
) -> None:
    limits = {each.text("guid"): each for each in character.all("limitmodifiers/limitmodifier")}
    # Attributes are read as totals.
    improvements.of("Attribute")
    for each in improvements.unused():
        node = each.node
        origin = f"an unnamed {node.text('improvementsource').lower()} bonus"
        source = names.get(each.source) or node.text("customname") or origin
        condition = each.condition
        if each.kind == "LimitModifier":
            limit = limits.pop(each.target, Node(None)).text("limit") or each.target
            _report_limit(limit, source, condition or each.exclude, notes)
        elif _PROTECTIVE.match(each.kind):
            notes.add(PROTECTION, source)
        elif _MOVING.match(each.kind):
            notes.add(MOVEMENT, source)
        elif _concerns_a_fight(each):
            amount = signed(int(each.amount)) if each.amount else ""
            what = " ".join(
                filter(None, [each.words(), names.get(each.target, each.target), amount])
            )
            notes.add(_OTHER, f"{source} ({', '.join(filter(None, [what, condition]))})")
    # What is left was typed in by the player, unless it is from something that is switched off.
    listed = character.all("improvements/improvement", MAX_PARTS)
    granted = {node.text("improvedname") for node in listed}
    for node in [each for guid, each in limits.items() if guid not in granted]:
        _report_limit(node.text("limit"), node.name, node.text("condition"), notes)
    for node in character.all("limitmodifiersphys/limitmodifier"):
        _report_limit("Physical", node.name, node.text("condition"), notes)


def _concerns_a_fight(improvement: Improvement) -> bool:
    kind, target = improvement.kind, improvement.target
    if harmless.IMPROVEMENTS.search(kind):
        return False
    if kind.startswith("Spell") and kind != "SpellResistance":
        return "Category" not in kind or target == "Combat"
    if _ABOUT_A_SKILL.search(kind):
        return is_rolled(improvement.node.text("target") or target)
    return True


def _report_limit(limit: str, source: str, condition: str, notes: Notes) -> None:
    if limit == "Physical" and not harmless.LIMIT_CONDITIONS.search(source + condition):
        notes.add("Changes to the Physical limit for some tests only are not applied", source)


def _report_gear(gear: list[Node], covered: set[str], notes: Notes) -> None:
    for node in gear:
        category = node.text("category")
        changes = [node.text(f"weaponbonus{key}").strip("+0") for key in ("damage", "ap")]
        special = category == "Ammunition" and (node["weaponbonus"] or any(changes))
        if (special and node.name not in notes.loaded) or category in _CONSUMED:
            notes.add(_UNUSED, node.name)
        elif _SHIELDING.search(node.name) and node.equipped:
            notes.add(PROTECTION, node.name)
        elif _GADGETS.search(node.name):
            notes.add("Gear whose rules are not applied", node.name)
        elif category == "Foci" and node.flag("bonded") and node.text("guid") not in covered:
            notes.add(f"Foci {_ONLY_NUMBERS}", node.name)


def _report_accessories(weapons: list[Node], notes: Notes) -> None:
    for weapon in weapons:
        for node in filter(lambda each: each.equipped, weapon.all("accessories/accessory")):
            counted = any(node.text(key).strip("+0") for key in _FIGURES)
            if _RESTS.search(node.name):
                notes.add("Counted as set up, against recoil", f"the {node.name} of {weapon.name}")
            elif not counted and not harmless.ACCESSORIES.search(node.name):
                notes.add(PARTLY, f"the {node.name} of {weapon.name}")


def _report_the_rest(character: Node, ware: list[Node], notes: Notes) -> None:
    if any(each.text("category") == "Cyberlimb" for each in ware):
        notes.add("Every test uses the averaged Agility and Strength, not those of one cyberlimb")
    for node in character.all("drugs/drug"):
        notes.add(_UNUSED, node.name)
    for node in character.all("sustainedobjects/sustainedobject"):
        notes.add("What is being sustained is not applied", node.name or node.text("type"))
    for node in character.all("spirits/spirit"):
        if node.text("type") != "Sprite":
            notes.add("Spirits and armed vehicles do not come along", node.name)
    mounts = ("weapons", "mods/mod/weapons", "weaponmounts/weaponmount/weapons")
    for node in character.all("vehicles/vehicle"):
        if any(node.all(f"{path}/weapon") for path in mounts):
            notes.add("Spirits and armed vehicles do not come along", node.name)
