"""Describing server-sent events in the OpenAPI document."""

from collections.abc import AsyncIterator
from functools import reduce
from operator import or_
from typing import Any

from fastapi.sse import EventSourceResponse, ServerSentEvent

Events = AsyncIterator[ServerSentEvent]


def event_stream(**events: type) -> dict[str, Any]:
    """The arguments for a route that streams, from the class of each event's data by its name."""
    about = " ".join(f"`{name}` carries a {kind.__name__}." for name, kind in events.items())
    described = {"model": reduce(or_, events.values()), "description": f"Events. {about}"}
    return {"response_class": EventSourceResponse, "responses": {200: described}}
