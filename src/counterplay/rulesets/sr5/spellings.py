"""What stat blocks and character sheets call things."""

from counterplay.kit import Spellings
from counterplay.rulesets.sr5.sheet import SKILLS

SPELLINGS = Spellings(
    aliases={
        "body": ("B", "BOD"),
        "agility": ("A", "AGI"),
        "reaction": ("R", "REA"),
        "strength": ("S", "STR"),
        "willpower": ("W", "WIL", "Will"),
        "logic": ("L", "LOG"),
        "intuition": ("I", "INT"),
        "charisma": ("C", "CHA"),
        "edge": ("EDG",),
        "essence": ("ESS",),
        "magic": ("M", "MAG"),
        "resonance": ("RES",),
        "initiative": ("INI", "Init"),
        "initiative_dice": ("Init Dice",),
        "armor": ("ARM", "AV"),
        "unarmed": ("Unarmed Combat",),
        "exotic_melee": ("Exotic Melee Weapon", "Exotic Melee Weapons"),
        "exotic_ranged": ("Exotic Ranged Weapon", "Exotic Ranged Weapons"),
        "damage": ("DV", "Damage Value"),
        "ap": ("Armor Penetration",),
        "accuracy": ("ACC",),
        "recoil_compensation": ("RC", "Recoil Comp"),
        "modes": ("Fire Mode", "Fire Modes", "Firing Mode", "Firing Modes"),
        "SS": ("Single Shot",),
        "SA": ("Semi-Auto", "Semi-Automatic"),
        "BF": ("Burst", "Burst Fire"),
        "FA": ("Full Auto", "Full Automatic"),
        "P": ("Physical",),
        "S": ("Stun",),
    },
    usual_keys={"skills": SKILLS},
)
