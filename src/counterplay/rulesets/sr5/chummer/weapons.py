"""A weapon from a save or an export, and the entries of a sheet that it becomes."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from counterplay.rulesets.sr5.chummer.catalog import WEAPON_CATEGORIES
from counterplay.rulesets.sr5.chummer.formulas import DamageCode
from counterplay.rulesets.sr5.chummer.node import MAX_ITEMS, Node, UnreadableError
from counterplay.rulesets.sr5.chummer.skills import EXOTIC, Skill, Skills
from counterplay.rulesets.sr5.chummer.source import Source
from counterplay.rulesets.sr5.chummer.spells import ELEMENTS

NOT_APPLIED = "Not applied to weapons"
BARE_HANDS = "Unarmed Attack"
GRENADE = "Grenade"
"""The damage of a launcher, which is that of what it fires."""
LAUNCHERS = "Grenade Launchers"
_MODES = ("SS", "SA", "BF", "FA")
_SKILL_FOR = {kind: skill for skill, kinds in WEAPON_CATEGORIES.items() for kind in kinds}
_UNLIMITED = ("Bows", "Thrown Knife", "Shuriken", "Net")
"""These get no ammunition limit: every phase has a Simple action left to ready the next."""


@dataclass
class ImportedWeapon:
    name: str
    skill: Skill
    specialized: bool
    melee: bool
    range_class: str
    damage: DamageCode | None = None
    """None for a grenade launcher. Its formula is a number, or `STR` and one."""
    damage_value: int = 0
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
    def begin(cls, node: Node, skills: Skills) -> "ImportedWeapon":
        """Read what saves and exports write alike. Each has its own code for the rest."""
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
        skill = skills.for_weapon(name, names)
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

    def rank(self) -> tuple[bool, bool, int]:
        """A sort key, highest for the best weapon to have in hand.

        Three dice make a hit, and three points of AP a box.
        """
        dice = (self.skill.rating or -1) + self.skill.bonus + self.bonus + 2 * self.specialized
        usable = self.skill.rating > 0 or self.skill.name not in EXOTIC
        return not self.blast, usable, 2 * dice + 3 * self.damage_value - self.ap


def capacity(code: str) -> int:
    """The first of `42(c)`, `8(m)/12(c)` or `2x10(c)`."""
    match = re.match(r"(?:[0-9]{1,2}x)?([0-9]{1,4})\b", code)
    return int(match[1]) if match else 0


def fire_modes(code: str) -> str:
    return "" if code in ("0", "-") else code


def weapon_entries(
    source: Source, weapons: list[ImportedWeapon], counts: dict[str, int]
) -> list[dict[str, Any]]:
    """The best comes first, and so is readied. `counts` has the quantities of gear by name."""
    entries = []
    for weapon in sorted(
        _with_launchers_loaded(source, weapons, counts), key=ImportedWeapon.rank, reverse=True
    ):
        try:
            entries.append(_entry(source, weapon, counts))
            weapon.skill.wielded = True
        except UnreadableError as error:
            source.leave_out("Weapons", weapon.name, error)
    return entries


def _with_launchers_loaded(
    source: Source, weapons: list[ImportedWeapon], counts: dict[str, int]
) -> list[ImportedWeapon]:
    """A launcher becomes one weapon for each kind of minigrenade."""
    launchers = [weapon for weapon in weapons if weapon.damage is None]
    shells = {weapon.name: weapon for weapon in weapons if weapon.is_minigrenade}
    if len(launchers) * len(shells) > MAX_ITEMS:
        raise UnreadableError(f"has more than {MAX_ITEMS} pairs of launcher and minigrenade")
    for weapon in [] if shells else launchers:
        source.leave_out("Weapons", weapon.name, "no minigrenade that does damage is carried")
    for name in [] if launchers else shells:
        source.leave_out("Weapons", name, "no launcher is carried")
    return [weapon for weapon in weapons if weapon.damage and not weapon.is_minigrenade] + [
        replace(
            launcher,
            name=f"{launcher.name} ({name})",
            damage=shell.damage,
            damage_value=shell.damage_value,
            ap=shell.ap,
            rounds=min(launcher.rounds, counts.get(name, launcher.rounds)),
        )
        for launcher in launchers
        for name, shell in shells.items()
    ]


def _entry(source: Source, weapon: ImportedWeapon, counts: dict[str, int]) -> dict[str, Any]:
    assert weapon.damage is not None
    formula, kind, remarks = weapon.damage
    entry: dict[str, Any] = {
        "name": weapon.name,
        "kind": "melee" if weapon.melee else "ranged",
        "skill": weapon.skill.key,
        "damage": formula + kind + ("(e)" if "e" in remarks else ""),
        "ap": weapon.ap,
        "accuracy": weapon.accuracy,
        "bonus": weapon.bonus,
        "specialized": weapon.specialized,
    }
    if weapon.blast:
        entry |= _grenade(weapon, counts)
    elif weapon.melee:
        entry |= {"reach": weapon.reach, "bare_hands": weapon.name == BARE_HANDS}
    else:
        modes = [mode.strip(" *") for mode in weapon.modes.split("/") if mode]
        for mode in sorted(set(modes) - set(_MODES)):
            source.warn(NOT_APPLIED, f"the mode {mode} of {weapon.name}")
        if not weapon.bands:
            source.warn(NOT_APPLIED, f"the range {weapon.range_class} of {weapon.name}")
        entry |= {
            "modes": [mode for mode in dict.fromkeys(modes) if mode in _MODES],
            "recoil_compensation": max(0, weapon.recoil),
            "ammo": 0 if weapon.range_class in _UNLIMITED else weapon.rounds,
            "gel": weapon.gel,
            "range": weapon.bands,
        }
    # The figures of a flechette weapon already allow for it.
    if len([each for each in remarks if each not in ("e", "f")]) > len(weapon.blast):
        source.warn(ELEMENTS, weapon.name)
    return entry


def _grenade(weapon: ImportedWeapon, counts: dict[str, int]) -> dict[str, Any]:
    if weapon.range_class == LAUNCHERS:
        flight = {"scatter": "launcher", "ammo": weapon.rounds, "range": weapon.bands}
    elif weapon.skill.name == "Throwing Weapons":
        scatter = "aerodynamic" if weapon.range_class.startswith("Aerodynamic") else None
        flight = {"scatter": scatter, "ammo": max(1, counts.get(weapon.name, 1))}
    else:
        raise UnreadableError("the rules have blasts only for grenades")
    return {"kind": "grenade", **weapon.blast, **flight}
