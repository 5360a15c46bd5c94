"""A fight being played, as front ends and bots see it."""

from counterplay.play.gm import Decision, GameMaster
from counterplay.play.ground import Feature
from counterplay.play.hindsight import Request
from counterplay.play.prompts import Missed, Option, Prompt
from counterplay.play.recap import recap
from counterplay.play.screen import Screen
from counterplay.play.status import Status
from counterplay.play.storage.library import Library, SavedFight
from counterplay.play.storage.links import Link, Links
from counterplay.play.storage.shelf import Shelf
from counterplay.play.table import Table
from counterplay.play.veterans import Veteran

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
