"""The public surface, one promise to a line. Run it to add what is new to the promises."""

import inspect
import re
import tempfile
from pathlib import Path

import httpx
import typer

import counterplay
from counterplay import conformance, kit
from counterplay.cli.main import app
from support.served import serving

ROOT = Path(__file__).parents[2]
PROMISES = ROOT / "tests" / "surface" / "promised.txt"


def rows(page, heading):
    """The words in backquotes, by cell, of each table whose first column has this heading."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for table in re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE):
        for line in table.splitlines():
            yield [re.findall(r"`(\w+)`", cell) for cell in line.split("|")[1:-1]]


def members():
    return {name: listed for (name,), _, listed in rows("reference.md", "Name")}


def kit_members():
    return {name: [*own, *used] for (name,), own, used in rows("new-games.md", "Class")}


def promised():
    return set(PROMISES.read_text(encoding="utf-8").splitlines())


def surface(server):
    return {*_python(), *_commands(), *_routes(httpx.get(f"{_site(server)}/openapi.json").json())}


def _site(server):
    return server.link().split("/#")[0]


def _python():
    of_the_kit = [name for names, _ in rows("new-games.md", "Names") for name in names]
    for module in (counterplay, kit, conformance):
        for name in of_the_kit if module is kit else module.__all__:
            yield from _promises(f"{module.__name__}.{name}", getattr(module, name))
    for name in ("Table", "Seat", "Library", "Draft", "Situation"):
        yield from _call(f"counterplay.{name}", getattr(counterplay, name))
    for module, classes in ((counterplay, members()), (kit, kit_members())):
        for name, listed in classes.items():
            for member in listed:
                thing = getattr(getattr(module, name), member, None)
                yield from _promises(f"{module.__name__}.{name}.{member}", thing)


def _promises(name, thing):
    yield name
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        yield from _call(name, thing)


def _call(name, function):
    """What is required is one promise, and each option in its place another."""
    parameters = list(inspect.signature(function).parameters.values())
    yield f"{name}({', '.join(each.name for each in parameters if each.default is each.empty)})"
    for place, each in enumerate(parameters):
        if each.default is not each.empty:
            yield f"{name}({each.name}=)" + (
                "" if each.kind is each.KEYWORD_ONLY else f" at {place}"
            )


def _commands():
    main = typer.main.get_command(app)
    for name, command in {"": main, **main.commands}.items():
        start = f"$ counterplay {name}".rstrip()
        yield " ".join([start, *(each.name.upper() for each in command.params if each.required)])
        for each in command.params:
            yield from (f"{start} {flag}" for flag in (*each.opts, *each.secondary_opts))


def _routes(description):
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield f"{route} is {operation['operationId']}"
            asked = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
            yield from (f"{route} ?{each['name']}" for each in asked)
    for name, schema in description["components"]["schemas"].items():
        yield from (f"JSON {name}.{field}" for field in schema.get("properties", ()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, serving(folder) as running:
        lines = sorted(promised() | surface(running))
    PROMISES.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
