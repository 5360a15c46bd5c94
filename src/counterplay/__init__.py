"""Counterplay: a combat engine for role-playing games in which the defender gets a say.

The public API is the names below, with the members that docs/reference.md lists, and for authors of
games `counterplay.kit` and `counterplay.conformance`. All else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from counterplay.analysis.api import Situation, example, is_compiled, odds, rules
from counterplay.analysis.forecast import Fate, Forecast
from counterplay.analysis.odds import DefenseOdds, Odds
from counterplay.engine.events import Event
from counterplay.engine.game.ruleset import Encounter
from counterplay.engine.game.schema import TACTICS
from counterplay.errors import (
    AmbiguousAnswerError,
    AnswerError,
    BrokenRulesetError,
    CounterplayError,
    EncounterError,
    IllegalAnswerError,
    InvalidAnswerError,
    OddsError,
    OrderError,
    RulingError,
    SaveError,
    SimulationError,
    SolverError,
    StaleAnswerError,
    StaleDraftError,
    StorageError,
    UnknownNameError,
)
from counterplay.formats.encounters.drafts import Draft
from counterplay.formats.encounters.encounter import from_data, load, loads
from counterplay.formats.encounters.json_schema import encounter_schema, file_schema
from counterplay.rulesets import find_ruleset, ruleset_ids
from counterplay.rulesets.deriving import derive
from counterplay.rulesets.scripts import register

if TYPE_CHECKING:
    from counterplay.analysis.reports.choosing import report
    from counterplay.analysis.reports.layout import Report
    from counterplay.analysis.simulation import (
        Appraisal,
        Comparison,
        Estimate,
        Finding,
        OddsSweep,
        Progress,
        Settings,
        Simulation,
        Sweep,
        appraise,
        compare,
        find_value,
        replay,
        simulate,
        sweep,
        sweep_odds,
        vary,
    )
    from counterplay.analysis.solver import Plan, Solution, solve
    from counterplay.formats.checking import Checked, check
    from counterplay.formats.importing import Imported, import_content, import_file
    from counterplay.formats.rosters.templates import roster_template
    from counterplay.play import (
        Decision,
        Feature,
        GameMaster,
        Library,
        Link,
        Links,
        Missed,
        Option,
        Prompt,
        Request,
        SavedFight,
        Screen,
        Shelf,
        Status,
        Table,
        Veteran,
        recap,
    )
    from counterplay.play.coach import Advice, Review, advise, review
    from counterplay.play.seats import NotYoursError, Seat, SeatView, event_schema
else:
    _LATER = ("formats.importing", "formats.checking", "formats.rosters.templates", "play")
    _LATER += ("analysis.simulation", "analysis.reports.choosing", "analysis.solver")
    _LATER += ("play.seats", "play.coach")

    def __dir__() -> list[str]:
        return __all__

    def __getattr__(name: str) -> object:
        """Play and simulation are imported when first used, so that the rest starts fast."""
        for package in _LATER if name in __all__ else ():
            module = import_module(f"counterplay.{package}")
            if hasattr(module, name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "TACTICS",
    "Advice",
    "AmbiguousAnswerError",
    "AnswerError",
    "Appraisal",
    "BrokenRulesetError",
    "Checked",
    "Comparison",
    "CounterplayError",
    "Decision",
    "DefenseOdds",
    "Draft",
    "Encounter",
    "EncounterError",
    "Estimate",
    "Event",
    "Fate",
    "Feature",
    "Finding",
    "Forecast",
    "GameMaster",
    "IllegalAnswerError",
    "Imported",
    "InvalidAnswerError",
    "Library",
    "Link",
    "Links",
    "Missed",
    "NotYoursError",
    "Odds",
    "OddsError",
    "OddsSweep",
    "Option",
    "OrderError",
    "Plan",
    "Progress",
    "Prompt",
    "Report",
    "Request",
    "Review",
    "RulingError",
    "SaveError",
    "SavedFight",
    "Screen",
    "Seat",
    "SeatView",
    "Settings",
    "Shelf",
    "Simulation",
    "SimulationError",
    "Situation",
    "Solution",
    "SolverError",
    "StaleAnswerError",
    "StaleDraftError",
    "Status",
    "StorageError",
    "Sweep",
    "Table",
    "UnknownNameError",
    "Veteran",
    "advise",
    "appraise",
    "check",
    "compare",
    "derive",
    "encounter_schema",
    "event_schema",
    "example",
    "file_schema",
    "find_ruleset",
    "find_value",
    "from_data",
    "import_content",
    "import_file",
    "is_compiled",
    "load",
    "loads",
    "odds",
    "recap",
    "register",
    "replay",
    "report",
    "review",
    "roster_template",
    "rules",
    "ruleset_ids",
    "simulate",
    "solve",
    "sweep",
    "sweep_odds",
    "vary",
]
