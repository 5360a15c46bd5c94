"""`review`."""

from functools import partial
from typing import Annotated

import typer
from typer import Argument, Option

from counterplay import SaveError
from counterplay.cli.balance import Csv, Html, Side
from counterplay.cli.flags import Data, Json

commands = typer.Typer()


@commands.command(no_args_is_help=True)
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
    from counterplay.cli.savefile import reopened
    from counterplay.cli.studies import Outputs, conduct
    from counterplay.play import coach

    resumed = reopened(context, file, data)
    if resumed is None:
        raise SaveError(
            f"{file} is not a saved fight. `counterplay play` makes one with --save or --keep."
        )
    table = resumed[0]
    study = partial(coach.review, table, side=side, playouts=playouts)
    conduct(study, table.encounter, Outputs(as_json, html, csv, side))
