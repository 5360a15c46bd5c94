"""The Defense and the four Criticals, in the order in which they are offered."""

from counterplay.rulesets.sets.reactions.critical_effect import CriticalEffect
from counterplay.rulesets.sets.reactions.critical_hit import CriticalHit
from counterplay.rulesets.sets.reactions.defend import DEFEND
from counterplay.rulesets.sets.reactions.defy_death import DefyDeath
from counterplay.rulesets.sets.reactions.flinch import FLINCH

REACTIONS = (DEFEND, CriticalHit(), CriticalEffect(), FLINCH, DefyDeath())
