"""`review`."""

from functools import partial
from typing import Annotated

import typer
from typer import Argument, Option

from counterplay import SaveError
from counterplay.cli.commands.flags import Data, Json
from counterplay.cli.commands.simulate import Csv, Html, Side


def review(
    context: typer.Context,
    file: Annotated[str, Argument(metavar="FIGHT", help="A fight's file, saved:ID or saved:last.")],
    playouts: Annotated[
        int | None,
        Option(metavar="N", help="From each moment, if not as many as fit in 15 seconds."),
    ] = None,
    data: Data = None,
    side: Side = None,
    html: Html = None,
    csv: Csv = None,
    as_json: Json = False,
) -> None:
    """Chart a fight's win chance over time, with the rolls and decisions that moved it most."""
    from counterplay.cli.commands.reports import ReportOutputs, run_and_report
    from counterplay.cli.playing.savefile import open_saved
    from counterplay.play import coach

    resumed = open_saved(context, file, data)
    if resumed is None:
        raise SaveError(
            f"{file} is not a saved fight. `counterplay play` makes one with --save or --keep."
        )
    table = resumed[0]
    analysis = partial(coach.review, table, side=side, playouts=playouts)
    run_and_report(analysis, table.encounter, ReportOutputs(as_json, html, csv, side))
