"""The API and the page, put together."""

import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import Depends, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from counterplay.play.seats import event_schema
from counterplay.web.failures import Failure, explain_failures
from counterplay.web.guard import GmKey, Guard, require_key
from counterplay.web.hall import Hall
from counterplay.web.reach import Reach
from counterplay.web.routes import (
    balance,
    coach,
    drafts,
    fights,
    games,
    gm,
    links,
    play,
    seat,
    shelves,
    watch,
)

STATIC = Path(__file__).with_name("static")
PAGES = (
    "/",
    "/build",
    "/balance",
    "/fights/{id}",
    "/fights/{id}/rest",
    "/fights/{id}/review",
    "/seat",
    "/screen",
)


class _Described(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With the types of event, which depend on the games that are installed."""
        description = super().openapi()
        schemas = description["components"]["schemas"]
        if "Event" not in schemas:
            schemas["Event"] = event_schema()
            schemas["EventView"]["allOf"] = [{"$ref": "#/components/schemas/Event"}]
        return description


def create_app(hall: Hall, key: GmKey, reach: Reach) -> FastAPI:
    app = _Described(
        title="Counterplay",
        summary="Run fights in which the defender gets a say.",
        version=version("counterplay"),
        # Both of these pages would load scripts from the internet.
        docs_url=None,
        redoc_url=None,
        # Behind an HTTPS proxy, the redirect would lead to plain HTTP.
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.hall, app.state.key, app.state.reach = hall, key, reach
    app.add_middleware(Guard, reach=reach)
    explain_failures(app)
    for subject in (games, shelves, drafts, fights, watch, play, gm, links, balance, coach):
        app.include_router(
            subject.router,
            prefix="/api",
            dependencies=[Depends(require_key)],
            responses={"4XX": {"model": Failure}},
        )
    app.include_router(seat.router, prefix="/api", responses={"4XX": {"model": Failure}})
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=STATIC))
    for path in PAGES:
        app.add_route(path, lambda request: FileResponse(STATIC / "index.html"), ["GET"])
    return app
