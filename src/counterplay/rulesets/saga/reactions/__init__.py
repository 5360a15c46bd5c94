"""The game's reactions and its use of Edge, in the order in which they are offered."""

from counterplay.rulesets.saga.reactions.dodge_and_resist import Dodge, Resist
from counterplay.rulesets.saga.reactions.edge import Reroll
from counterplay.rulesets.saga.reactions.harry import Harry
from counterplay.rulesets.saga.reactions.intercept import Intercept
from counterplay.rulesets.saga.reactions.parry import Parry
from counterplay.rulesets.saga.reactions.wait import WAIT

REACTIONS = (Dodge(), Parry(), Resist(), Harry(), Intercept(), WAIT)
LUCK = (Reroll(),)
