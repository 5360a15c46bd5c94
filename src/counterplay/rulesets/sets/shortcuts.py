"""How much a roll keeps of its spare Sets. Ten dice have thousands of scores if it keeps every
Face, so odds are far quicker with less. A house's own Criticals always get every Face."""

from functools import cache
from typing import Any

from counterplay.rulesets.sets.criticals import ATTACKER_SPENDS, DEFENDER_SPENDS
from counterplay.rulesets.sets.dice import Keep, each_face, only_the_count
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.fighter import SetsFighter


def for_attacker(fight: SetsFight, who: SetsFighter) -> Keep:
    """Only the extra damage, if the Sets are certain to go to the game's own Critical Hit."""
    if not fight.foregone(who, ATTACKER_SPENDS.topic):
        return each_face
    habits = ATTACKER_SPENDS.candidates(fight, who).for_passive
    if [reply.id for reply in habits] != ["critical-hit"]:
        return each_face
    hit = habits[0].reactions[0]
    conditional = hit.requires or hit.cost.points or hit.cost.luck
    changed = hit.id in fight.house_rules or hit in fight.own_reactions
    return each_face if conditional or changed else _spent_on(hit)


@cache
def _spent_on(hit: Any) -> Keep:
    return lambda faces: ((), hit.extra_damage(faces) if faces else 0)


def for_defender(fight: SetsFight, who: SetsFighter) -> Keep:
    """Only the count, since none of the game's own Criticals reads a defender's Faces."""
    for own in fight.own_reactions:
        for reply in DEFENDER_SPENDS.replies_for(fight, who):
            if reply.reactions[0].id == own.id:
                return each_face
    return only_the_count
