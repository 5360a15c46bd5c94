"""From a save or an export to an entry of `[[fighters]]`."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from counterplay.kit import MAX_NAME, Character, EncounterError, folded
from counterplay.rulesets.sr5 import sheet
from counterplay.rulesets.sr5.chummer import arms, exported_weapons, numbers, spells
from counterplay.rulesets.sr5.chummer.improvements import Improvements
from counterplay.rulesets.sr5.chummer.leftovers import report_leftovers
from counterplay.rulesets.sr5.chummer.node import MAX_ITEMS, Node, UnreadableError
from counterplay.rulesets.sr5.chummer.notes import Notes
from counterplay.rulesets.sr5.chummer.saved_weapons import Armory
from counterplay.rulesets.sr5.chummer.skills import Training, exported_training, saved_training
from counterplay.rulesets.sr5.chummer.traits import read_traits

MAX_CHARACTERS = 50
UNNAMED = "Unnamed Character"
_USUAL = {"kind": "melee", "initiative_dice": 1, "sprint": 2}
_SQUAD_MANAGER = (
    "is Chummer's export for Squad Manager, another program, and is not read. "
    "Import the character's .chum5 file, or choose JSON in Chummer's Export dialog"
)

Entry = dict[str, Any]


def read_characters(document: Mapping[str, Any], source: str) -> list[Character]:
    root = Node(document)
    if "items" in document and root.text("type"):
        raise EncounterError(source, ["is an actor from Foundry. Import its Chummer file instead"])
    if "shadowrun" in document:
        raise EncounterError(source, [_SQUAD_MANAGER])
    try:
        nodes = root.all("character", 1) or root.all("characters/character", MAX_CHARACTERS)
        return [_Reading(node).character() for node in nodes]
    except UnreadableError as error:
        raise EncounterError(source, [str(error)]) from error
    except ValidationError as error:
        raise EncounterError(source, [_complaint(error)]) from error


class _Reading:
    def __init__(self, node: Node) -> None:
        if node.text("gameedition") not in ("", "SR5"):
            raise UnreadableError(f"is a character for {node.text('gameedition')}, not for SR5")
        self.node = node
        self.saved = not node.text("initvalue")
        self.notes = Notes()
        self.improvements = Improvements(node)
        self.gear = node.nested("gears/gear", "children/gear")
        for holder in filter(lambda each: each.equipped, node.all("armors/armor")):
            self.gear += holder.nested("gears/gear", "children/gear", MAX_ITEMS)

    def character(self) -> Character:
        node, improvements, notes = self.node, self.improvements, self.notes
        stats = numbers.read_stats(node, notes)
        if self.saved:
            training = saved_training(node, improvements)
            fields = numbers.saved_numbers(node, stats, improvements, notes)
        else:
            training = exported_training(node)
            fields = numbers.exported_numbers(node, stats, notes)
        entry = {"name": node.text("alias") or node.name or UNNAMED, "stats": stats, **fields}
        entry["name"] = entry["name"][:MAX_NAME].strip()
        entry |= read_traits(node, entry, training, improvements, self.gear)
        entry = _without_the_usual(entry)
        entry |= _without_the_usual(self._condition(entry))
        attacks = self._attacks(entry, training)
        entry |= training.fields(notes) | attacks
        report_leftovers(node, self.gear, improvements, self.saved, notes)
        return Character(_without_the_usual(entry), notes.warnings())

    def _condition(self, entry: Entry) -> Entry:
        wounds = numbers.read_wounds(self.node)
        if wounds and numbers.fighter_of({**entry, "wounds": wounds}).damage_left() <= 0:
            self.notes.add("The fighter starts unhurt, as these wounds would keep it down", wounds)
            wounds = ""
        edge, spent = entry["stats"].get("edge"), numbers.edge_spent(self.node, self.improvements)
        carried = {"edge": max(0, edge - spent)} if edge and spent > 0 else {}
        return {"wounds": wounds, "carried": carried}

    def _attacks(self, entry: Entry, training: Training) -> Entry:
        node, stats, improvements, notes = self.node, entry["stats"], self.improvements, self.notes
        counts = Counter[str]()
        for each in self.gear:
            counts[each.name] += each.number("qty", 1) if "grenade" in folded(each.name) else 0
        taken = {"unarmed"}
        found = arms.weapon_entries(self._arms(entry, training), +counts, notes)
        weapons = self._kept(found, sheet.Weapon, "Weapons", taken)
        for weapon in [each for each in weapons if each.get("bare_hands")][1:]:
            del weapon["bare_hands"]
        found = spells.read_spells(node, stats, training["Spellcasting"], improvements, notes)
        known = self._kept(found, sheet.Spell, "Spells", taken)
        if not known:
            improvements.of("DrainResistance")
            return {"weapons": weapons}
        tradition = spells.read_tradition(node, stats, improvements, notes)
        return {**tradition, "weapons": weapons, "spells": known}

    def _arms(self, entry: Entry, training: Training) -> list[arms.Arm]:
        fighter = numbers.fighter_of(entry)
        names = {
            short.lower(): entry["stats"].get(key, 0) for short, key in numbers.ATTRIBUTES.items()
        }
        names["physical"] = fighter.physical_limit
        armory = Armory(names, self.gear, self.improvements, self.notes)
        found = []
        for node in self.node.nested("weapons/weapon", "underbarrel/weapon", MAX_ITEMS):
            try:
                if not node.equipped:
                    raise UnreadableError("it is not equipped")
                arm = arms.Arm.begin(node, training)
                if self.saved:
                    armory.finish(arm, node)
                else:
                    exported_weapons.finish(arm, node, fighter, self.notes)
                found.append(arm)
            except UnreadableError as error:
                self.notes.leave_out("Weapons", node.name, error)
        return found

    def _kept(
        self, found: list[Entry], model: type[BaseModel], what: str, taken: set[str]
    ) -> list[Entry]:
        """Those that a sheet can hold, each under a name of its own."""
        kept = []
        for entry in map(_without_the_usual, found):
            name = entry.get("name", "Unnamed")[: MAX_NAME - 6].strip()
            numbered = (f"{name} ({number})" for number in range(2, len(taken) + 2))
            entry["name"] = next(each for each in (name, *numbered) if folded(each) not in taken)
            try:
                model.model_validate(entry)
            except ValidationError as error:
                self.notes.leave_out(what, name, _complaint(error))
            else:
                taken.add(folded(entry["name"]))
                kept.append(entry)
        return kept


def _without_the_usual(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value and value != _USUAL.get(key)}


def _complaint(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return str(first.get("ctx", {}).get("error", first["msg"]))
    return f"{'.'.join(map(str, first['loc']))} cannot be {str(first['input'])[:40]}"
