"""`check`, `template` and `schema`."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import counterplay
from counterplay.cli.flags import Json, Ruleset, RulesetId
from counterplay.words import counted, escaped, listed

commands = typer.Typer()

_KINDS = {
    "encounter": "an encounter",
    "roster": "a roster",
    "rules": "rules",
    "character": "a character file",
}


@commands.command(no_args_is_help=True)
def check(
    file: Annotated[
        str, Argument(metavar="FILE", help="An encounter, a roster, a rules file or a character.")
    ],
    ruleset: Ruleset = None,
    as_json: Json = False,
) -> None:
    """List every problem of a file, each with its line or row."""
    from counterplay.formats.checking import check

    checked = check(file, ruleset=ruleset)
    remarks = [*checked.problems, *(f"warning: {warning}" for warning in checked.warnings)]
    for remark in remarks:
        print(escaped(f"{file}: {remark}"), file=sys.stderr)
    if as_json:
        print(json.dumps(checked.to_json()))
    elif checked.problems:
        print(escaped(f"{file}: {counted(len(checked.problems), 'problem')}."), file=sys.stderr)
    else:
        size = f" with {counted(len(checked.fighters), 'fighter')}" if checked.fighters else ""
        what = f"{_KINDS[checked.kind]} for {listed(checked.rulesets, 'or')}{size}"
        print(escaped(f"{file}: {what}, and no problems."))
    if checked.problems:
        raise typer.Exit(2)


@commands.command(no_args_is_help=True)
def template(
    ruleset: RulesetId,
    file: Annotated[
        Path | None,
        Argument(metavar="[FILE]", help="A new .csv, .tsv or .xlsx file. Without it, print CSV."),
    ] = None,
) -> None:
    """Write a spreadsheet to start a roster from, with a fighter in each row."""
    from counterplay.formats.rosters.templates import roster_template
    from counterplay.formats.writing import write_file

    if file is None:
        print(roster_template(ruleset).decode("utf-8-sig").replace("\r\n", "\n"), end="")
        return
    if os.path.lexists(file):
        raise counterplay.EncounterError(str(file), ["cannot be made: it exists already"])
    try:
        # A workbook is put together in temporary files, so a full disk can stop that too.
        write_file(file, roster_template(ruleset, file.suffix.lower().lstrip(".")))
    except OSError as error:
        # openpyxl's open files would fail once more as we exit, each with a traceback.
        sys.unraisablehook = lambda unraisable: None
        problem = f"cannot be made: {error.strerror}"
        raise counterplay.EncounterError(str(file), [problem]) from error
    print(escaped(f"Wrote {file}. Put your own fighters in place of the example's."))


@commands.command()
def schema(
    ruleset: Annotated[
        str | None, Argument(metavar="[RULESET]", help="One game, in place of all installed.")
    ] = None,
    as_json: Annotated[bool, Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema with which editors complete and check encounters and rules."""
    from counterplay.formats.encounters.json_schema import file_schema, laid_out

    print(laid_out(file_schema(ruleset)))
