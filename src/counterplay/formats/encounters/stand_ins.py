"""Patching a faulty entry, so that checking can go on and report its other problems too."""

from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from counterplay.formats.places import Trail, plain

M = TypeVar("M", bound=BaseModel)

_ATTEMPTS = 8


def stand_in(model: type[M], given: dict[str, Any], sample: dict[str, Any]) -> M:
    """Faulty values are left out, and those that must be there come from a valid `sample`."""
    patched = plain(given)
    for _ in range(_ATTEMPTS):
        try:
            return model.model_validate(patched)
        except ValidationError as error:
            # From the back, so that taking an item out of a list moves none that is still to come.
            faults = {each["loc"]: each["type"] == "missing" for each in reversed(error.errors())}
        for trail, is_missing in faults.items():
            with suppress(LookupError, TypeError):
                _patch(
                    patched, tuple(step for step in trail if step != "[key]"), is_missing, sample
                )
    known = {key: patched[key] for key in ("name", "side", "count", "at") if key in patched}
    with suppress(ValidationError):
        return model.model_validate({**sample, **known})
    return model.model_validate(sample)


def _patch(entry: Any, trail: Trail, is_missing: bool, sample: Any) -> None:
    if is_missing:
        with suppress(LookupError):
            first_items = tuple(0 if isinstance(step, int) else step for step in trail)
            _follow(entry, trail[:-1])[trail[-1]] = plain(_follow(sample, first_items))
            return
        trail = trail[:-1]
    while len(trail) > 1 and not isinstance(_follow(entry, trail[:-1]), dict | list):
        trail = trail[:-1]
    del _follow(entry, trail[:-1])[trail[-1]]


def _follow(value: Any, trail: Trail) -> Any:
    for step in trail:
        value = value[step]
    return value
