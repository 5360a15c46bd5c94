"""Qualities, powers and techniques that work by name, since Chummer gives them no numbers."""

from typing import Any, get_args

from counterplay.kit import folded, titled
from counterplay.rulesets.sr5.chummer.improvements import Improvements
from counterplay.rulesets.sr5.chummer.node import Node
from counterplay.rulesets.sr5.chummer.skills import Training
from counterplay.rulesets.sr5.sheet import Technique

DEFENDERS = {
    "agile-defender": "agility",
    "too-pretty-to-hit": "charisma",
    "acrobatic-defender": "gymnastics",
    "perceptive-defender": "perception",
}
"""What each lets Full Defense add in place of Willpower."""
TECHNIQUES: dict[str, str] = {
    **{id: id for id in get_args(get_args(Technique)[0])},
    "sacrificial-throw": "sacrifice-throw",
}
COMBAT_SENSE = "combat-sense"
_NEURAL = ("Datajack", "Trodes", "Commlink", "Cyberdeck", "Control Rig")


def techniques_of(character: Node) -> list[Node]:
    arts = "martialarts/martialart"
    return character.all(f"{arts}/martialarttechniques/martialarttechnique") + character.all(
        f"{arts}/martialartadvantages/martialartadvantage"
    )


def power_level(power: Node, improvements: Improvements) -> int:
    """A power that a focus or a mentor once granted stays in the save at level 0."""
    free = improvements.of("AdeptPowerFreeLevels", power.name)
    level = power.number("rating", 1) + sum(each.node.number("rating") for each in free)
    granted = improvements.of("AdeptPowerFreePoints", power.name)
    return level or int(bool(granted) or not power.flag("levels", True))


def read_traits(
    character: Node,
    entry: dict[str, Any],
    training: Training,
    improvements: Improvements,
    gear: list[Node],
) -> dict[str, Any]:
    def dice(joining: str) -> int:
        rating: int = entry["stats"].get(joining) or training[titled(joining)].rating
        return rating

    qualities = [folded(each.name) for each in character.all("qualities/quality")]
    # Each is a choice, so a player uses it only if it is better.
    best = max(["willpower", *(DEFENDERS[n] for n in qualities if n in DEFENDERS)], key=dice)
    known = [TECHNIQUES.get(folded(each.name)) for each in techniques_of(character)]
    ware = character.nested("cyberwares/cyberware", "children/cyberware")
    trodes = [each for each in gear if each.name == "Trodes" and each.equipped]
    return {
        "full_defense": None if best == "willpower" else best,
        "techniques": list(dict.fromkeys(filter(None, known))),
        "defense_modifier": entry["defense_modifier"] + _uncounted(character, entry, improvements),
        "neural_interface": any(each.name.startswith(_NEURAL) for each in ware + trodes),
    }


def _uncounted(character: Node, entry: dict[str, Any], improvements: Improvements) -> int:
    """The dice of Combat Sense, which older versions of Chummer do not count."""
    sources = {each.source for each in improvements.of("Dodge")}
    # An export shows only the total.
    if entry["defense_modifier"] > 0 and not sources:
        return 0
    return sum(
        power_level(power, improvements)
        for power in character.all("powers/power")
        if folded(power.name) == COMBAT_SENSE and power.text("guid") not in sources
    )
