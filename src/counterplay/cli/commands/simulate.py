"""`sim` and `sweep`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import BadParameter, Context, Option

import counterplay
from counterplay.cli.commands.flags import TACTIC_HELP, File, Json, load
from counterplay.cli.commands.values import read_axes, read_chance, read_changes
from counterplay.words import folded

_PLAY, _OUTPUT, _QUESTION = "How to play", "Output", "What to find out"


def _option(panel: str, metavar: str, help: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=help, rich_help_panel=panel, show_default=False)


Fights = Annotated[
    int | None,
    _option(_PLAY, "N", "Fights to play: 2,000. With --precision, the most.", "-n", "--fights"),
]
Precision = Annotated[
    str | None, _option(_PLAY, "1%", "Play until each 95% interval is within ± this.")
]
Seed = Annotated[int | None, _option(_PLAY, "N", "Make the result repeatable.")]
Tactic = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help=TACTIC_HELP,
        rich_help_panel=_PLAY,
        autocompletion=lambda: counterplay.TACTICS,
    ),
]
Changes = Annotated[
    list[str] | None, _option(_PLAY, "PATH=VALUE", "Change the file for this run.", "--set")
]
RoundLimit = Annotated[int | None, _option(_PLAY, "N", "A draw after this many rounds: 100.")]
Workers = Annotated[int | None, _option(_PLAY, "N", "Processes: one for each core.")]
Scheduler = Annotated[str | None, _option(_PLAY, "ADDRESS", "Play on this Dask cluster.")]
Side = Annotated[str | None, _option(_OUTPUT, "NAME", "Whose view to take: the players'.")]
Html = Annotated[Path | None, _option(_OUTPUT, "FILE", "Also write a page with charts.")]
Csv = Annotated[Path | None, _option(_OUTPUT, "FILE", "Also write a table; - prints only that.")]


def sim(
    context: Context,
    file: File,
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    tactic: Tactic = None,
    changes: Changes = None,
    round_limit: RoundLimit = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    replay: Annotated[
        int | None, _option(_OUTPUT, "N", "Tell fight N of a run with this --seed, blow by blow.")
    ] = None,
    side: Side = None,
    html: Html = None,
    csv: Csv = None,
    as_json: Json = False,
) -> None:
    """Play a fight many times: who wins, who falls, and how long it takes."""
    from counterplay.cli.commands.reports import ReportOutputs, run_and_report

    encounter = load(file, read_changes(changes, "--set"), tactic)
    if replay is not None:
        _refuse("--replay", html=html, csv=csv)
        if seed is None:
            raise BadParameter("give the --seed of the run that had it", param_hint="--replay")
        log = counterplay.replay(
            encounter, replay, seed=seed, tactic=tactic, round_limit=round_limit
        )
        _show_log(log, as_json)
        return
    analysis = partial(counterplay.simulate, encounter, **_settings(context))
    run_and_report(analysis, encounter, ReportOutputs(as_json, html, csv, side))


def sweep(
    context: Context,
    file: File,
    vary: Annotated[
        list[str] | None,
        _option(_QUESTION, "PATH=VALUES", "Guard.count=2..8 or Guard.armor=9,12. Once or twice."),
    ] = None,
    odds: Annotated[
        tuple[str, str] | None,
        _option(_QUESTION, "ATTACKER DEFENDER", "With --vary: one attack's exact odds."),
    ] = None,
    find: Annotated[
        str | None, _option(_QUESTION, "70%", "With --vary: the value that gives this win chance.")
    ] = None,
    compare: Annotated[
        list[str] | None,
        _option(_QUESTION, "PATH=VALUE", "What this changes: reactions.dodge.cost=3."),
    ] = None,
    against: Annotated[
        str | None, _option(_QUESTION, "FILE", "Compare with another encounter.")
    ] = None,
    worth: Annotated[
        bool, Option("--worth", help="What each reaction is worth.", rich_help_panel=_QUESTION)
    ] = False,
    fights: Fights = None,
    precision: Precision = None,
    seed: Seed = None,
    tactic: Tactic = None,
    changes: Changes = None,
    round_limit: RoundLimit = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    side: Side = None,
    html: Html = None,
    csv: Csv = None,
    as_json: Json = False,
) -> None:
    """See what a change does: vary a number, compare two variants, or price each reaction."""
    from counterplay.analysis.simulation.variants import refuse_overridden
    from counterplay.cli.commands.reports import ReportOutputs, run_and_report

    if [bool(vary), bool(compare or against), worth].count(True) != 1:
        raise BadParameter("ask one question: --vary, --compare (or --against), or --worth")
    axes, wanted = read_axes(vary, "--vary"), read_chance(find, "--find")
    if (odds and not axes) or (wanted is not None and len(axes) != 1):
        raise BadParameter("--odds needs a --vary, and --find exactly one")
    base = read_changes(changes, "--set")
    for path in axes:
        if folded(path) in map(folded, base):
            raise BadParameter(f"{path} is given to both --set and --vary")
    encounter = load(file, base, tactic)
    settings = _settings(context)
    analysis: partial[Any]
    if odds:
        _refuse("--odds", find=find, side=side, **settings)
        analysis = partial(counterplay.sweep_odds, encounter, *odds, axes)
    elif wanted is not None:
        ((path, values),) = axes.items()
        analysis = partial(counterplay.find_value, encounter, path, values, wanted, side=side)
    elif axes:
        analysis = partial(counterplay.sweep, encounter, axes)
    elif worth:
        analysis = partial(counterplay.appraise, encounter, side=side)
    else:
        other = encounter if against is None else load(against, base)
        difference = read_changes(compare, "--compare")
        refuse_overridden(difference, tactic)
        analysis = partial(counterplay.compare, encounter, counterplay.vary(other, difference))
    outputs = ReportOutputs(as_json, html, csv, side)
    run_and_report(analysis if odds else partial(analysis, **settings), encounter, outputs)


def _settings(context: Context) -> dict[str, Any]:
    """The flags that say how to play, as the Python API takes them."""
    names = ("fights", "precision", "seed", "tactic", "round_limit", "workers", "scheduler")
    settings = {name: context.params[name] for name in names}
    return settings | {"precision": read_chance(settings["precision"], "--precision")}


def _refuse(flag: str, **others: object) -> None:
    for name, value in others.items():
        if value is not None:
            raise BadParameter(f"--{name.replace('_', '-')} does not go with {flag}")


def _show_log(events: list[counterplay.Event], as_json: bool) -> None:
    if as_json:
        for event in events:
            print(json.dumps(event.to_json()))
        return
    from counterplay.cli.render import style
    from counterplay.cli.render.log import render_event

    console = style.console()
    for event in events:
        console.print(render_event(event))
