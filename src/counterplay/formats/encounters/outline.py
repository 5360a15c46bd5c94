"""The top of an encounter file: which game it is for, and what may stand in it."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from counterplay.engine.game.ruleset import Ruleset
from counterplay.engine.game.schema import (
    DISTINCT_KEYS,
    CoverEntry,
    EffectEntry,
    Model,
    Name,
    Names,
)
from counterplay.formats.encounters.house_rules import house_fields
from counterplay.formats.places import Placed, located, without
from counterplay.formats.problems import about
from counterplay.formats.shapes import Kind, Shape, shape_of
from counterplay.formats.spelling import NO_GAME, Doubts, vocabulary


class Rules(Model):
    """What several encounters can share. The game's own models check what is inside."""

    options: dict[str, Any] = Field(default_factory=dict)
    reactions: Annotated[dict[str, dict[str, Any]], DISTINCT_KEYS] = Field(default_factory=dict)
    tables: Annotated[dict[str, dict[str, Any]], DISTINCT_KEYS] = Field(default_factory=dict)


class PartyOrigin(Model):
    """The saved party that the players' fighters came from. The table writes it."""

    id: str
    revision: int


class Heading(Model):
    ruleset: Name
    name: Name | None = None
    party: PartyOrigin | None = None
    use_map: bool = True
    ambushers: Names = ()
    alerted: Names = ()


class Outline(Rules, Heading):
    fighters: list[dict[str, Any]]
    cover: tuple[CoverEntry, ...] = ()
    effects: tuple[EffectEntry, ...] = ()


_PATH = Shape(Kind.TEXT)


def fighter_shape(ruleset: Ruleset) -> Shape:
    """With the keys that refer to another file."""
    fields = shape_of(ruleset.sheet).fields
    return Shape(Kind.TABLE, {**fields, "file": _PATH, "pick": shape_of(Names)})


def respelled(
    given: Mapping[str, Any], ruleset: Ruleset | None, source: str, found: list[str]
) -> Placed:
    """A copy of a whole file's data as the models spell it, without its line for editors."""
    fields = {**shape_of(Outline).fields, "rules": Shape(Kind.LIST, item=_PATH)}
    if ruleset is not None:
        fields["options"] = shape_of(ruleset.options)
        fields["fighters"] = Shape(Kind.LIST, item=fighter_shape(ruleset))
        # Their models take a while to make, and most files have no house rules.
        if any(NO_GAME.match(str(key), ("reactions", "tables")) for key in given):
            fields |= {key: shape_of(model) for key, model in house_fields(ruleset).items()}
    words, doubts = vocabulary(ruleset) if ruleset else NO_GAME, Doubts()
    data: Placed = words.respelled(without(given, "$schema"), Shape(Kind.TABLE, fields), doubts)
    found += located((about(trail, data, doubt) for trail, doubt in doubts), data, source)
    if ruleset is not None and "ruleset" in data:
        data["ruleset"] = ruleset.id
    return data


def ruleset_named_in(given: Mapping[str, Any]) -> str | None:
    names = (value for key, value in given.items() if NO_GAME.match(str(key), ["ruleset"]))
    return next((name for name in names if isinstance(name, str)), None)


def is_for(ruleset: Ruleset, name: str) -> bool:
    """Whether a file that names this game can be used. A variant takes those of its base."""
    return NO_GAME.match(name, filter(None, (ruleset.id, ruleset.base))) is not None
