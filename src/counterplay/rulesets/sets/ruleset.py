"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.sets import attack, criticals, damage, movement, rolls, turn
from counterplay.rulesets.sets.fight import SetsFight
from counterplay.rulesets.sets.guarding import SetsGuarding
from counterplay.rulesets.sets.migrations import MIGRATIONS
from counterplay.rulesets.sets.options import SetsOptions
from counterplay.rulesets.sets.reactions import REACTIONS
from counterplay.rulesets.sets.reactions.critical_effect import effects_in
from counterplay.rulesets.sets.sheet import SetsSheet
from counterplay.rulesets.sets.sight import SIGHT
from counterplay.rulesets.sets.tables import USUAL
from counterplay.rulesets.sets.tactics import PREFERENCES

RULESET = Ruleset(
    id="sets",
    name="A matching-dice game",
    credit="We could not identify the game behind this rule text. All that the text does not say "
    "is a reconstruction.",
    sheet=SetsSheet,
    options=SetsOptions,
    fight=SetsFight,
    tables=USUAL,
    set_up=turn.set_up,
    reactions=REACTIONS,
    preferences=PREFERENCES,
    rules=(
        *rolls.RULES,
        *turn.RULES,
        *movement.RULES,
        *attack.RULES,
        *criticals.RULES,
        *damage.RULES,
    ),
    sight=SIGHT,
    package=__package__,
    guarding=SetsGuarding(),
    migrations=MIGRATIONS,
    variants=tuple(effects_in(criticals.ATTACKER_SPENDS.topic)[:-1]),
)
