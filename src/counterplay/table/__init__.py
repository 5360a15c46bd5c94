"""A fight being played, as front ends and bots see it."""

from counterplay.store.links import Link, Links
from counterplay.store.shelf import Shelf
from counterplay.table.gm import Decision, GameMaster
from counterplay.table.ground import Feature
from counterplay.table.hindsight import Request
from counterplay.table.library import Library, SavedFight
from counterplay.table.prompts import Missed, Option, Prompt
from counterplay.table.recap import recap
from counterplay.table.screen import Screen
from counterplay.table.status import Status
from counterplay.table.table import Table
from counterplay.table.veterans import Veteran

__all__ = [
    "Decision",
    "Feature",
    "GameMaster",
    "Library",
    "Link",
    "Links",
    "Missed",
    "Option",
    "Prompt",
    "Request",
    "SavedFight",
    "Screen",
    "Shelf",
    "Status",
    "Table",
    "Veteran",
    "recap",
]
