"""The types of a pydantic model's fields, in a form that is easy to walk.

Normalizing spellings and reading rosters use these, and so need to know no game.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, PlainValidator

from counterplay.engine.game.schema import as_key, as_keyword


class Kind(Enum):
    TABLE = auto()
    OPEN_TABLE = auto()
    """A table whose keys the user chooses, such as `skills`."""
    LIST = auto()
    CHOICE = auto()
    KEY = auto()
    """Names a key of an open table, as a weapon's `skill` does."""
    KEYWORD = auto()
    NAME = auto()
    TEXT = auto()
    WHOLE = auto()
    NUMBER = auto()
    FLAG = auto()
    CODE = auto()
    """A value that the game parses itself, such as `3+2d6`."""
    ANY = auto()


class FieldType(NamedTuple):
    kind: Kind
    fields: Mapping[str, "FieldType"] = {}
    item: "FieldType | None" = None
    """The items of a list, or of a code that may be a list. The values of a table's other keys."""
    key: "FieldType | None" = None
    choices: tuple[str, ...] = ()

    @property
    def inner(self) -> "FieldType":
        return self.item or ANY

    def at(self, *path: str | int) -> "FieldType":
        """The type of the value that these keys and indexes lead to."""
        return self.fields.get(str(path[0]), self.inner).at(*path[1:]) if path else self

    @property
    def is_list_of_tables(self) -> bool:
        return self.kind is Kind.LIST and self.inner.kind is Kind.TABLE


ANY = FieldType(Kind.ANY)
_EXTRA = "__pydantic_extra__"
_PLAIN: dict[Any, Kind] = {bool: Kind.FLAG, int: Kind.WHOLE, float: Kind.NUMBER}


def type_of(annotation: Any, *notes: object) -> FieldType:
    """The type that an annotation stands for. `notes` are its `Annotated` metadata."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_of(*arguments, *notes)
    if origin in (Union, UnionType):
        members = [each for each in arguments if each is not NoneType]
        return type_of(members[0], *notes) if len(members) == 1 else _code(members)
    if any(isinstance(note, PlainValidator) for note in notes):
        return _code([annotation])
    if origin in (tuple, list, set, frozenset):
        alike = all(each in (arguments[0], ...) for each in arguments)
        return FieldType(Kind.LIST, item=type_of(arguments[0]) if alike else ANY)
    if origin in (dict, Mapping):
        return FieldType(Kind.OPEN_TABLE, key=type_of(arguments[0]), item=type_of(arguments[1]))
    if origin is Literal:
        if all(isinstance(each, str) for each in arguments):
            return FieldType(Kind.CHOICE, choices=arguments)
        return FieldType(Kind.CODE)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _table(annotation)
    return FieldType(
        _kind_of_text(notes) if annotation is str else _PLAIN.get(annotation, Kind.ANY)
    )


def _code(forms: list[Any]) -> FieldType:
    lists = (type_of(form) for form in forms if get_origin(form) in (tuple, list))
    return FieldType(Kind.CODE, item=next((each.item for each in lists), None))


@lru_cache(maxsize=1024)
def _table(model: type[BaseModel]) -> FieldType:
    fields = {
        field.alias or name: type_of(field.annotation, *field.metadata)
        for name, field in model.model_fields.items()
    }
    notes = (getattr(each, "__annotations__", {}) for each in model.__mro__[:-2])
    extra = next((each[_EXTRA] for each in notes if _EXTRA in each), None)
    return FieldType(Kind.TABLE, fields, type_of(extra).item)


def _kind_of_text(notes: tuple[object, ...]) -> Kind:
    checks: list[object] = [note.func for note in notes if isinstance(note, AfterValidator)]
    if as_key in checks:
        return Kind.KEY
    return Kind.KEYWORD if as_keyword in checks else Kind.NAME if checks else Kind.TEXT
