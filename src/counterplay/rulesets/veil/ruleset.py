"""The game as the engine finds it."""

from counterplay.kit import COSTLESS, Entrant, Ruleset
from counterplay.rulesets.veil import (
    abilities,
    areas,
    attack,
    damage,
    movement,
    passive_defense,
    rolling,
    suppression,
    targets,
    turn,
)
from counterplay.rulesets.veil.actions import free_roll
from counterplay.rulesets.veil.fight import VeilFight
from counterplay.rulesets.veil.fighter import VeilFighter
from counterplay.rulesets.veil.guarding import VeilGuarding
from counterplay.rulesets.veil.migrations import MIGRATIONS
from counterplay.rulesets.veil.options import VeilOptions
from counterplay.rulesets.veil.reactions import GRIT, REACTIONS
from counterplay.rulesets.veil.reactions.hold import HOLD
from counterplay.rulesets.veil.sheet import VeilSheet
from counterplay.rulesets.veil.sight import SIGHT
from counterplay.rulesets.veil.tables import USUAL, VeilTables
from counterplay.rulesets.veil.tactics import PREFERENCES

TOPICS = (
    rolling,
    turn,
    movement,
    attack,
    passive_defense,
    targets,
    abilities,
    areas,
    suppression,
    damage,
)
"""The modules that have `RULES`, in the order of the reference."""


def set_up(
    entrants: list[Entrant], options: VeilOptions, tables: VeilTables = USUAL
) -> turn.VeilTurns:
    fighters = [VeilFighter(place, entrant, tables) for place, entrant in enumerate(entrants)]
    fight = VeilFight(fighters, options, tables)
    move = movement.VeilMove(COSTLESS)
    return turn.VeilTurns(fight, free_roll(tables), move, flee_cost=tables.flee_cost, wait=HOLD)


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
    luck=GRIT,
    rules=tuple(rule for topic in TOPICS for rule in topic.RULES),
    preferences=PREFERENCES,
    sight=SIGHT,
    package=__package__,
    guarding=VeilGuarding(),
    migrations=MIGRATIONS,
)
