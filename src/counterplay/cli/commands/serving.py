"""`table` and `saved`."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import counterplay
from counterplay.cli.flags import FIGHT, Data, Json, load
from counterplay.words import escaped

commands = typer.Typer()


@commands.command()
def table(
    file: Annotated[str | None, Argument(metavar="[FILE]", help=FIGHT)] = None,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="8765 if free. 0 is any free port.")
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Let players' phones join on this network.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address of an HTTPS proxy before the table.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the link.")] = False,
    new_link: Annotated[bool, Option("--new-link", help="Make the GM's old link useless.")] = False,
    data: Data = None,
) -> None:
    """Run fights in the browser."""
    from counterplay.cli.savefile import SAVED, SaveFile, saved_id
    from counterplay.cli.table import serve_table
    from counterplay.web.network import Network, public_origin

    network = Network(lan, None if public_url is None else public_origin(public_url))
    with counterplay.Library(data) as library:
        fight: counterplay.Table | str | None = None
        if file is not None and file.startswith(SAVED):
            fight = saved_id(library, file)
        elif file is not None and SaveFile.holds_a_fight(Path(file)):
            fight = SaveFile(Path(file)).resume()
        elif file is not None:
            fight = counterplay.Table(load(file))
        serve_table(library, fight, port, network, not no_browser, new_link)


@commands.command()
def saved(data: Data = None, as_json: Json = False) -> None:
    """List the saved fights, the last played first."""
    with counterplay.Library(data) as library:
        fights = library.fights
    if as_json:
        print(json.dumps({"fights": [each._asdict() for each in fights]}))
        return
    for each in fights:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.updated))
        print(escaped(f"saved:{each.id}  {when}  {each.name} ({each.ruleset}). {each.progress}"))
    if not fights:
        print(f"There are no saved fights in {library.folder}.")
