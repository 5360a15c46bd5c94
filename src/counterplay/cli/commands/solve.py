"""`solve`."""

import json
from typing import Annotated

from typer import Option

import counterplay
from counterplay.cli.commands.flags import Changes, File, Json, Tactic, load
from counterplay.cli.commands.values import read_changes


def solve(
    file: File,
    best: Annotated[
        list[str] | None,
        Option(metavar="SIDE", help="It reacts and spends luck perfectly. Give one side or both."),
    ] = None,
    tactic: Tactic = None,
    changes: Changes = None,
    no_luck: Annotated[
        bool, Option("--no-luck", help="Nobody has any to spend, which is far quicker.")
    ] = False,
    max_states: Annotated[
        int | None, Option(metavar="N", min=1, help="Give up past this many: 3,000,000.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Work out the exact chances of a duel without a map, and how best to react in it."""
    from counterplay.cli.render.solution import progress_line, show_solution

    encounter = load(file, read_changes(changes, "--set"), tactic)
    with progress_line() as progress:
        solution = counterplay.solve(
            encounter,
            best=best or (),
            tactic=tactic,
            luck=not no_luck,
            max_states=max_states,
            progress=progress,
        )
    if as_json:
        print(json.dumps(solution.to_json()))
    else:
        show_solution(encounter, solution)
