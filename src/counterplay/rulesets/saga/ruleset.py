"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.saga import (
    attack,
    conditions,
    damage,
    movement,
    requirements,
    rolls,
    sheet,
    turn,
)
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.guarding import SagaGuarding
from counterplay.rulesets.saga.options import SagaOptions
from counterplay.rulesets.saga.reactions import LUCK, REACTIONS
from counterplay.rulesets.saga.sight import SIGHT
from counterplay.rulesets.saga.tables import USUAL
from counterplay.rulesets.saga.tactics import PREFERENCES

RULESET = Ruleset(
    id="saga",
    name="Saga Machine",
    credit="Saga Machine is by Tab Creations. Its book rules here follow the publisher's own "
    "software.",
    sheet=sheet.SagaSheet,
    options=SagaOptions,
    fight=SagaFight,
    tables=USUAL,
    set_up=turn.set_up,
    reactions=REACTIONS,
    luck=LUCK,
    preferences=PREFERENCES,
    rules=(
        *requirements.RULES,
        *movement.RULES,
        *sheet.RULES,
        *rolls.RULES,
        *turn.RULES,
        *attack.RULES,
        *conditions.RULES,
        *damage.RULES,
    ),
    sight=SIGHT,
    package=__package__,
    guarding=SagaGuarding(),
)
