"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.guarding import SetsGuarding
from counterplay.rulesets.sets.migrations import MIGRATIONS
from counterplay.rulesets.sets.options import SetsOptions
from counterplay.rulesets.sets.reactions import EFFECTS, REACTIONS
from counterplay.rulesets.sets.rules import RULES
from counterplay.rulesets.sets.sheet import SetsSheet
from counterplay.rulesets.sets.sight import SIGHT
from counterplay.rulesets.sets.tables import USUAL
from counterplay.rulesets.sets.turn import set_up

RULESET = Ruleset(
    id="sets",
    name="A matching-dice game",
    credit="We could not identify the game behind this rule text. All that the text does not say "
    "is a reconstruction.",
    sheet=SetsSheet,
    options=SetsOptions,
    fight=SetsFight,
    tables=USUAL,
    set_up=set_up,
    reactions=REACTIONS,
    rules=RULES,
    sight=SIGHT,
    package=__package__,
    guarding=SetsGuarding(),
    migrations=MIGRATIONS,
    variants=tuple(EFFECTS[:-1]),
)
