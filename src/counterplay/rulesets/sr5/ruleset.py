"""The game as the engine finds it."""

from counterplay.kit import Ruleset
from counterplay.rulesets.sr5.chummer import CHUMMER
from counterplay.rulesets.sr5.fight import Sr5Fight
from counterplay.rulesets.sr5.guarding import Sr5Guarding
from counterplay.rulesets.sr5.luck import LUCK
from counterplay.rulesets.sr5.migrations import MIGRATIONS
from counterplay.rulesets.sr5.options import Sr5Options
from counterplay.rulesets.sr5.reactions import REACTIONS
from counterplay.rulesets.sr5.rules import RULES
from counterplay.rulesets.sr5.sheet import Sr5Sheet
from counterplay.rulesets.sr5.sight import SIGHT
from counterplay.rulesets.sr5.tables import USUAL
from counterplay.rulesets.sr5.turn import set_up

RULESET = Ruleset(
    id="sr5",
    name="Shadowrun, 5th edition",
    credit="Shadowrun is published by Catalyst Game Labs and is a trademark of The Topps Company.",
    sheet=Sr5Sheet,
    options=Sr5Options,
    fight=Sr5Fight,
    tables=USUAL,
    set_up=set_up,
    reactions=REACTIONS,
    luck=LUCK,
    rules=RULES,
    sight=SIGHT,
    package=__package__,
    importers=(CHUMMER,),
    guarding=Sr5Guarding(),
    migrations=MIGRATIONS,
)
