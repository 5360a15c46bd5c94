"""`[tables]`: a group's own figures, checked against the bounds that the game declares."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from counterplay.engine.game.ruleset import Ruleset
from counterplay.engine.game.schema import DiceFormula, Formula, Model, Number, as_key
from counterplay.engine.game.tables import Entry, Figure, RuleTable, Tables, as_written
from counterplay.formats.fields.validation import validated
from counterplay.words import folded, suggestion

LARGEST_DIE = 100


def read_tables(
    ruleset: Ruleset, entries: Mapping[str, Mapping[str, Any]], errors: list[str]
) -> Ruleset:
    """The game with the valid changes to its tables. The others are added to `errors`."""
    declared, changes = ruleset.tables.declared, dict[str, dict[str, Figure]]()
    for name, given in entries.items():
        table = declared.get(folded(name))
        if table is None:
            errors.append(f"tables: {ruleset.id} has no {name!r}. {suggestion(name, declared)}")
            continue
        keyed = {as_key(str(key)): value for key, value in given.items()}
        if len(keyed) < len(given):
            errors.append(f"tables.{name}: an entry is given twice")
        elif read := validated(_model(table), keyed, f"tables.{name}", errors):
            changes[table.name] = {key: getattr(read, key) for key in keyed}
    changed = ruleset.with_tables(changes)
    problems = [
        f"tables.{table.name}: {problem}"
        for table in changed.tables.declared.values()
        for problem in table.problems
    ]
    errors += problems
    return ruleset if problems else changed


def tables_model(tables: Tables) -> type[Model]:
    fields: dict[str, Any] = {
        name: (_model(table), Field(default_factory=dict, description=table.description))
        for name, table in tables.declared.items()
    }
    return create_model("Tables", __base__=Model, **fields)


@lru_cache(maxsize=256)
def _model(table: RuleTable) -> type[Model]:
    fields: dict[str, Any] = {
        key: (_type_of(entry), Field(as_written(entry.value), description=entry.meaning or None))
        for key, entry in table.entries.items()
    }
    return create_model(f"Table-{table.name}", __base__=Model, **fields)


def _type_of(entry: Entry) -> Any:
    if isinstance(entry.usual, tuple):
        return Annotated[DiceFormula, AfterValidator(partial(_dice, entry))]
    low, high = as_written(entry.low), as_written(entry.high)
    if isinstance(entry.usual, float):
        return Annotated[float, Field(ge=low, le=high), BeforeValidator(_a_number)]
    return Annotated[Number, Field(ge=low, le=high)]


def _a_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"must be a number, not {str(value).lower()}")
    return value


def _dice(entry: Entry, formula: Formula) -> tuple[int, ...]:
    if formula.flat:
        raise ValueError("must be dice alone, as in '2d6'" + ("" if entry.low else ", or 0"))
    if not entry.low <= len(formula.dice) <= entry.high:
        raise ValueError(f"must be from {entry.low:g} to {entry.high:g} dice")
    if any(sides > LARGEST_DIE for sides in formula.dice):
        raise ValueError(f"a die has at most {LARGEST_DIE} sides")
    return formula.dice
