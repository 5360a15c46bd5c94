"""Server-sent events.

A stream queues nothing. It looks at the fight again when its last message has been taken, so a
slow reader gets fewer views, and holds up nobody.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import reduce
from operator import or_
from typing import Any

from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

BEAT = ":\n\n"
BEAT_EVERY = 15.0
"""Seconds. It keeps proxies from hanging up, and lets a phone notice a dead connection."""


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def __init__(self, messages: AsyncGenerator[str, None], status_code: int = 200) -> None:
        # The header asks nginx to pass each message on at once.
        super().__init__(messages, status_code, {"X-Accel-Buffering": "no"})
        self._messages = messages

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Told of a later version, Starlette waits for `send` to fail, which uvicorn's never does.
        scope = {**scope, "asgi": {**scope["asgi"], "spec_version": "2.3"}}
        # The GM's key may be replaced while the stream is open.
        messages = _until(scope.get("state", {}).get("revoked", lambda: False), self._messages)
        self.body_iterator = messages
        # Otherwise a reader who hangs up during a write is missed only by the garbage collector.
        async with aclosing(self._messages), aclosing(messages):
            await super().__call__(scope, receive, send)


async def _until(
    revoked: Callable[[], bool], messages: AsyncGenerator[str, None]
) -> AsyncGenerator[str, None]:
    async for text in messages:
        if revoked():
            return
        yield text


def message(event: str, json: str, id: int | str | None = None) -> str:
    return f"event: {event}\n" + ("" if id is None else f"id: {id}\n") + f"data: {json}\n\n"


class Pulse:
    """It keeps its own time. One that started anew at each change would give hidden ones away."""

    def __init__(self) -> None:
        self._due = time.monotonic() + BEAT_EVERY

    async def beats_before(self, news: asyncio.Event) -> bool:
        """Wait for the news or the next beat, whichever comes first."""
        try:
            async with asyncio.timeout(self._due - time.monotonic()):
                await news.wait()
        except TimeoutError:
            self._due = time.monotonic() + BEAT_EVERY
            return True
        return False


def stream_of(**events: type[BaseModel]) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that streams: the model of each event's data, by its name."""
    said = " ".join(f"`{name}` carries a {model.__name__}." for name, model in events.items())
    return {200: {"model": reduce(or_, events.values()), "description": f"Events. {said}"}}
