"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.guarding import VeilGuarding
from counterplay.rulesets.veil.luck import LUCK
from counterplay.rulesets.veil.migrations import MIGRATIONS
from counterplay.rulesets.veil.options import VeilOptions
from counterplay.rulesets.veil.reactions import REACTIONS
from counterplay.rulesets.veil.rules import RULES
from counterplay.rulesets.veil.sheet import VeilSheet
from counterplay.rulesets.veil.sight import SIGHT
from counterplay.rulesets.veil.tables import USUAL
from counterplay.rulesets.veil.turn import set_up

RULESET = Ruleset(
    id="veil",
    name="Static Veil",
    credit="Static Veil is by Anthony Marques. These are its rules from before Version 2.0.",
    sheet=VeilSheet,
    options=VeilOptions,
    fight=VeilFight,
    tables=USUAL,
    set_up=set_up,
    reactions=REACTIONS,
    luck=LUCK,
    rules=RULES,
    sight=SIGHT,
    package=__package__,
    guarding=VeilGuarding(),
    migrations=MIGRATIONS,
)
