"""Reading an encounter that may still have mistakes, for forms in which to mend them."""

from typing import Any

from counterplay.engine.game.ruleset import Ruleset
from counterplay.errors import EncounterError
from counterplay.formats.encounters.encounter import Reading
from counterplay.formats.encounters.house_rules import house_fields
from counterplay.formats.encounters.outline import Outline, respelled
from counterplay.formats.places import plain
from counterplay.formats.shapes import Kind, Shape, shape_of
from counterplay.formats.text import parse


def read_unfinished(text: str, source: str) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The data and the warnings of a file. Values may be wrong or missing, and so may fighters.

    What no form could show, such as an unknown key, is an error that lists every problem.
    """
    given, reading = parse(text, source), Reading(source, party=True)
    ruleset = reading.ruleset_of(given)
    doubts: list[str] = []
    data = plain(respelled(given, ruleset, source, doubts))
    try:
        return data, reading.of(given).warnings
    except EncounterError:
        if doubts or not _fits(data, _shape(ruleset)):
            raise
    return data, ()


def meaning_of(text: str, ruleset: Ruleset, source: str) -> dict[str, Any]:
    """A file's data as the models spell it, unchecked."""
    return dict(plain(respelled(parse(text, source), ruleset, source, [])))


def _shape(ruleset: Ruleset) -> Shape:
    models = {"options": ruleset.options, **house_fields(ruleset)}
    fields = {**shape_of(Outline).fields, **{key: shape_of(each) for key, each in models.items()}}
    fields["fighters"] = Shape(Kind.LIST, item=shape_of(ruleset.sheet))
    return Shape(Kind.TABLE, fields)


def _fits(value: Any, shape: Shape) -> bool:
    """Whether every key is known, and there are tables wherever a list of them belongs."""
    if shape.lists_tables:
        return isinstance(value, list) and all(
            isinstance(each, dict) and _fits(each, shape.inner) for each in value
        )
    if not isinstance(value, dict):
        return True
    if shape.kind is Kind.TABLE and shape.item is None and value.keys() - shape.fields.keys():
        return False
    return all(_fits(each, shape.fields.get(key, shape.inner)) for key, each in value.items())
