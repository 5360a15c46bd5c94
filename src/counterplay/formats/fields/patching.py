"""Patching a faulty entry, so that checking can go on and report its other problems too."""

from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from counterplay.formats.locations import KeyPath, plain_copy

M = TypeVar("M", bound=BaseModel)

_ATTEMPTS = 8


def patched_model(model: type[M], given: dict[str, Any], sample: dict[str, Any]) -> M:
    """A valid model: faulty values are dropped, and required ones taken from `sample`."""
    patched = plain_copy(given)
    for _ in range(_ATTEMPTS):
        try:
            return model.model_validate(patched)
        except ValidationError as error:
            # From the back, so that taking an item out of a list moves none that is still to come.
            faults = {each["loc"]: each["type"] == "missing" for each in reversed(error.errors())}
        for path, is_missing in faults.items():
            with suppress(LookupError, TypeError):
                _patch(patched, tuple(step for step in path if step != "[key]"), is_missing, sample)
    known = {key: patched[key] for key in ("name", "side", "count", "at") if key in patched}
    with suppress(ValidationError):
        return model.model_validate({**sample, **known})
    return model.model_validate(sample)


def _patch(entry: Any, path: KeyPath, is_missing: bool, sample: Any) -> None:
    if is_missing:
        with suppress(LookupError):
            first_items = tuple(0 if isinstance(step, int) else step for step in path)
            _follow(entry, path[:-1])[path[-1]] = plain_copy(_follow(sample, first_items))
            return
        path = path[:-1]
    while len(path) > 1 and not isinstance(_follow(entry, path[:-1]), dict | list):
        path = path[:-1]
    del _follow(entry, path[:-1])[path[-1]]


def _follow(value: Any, path: KeyPath) -> Any:
    for step in path:
        value = value[step]
    return value
