"""Commands and their flags. Each imports what it draws with only when it runs."""

import json
import sys
from importlib.metadata import version as installed_version
from typing import Annotated

import typer
from typer import Argument, Option

import counterplay
from counterplay.cli.balance import sim, sweep
from counterplay.cli.changes import read_changes
from counterplay.cli.commands import checking, importing, playing, reviewing, serving, solving
from counterplay.cli.encoding import tolerate_any_encoding
from counterplay.cli.flags import Changes, File, Json, RulesetId, fighters, load
from counterplay.cli.output import checked_output
from counterplay.words import escaped

app = typer.Typer(
    help="Run, and know the odds of, fights in which the defender gets a say.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        build = "compiled" if counterplay.is_compiled() else "uncompiled"
        print(f"counterplay {installed_version('counterplay')} ({build})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


_LUCK = "A use of luck from `rules`, such as second-chance or second-chance:soak."
_WOUNDS = "Damage already taken, in place of the file's and written as there."


@app.command(no_args_is_help=True)
def odds(
    context: typer.Context,
    file: File,
    attacker: Annotated[str, Argument(metavar="ATTACKER", autocompletion=fighters)],
    defender: Annotated[str, Argument(metavar="DEFENDER", autocompletion=fighters)],
    weapon: Annotated[str | None, Option(metavar="NAME", help="The attacker's weapon.")] = None,
    mode: Annotated[str | None, Option(metavar="NAME", help="Its fire mode: BF, FA-long.")] = None,
    cover: Annotated[str | None, Option(metavar="KIND", help="The defender's cover.")] = None,
    distance: Annotated[float | None, Option(metavar="METERS", help="How far apart.")] = None,
    unaware: Annotated[
        bool | None,
        Option("--unaware/--aware", help="Whether the attack is unseen, if not as in the file."),
    ] = None,
    attacker_wounds: Annotated[str | None, Option(metavar="N", help=_WOUNDS)] = None,
    defender_wounds: Annotated[str | None, Option(metavar="N", help=_WOUNDS)] = None,
    attack_modifier: Annotated[int, Option(metavar="N", help="Added to the attack.")] = 0,
    defense_modifier: Annotated[int, Option(metavar="N", help="Added to the defense.")] = 0,
    attacker_luck: Annotated[str | None, Option(metavar="USE", help=_LUCK)] = None,
    defender_luck: Annotated[str | None, Option(metavar="USE", help=_LUCK)] = None,
    attacker_is: Annotated[
        list[str] | None, Option(metavar="CONDITION", help="Prone, say.")
    ] = None,
    defender_is: Annotated[
        list[str] | None, Option(metavar="CONDITION", help="Prone, say.")
    ] = None,
    defender_weapon: Annotated[
        str | None, Option(metavar="NAME", help="What the defender has readied.")
    ] = None,
    changes: Changes = None,
    as_json: Json = False,
) -> None:
    """Show every way to meet one attack, with its exact odds."""
    result = counterplay.odds(
        load(file, read_changes(changes, "--set")),
        attacker,
        defender,
        attacking=counterplay.Situation(
            weapon=weapon,
            wounds=attacker_wounds,
            conditions=attacker_is or (),
            modifier=attack_modifier,
            luck=attacker_luck,
        ),
        defending=counterplay.Situation(
            weapon=defender_weapon,
            wounds=defender_wounds,
            conditions=defender_is or (),
            modifier=defense_modifier,
            luck=defender_luck,
        ),
        mode=mode,
        cover=cover,
        unaware=unaware,
        distance=distance,
    )
    if as_json:
        print(json.dumps(result.to_json()))
    else:
        from counterplay.cli.odds import show_odds

        asked = context.params.items()
        skip = ("file", "attacker", "defender", "weapon", "mode")
        show_odds(result, {name: value for name, value in asked if value and name not in skip})


app.command(no_args_is_help=True)(sim)
app.command(no_args_is_help=True)(sweep)


@app.command(no_args_is_help=True)
def rules(
    game: Annotated[
        str,
        Argument(
            metavar="RULESET",
            help="Or an encounter, to see it with its house rules.",
            autocompletion=counterplay.ruleset_ids,
        ),
    ],
    markdown: Annotated[bool, Option("--markdown", help="Print a page of Markdown.")] = False,
    as_json: Json = False,
) -> None:
    """Show a game's reactions, options and tables, and which rules are our assumptions."""
    reference = counterplay.rules(load(game) if "." in game or ":" in game else game)
    if as_json:
        print(json.dumps(reference))
    elif markdown:
        from counterplay.cli.markdown import as_markdown

        print(as_markdown(reference), end="")
    else:
        from counterplay.cli.rules import show_rules

        show_rules(reference)


@app.command(no_args_is_help=True)
def example(ruleset: RulesetId) -> None:
    """Print a commented encounter file to start from."""
    print(counterplay.example(ruleset), end="")


for _subject in (serving, playing, reviewing, solving, importing, checking):
    app.add_typer(_subject.commands)


def main() -> None:
    tolerate_any_encoding()
    try:
        with checked_output():
            app(prog_name="counterplay")
    except counterplay.CounterplayError as error:
        print(escaped(str(error)), file=sys.stderr)
        sys.exit(2)
