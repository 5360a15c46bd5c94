"""`import`."""

import json
import math
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from counterplay.cli.flags import Json, Ruleset
from counterplay.words import escaped, listed

commands = typer.Typer()


@commands.command("import", no_args_is_help=True)
def import_(
    file: Annotated[
        str, Argument(metavar="FILE", help="A character file, or a roster in CSV, TSV or xlsx.")
    ],
    into: Annotated[
        Path | None, Option(metavar="ENCOUNTER", help="Add the fighters to this file.")
    ] = None,
    side: Annotated[str | None, Option(metavar="NAME", help="The side that they are on.")] = None,
    at: Annotated[
        tuple[float, float] | None, Option(metavar="X Y", help="Where they stand, in meters.")
    ] = None,
    ruleset: Ruleset = None,
    as_json: Json = False,
) -> None:
    """Print a character or a roster as fighters, or add them to an encounter."""
    from counterplay.formats.encounters.adding import EncounterFile, as_toml, in_a_row
    from counterplay.formats.encounters.references import is_roster
    from counterplay.formats.importing import import_file, warnings_of

    if at and not all(map(math.isfinite, at)):
        raise typer.BadParameter("must be two numbers", param_hint="--at")
    target = EncounterFile(into) if into else None
    imported = import_file(file, ruleset=ruleset or (target.ruleset.id if target else None))
    fighters, warnings = [each.fighter for each in imported], warnings_of(imported)
    if side is not None:
        fighters = [{**each, "side": side} for each in fighters]
    elif target:
        fighters = [{**each, "side": target.side_for(each)} for each in fighters]
    if at:
        fighters = in_a_row(fighters, *at)
    if target:
        target.add(fighters)
    if as_json:
        first = {"fighter": fighters[0], "derived": imported[0].derived, "warnings": warnings}
        several = len(fighters) > 1 or is_roster(file)
        rest = {"ruleset": imported[0].ruleset, "fighters": fighters} if several else {}
        print(json.dumps(first | rest))
        return
    for warning in warnings:
        print(escaped(f"{file}: warning: {warning}"), file=sys.stderr)
    if target:
        names = listed(f"{each['name']} ({each['side']})" for each in fighters)
        print(escaped(f"Added {names} to {into}."))
    else:
        # TOML is UTF-8, whatever the terminal's encoding.
        sys.stdout.buffer.write(as_toml(fighters).encode())
