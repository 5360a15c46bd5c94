"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.saga.fight import SagaFight
from counterplay.rulesets.saga.guarding import SagaGuarding
from counterplay.rulesets.saga.luck import LUCK
from counterplay.rulesets.saga.options import SagaOptions
from counterplay.rulesets.saga.reactions import REACTIONS
from counterplay.rulesets.saga.rules import RULES
from counterplay.rulesets.saga.sheet import SagaSheet
from counterplay.rulesets.saga.sight import SIGHT
from counterplay.rulesets.saga.tables import USUAL
from counterplay.rulesets.saga.turn import set_up

RULESET = Ruleset(
    id="saga",
    name="Saga Machine",
    credit="Saga Machine is by Tab Creations. Its book rules here follow the publisher's own "
    "software.",
    sheet=SagaSheet,
    options=SagaOptions,
    fight=SagaFight,
    tables=USUAL,
    set_up=set_up,
    reactions=REACTIONS,
    luck=LUCK,
    rules=RULES,
    sight=SIGHT,
    package=__package__,
    guarding=SagaGuarding(),
)
