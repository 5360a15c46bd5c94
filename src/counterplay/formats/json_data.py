"""Our own classes as JSON. Their fields are the format, for `--json` and the HTTP API alike."""

from collections.abc import Mapping
from functools import cache
from inspect import getdoc
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field, GetCoreSchemaHandler, GetPydanticSchema, TypeAdapter
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")

_ANYTHING = GetPydanticSchema(lambda source, handler: core_schema.any_schema())
NotInJson = Annotated[T, _ANYTHING, SkipJsonSchema(), Field(exclude=True)]
"""Marks a field of a dataclass that is left out of its JSON."""

_adapter = cache(TypeAdapter[Any])


def json_data(value: Any) -> dict[str, Any]:
    """A dataclass's fields, and the properties that are marked with `computed_field`."""
    data: dict[str, Any] = _adapter(value.__class__).dump_python(value, mode="json")
    return data


def json_object(cls: type[T], properties: Mapping[str, type] | None = None) -> type[T]:
    """Have a NamedTuple written as an object. Pydantic would write an array, without the names.

    `properties` are written after its fields. Each is given with its type.
    """

    def schema(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        kinds = {**get_type_hints(cls), **(properties or {})}
        fields = {
            name: core_schema.typed_dict_field(handler.generate_schema(kind))
            for name, kind in kinds.items()
        }
        about = {"pydantic_js_updates": {"description": getdoc(cls)}}
        written = core_schema.typed_dict_schema(fields, ref=cls.__name__, metadata=about)
        write = core_schema.plain_serializer_function_ser_schema(
            lambda value: {name: getattr(value, name) for name in kinds}, return_schema=written
        )
        return core_schema.is_instance_schema(cls, serialization=write)

    cls.__get_pydantic_core_schema__ = staticmethod(schema)  # type: ignore[attr-defined]
    return cls
