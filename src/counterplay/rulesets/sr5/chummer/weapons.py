"""A weapon with its numbers worked out, and the entries of a sheet that it becomes."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from counterplay.rulesets.sr5.chummer.catalog import WEAPON_CATEGORIES
from counterplay.rulesets.sr5.chummer.formulas import DamageCode
from counterplay.rulesets.sr5.chummer.node import MAX_ITEMS, Node, UnreadableError
from counterplay.rulesets.sr5.chummer.notes import Notes
from counterplay.rulesets.sr5.chummer.skills import EXOTIC, Skill, Training
from counterplay.rulesets.sr5.chummer.spells import ELEMENTS

PARTLY = "Not applied to weapons"
BARE_HANDS = "Unarmed Attack"
GRENADE = "Grenade"
"""The damage of a launcher, which is that of what it fires."""
LAUNCHERS = "Grenade Launchers"
_MODES = ("SS", "SA", "BF", "FA")
_SKILL_FOR = {kind: skill for skill, kinds in WEAPON_CATEGORIES.items() for kind in kinds}
_UNLIMITED = ("Bows", "Thrown Knife", "Shuriken", "Net")
"""Readying the next takes a Simple action, which a phase with one attack always has to spare."""


@dataclass
class Arm:
    name: str
    skill: Skill
    specialized: bool
    melee: bool
    range_class: str
    damage: DamageCode | None = None
    """None for a grenade launcher. Its formula is a number, or `STR` and one."""
    power: int = 0
    """The damage value, in this character's hands."""
    ap: int = 0
    accuracy: int | None = None
    reach: int = 0
    modes: str = ""
    recoil: int = 0
    rounds: int = 0
    bonus: int = 0
    gel: bool = False
    bands: str | list[float] = field(default_factory=list)

    @classmethod
    def begin(cls, node: Node, training: Training) -> "Arm":
        """With all that a save and an export say alike."""
        category = node.text("category")
        range_class = node["ranges"].name or node.text("range") or category
        stated = node.text("useskill") or node.text("skill")
        name = stated or _SKILL_FOR.get(category) or _SKILL_FOR.get(range_class)
        if name is None or name.partition(" (")[0] not in WEAPON_CATEGORIES:
            raise UnreadableError(f"no combat skill is known for {stated or category!r}")
        melee = node.text("type") == "Melee"
        if melee and name.startswith(("Exotic Ranged", "Throwing")):
            raise UnreadableError("it is a melee weapon with a ranged skill")
        keys = ("name", "category", "spec", "spec2", "useskillspec")
        names = [text for key in keys if (text := node.text(key))]
        skill = training.for_weapon(name, names)
        return cls(node.name, skill, skill.specializes_in(*names), melee, range_class)

    @property
    def blast(self) -> dict[str, Any]:
        """How its damage falls off, if it explodes."""
        found: dict[str, Any] = {}
        for remark in self.damage.remarks if self.damage else ():
            if match := re.fullmatch(r"-([0-9]{1,2})/m", remark):
                found["falloff"] = int(match[1])
            elif match := re.fullmatch(r"([0-9]{1,3}) ?m radius", remark):
                found["radius"] = int(match[1])
        return found

    @property
    def is_minigrenade(self) -> bool:
        return self.range_class == LAUNCHERS and bool(self.blast) and not self.modes

    def promise(self) -> tuple[bool, bool, int]:
        """A rough worth as the weapon in hand. Three dice make a hit, and three of AP a box."""
        dice = (self.skill.rating or -1) + self.skill.bonus + self.bonus + 2 * self.specialized
        usable = self.skill.rating > 0 or self.skill.name not in EXOTIC
        return not self.blast, usable, 2 * dice + 3 * self.power - self.ap


def capacity(code: str) -> int:
    """The first of `42(c)`, `8(m)/12(c)` or `2x10(c)`."""
    match = re.match(r"(?:[0-9]{1,2}x)?([0-9]{1,4})\b", code)
    return int(match[1]) if match else 0


def fire_modes(code: str) -> str:
    return "" if code in ("0", "-") else code


def weapon_entries(arms: list[Arm], counts: dict[str, int], notes: Notes) -> list[dict[str, Any]]:
    """The most promising comes first, and so is readied. `counts` is the gear, by name."""
    entries = []
    for arm in sorted(_loaded(arms, counts, notes), key=Arm.promise, reverse=True):
        try:
            entries.append(_entry(arm, counts, notes))
            arm.skill.wielded = True
        except UnreadableError as error:
            notes.leave_out("Weapons", arm.name, error)
    return entries


def _loaded(arms: list[Arm], counts: dict[str, int], notes: Notes) -> list[Arm]:
    """A launcher becomes one weapon for each kind of minigrenade."""
    launchers = [arm for arm in arms if arm.damage is None]
    shells = {arm.name: arm for arm in arms if arm.is_minigrenade}
    if len(launchers) * len(shells) > MAX_ITEMS:
        raise UnreadableError(f"has more than {MAX_ITEMS} pairs of launcher and minigrenade")
    for arm in [] if shells else launchers:
        notes.leave_out("Weapons", arm.name, "no minigrenade that does damage is carried")
    for name in [] if launchers else shells:
        notes.leave_out("Weapons", name, "no launcher is carried")
    return [arm for arm in arms if arm.damage and not arm.is_minigrenade] + [
        replace(
            launcher,
            name=f"{launcher.name} ({name})",
            damage=shell.damage,
            power=shell.power,
            ap=shell.ap,
            rounds=min(launcher.rounds, counts.get(name, launcher.rounds)),
        )
        for launcher in launchers
        for name, shell in shells.items()
    ]


def _entry(arm: Arm, counts: dict[str, int], notes: Notes) -> dict[str, Any]:
    assert arm.damage is not None
    formula, kind, remarks = arm.damage
    entry: dict[str, Any] = {
        "name": arm.name,
        "kind": "melee" if arm.melee else "ranged",
        "skill": arm.skill.key,
        "damage": formula + kind + ("(e)" if "e" in remarks else ""),
        "ap": arm.ap,
        "accuracy": arm.accuracy,
        "bonus": arm.bonus,
        "specialized": arm.specialized,
    }
    if arm.blast:
        entry |= _grenade(arm, counts)
    elif arm.melee:
        entry |= {"reach": arm.reach, "bare_hands": arm.name == BARE_HANDS}
    else:
        modes = [mode.strip(" *") for mode in arm.modes.split("/") if mode]
        for mode in sorted(set(modes) - set(_MODES)):
            notes.add(PARTLY, f"the mode {mode} of {arm.name}")
        if not arm.bands:
            notes.add(PARTLY, f"the range {arm.range_class} of {arm.name}")
        entry |= {
            "modes": [mode for mode in dict.fromkeys(modes) if mode in _MODES],
            "recoil_compensation": max(0, arm.recoil),
            "ammo": 0 if arm.range_class in _UNLIMITED else arm.rounds,
            "gel": arm.gel,
            "range": arm.bands,
        }
    # The figures of a flechette weapon already allow for it.
    if len([each for each in remarks if each not in ("e", "f")]) > len(arm.blast):
        notes.add(ELEMENTS, arm.name)
    return entry


def _grenade(arm: Arm, counts: dict[str, int]) -> dict[str, Any]:
    if arm.range_class == LAUNCHERS:
        flight = {"scatter": "launcher", "ammo": arm.rounds, "range": arm.bands}
    elif arm.skill.name == "Throwing Weapons":
        scatter = "aerodynamic" if arm.range_class.startswith("Aerodynamic") else None
        flight = {"scatter": scatter, "ammo": max(1, counts.get(arm.name, 1))}
    else:
        raise UnreadableError("the rules have blasts only for grenades")
    return {"kind": "grenade", **arm.blast, **flight}
