"""What a new game is written with. docs/new-games.md has the recipe and the reference.

These names, and the members of them that the reference lists, stay as they are from release to
release. Whatever else can be reached through them may change.
"""

from counterplay.engine.dice.distribution import Distribution
from counterplay.engine.dice.roll import Faces, Roll, summed
from counterplay.engine.dice.tally import Tally
from counterplay.engine.fight import Fight
from counterplay.engine.fighter import HARM, HEALTH, LUCK, Entrant, Fighter, Gauge
from counterplay.engine.game.ruleset import Character, Importer, Rule, Ruleset
from counterplay.engine.game.schema import (
    Amount,
    DiceFormula,
    Formula,
    Meters,
    Model,
    Modifier,
    Options,
    Rating,
    Sheet,
    Weapon,
)
from counterplay.engine.game.sight import Sight
from counterplay.engine.game.tables import Tables
from counterplay.engine.gm import ask_gm
from counterplay.engine.questions import ATTACK, DEFENSE, Option, Pick
from counterplay.engine.reactions.amending import Amended
from counterplay.engine.reactions.costs import Cost
from counterplay.engine.reactions.guards import Attacked, Guard
from counterplay.engine.reactions.reaction import BONUS, Reaction, Trigger
from counterplay.engine.reactions.windows import Window
from counterplay.engine.steps import Step, in_order, then, then_roll
from counterplay.engine.turns.actions import COSTLESS, Action, Ready, Strike
from counterplay.engine.turns.improvising import FreeRoll
from counterplay.engine.turns.loop import Turns
from counterplay.engine.turns.movement import Move
from counterplay.engine.turns.provoking import PASSING, Passing, ProvokingMove

__all__ = [
    "ATTACK",
    "BONUS",
    "COSTLESS",
    "DEFENSE",
    "HARM",
    "HEALTH",
    "LUCK",
    "PASSING",
    "Action",
    "Amended",
    "Amount",
    "Attacked",
    "Character",
    "Cost",
    "DiceFormula",
    "Distribution",
    "Entrant",
    "Faces",
    "Fight",
    "Fighter",
    "Formula",
    "FreeRoll",
    "Gauge",
    "Guard",
    "Importer",
    "Meters",
    "Model",
    "Modifier",
    "Move",
    "Option",
    "Options",
    "Passing",
    "Pick",
    "ProvokingMove",
    "Rating",
    "Reaction",
    "Ready",
    "Roll",
    "Rule",
    "Ruleset",
    "Sheet",
    "Sight",
    "Step",
    "Strike",
    "Tables",
    "Tally",
    "Trigger",
    "Turns",
    "Weapon",
    "Window",
    "ask_gm",
    "in_order",
    "summed",
    "then",
    "then_roll",
]
