"""`play`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import counterplay
from counterplay.cli.flags import FIGHT, Data, Json, Tactic, load
from counterplay.play.control import places_of_fighters

commands = typer.Typer()


@commands.command(no_args_is_help=True)
def play(
    context: typer.Context,
    file: Annotated[str, Argument(metavar="FILE", help=FIGHT)],
    seed: Annotated[int | None, Option(help="Make generated dice repeatable.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let tactics play everyone.")] = False,
    hand_over: Annotated[
        list[str] | None,
        Option(metavar="WHO", help="Let tactics play a fighter, a side, players or gm."),
    ] = None,
    tactic: Tactic = None,
    real_dice: Annotated[
        list[str] | None,
        Option(metavar="WHO", help="Type in the rolls of a fighter, a side, players, gm or all."),
    ] = None,
    ask_all: Annotated[
        bool, Option("--ask-all", help="Stop at every chance to spend luck.")
    ] = False,
    advice: Annotated[
        bool | None,
        Option(
            "--advice/--no-advice",
            help="Show each option's chance to win, as by default. The key ? switches it too.",
            show_default=False,
        ),
    ] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Save to this new file after every answer.")
    ] = None,
    keep: Annotated[
        bool, Option("--keep", help="Keep it among the saved fights, which the table shows too.")
    ] = False,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Play a fight, with the cost and exact odds of every option."""
    from counterplay.cli.interrupts import exiting_in_order
    from counterplay.cli.savefile import SAVED, Kept, SaveFile, newly_kept, reopened
    from counterplay.cli.saving import Saving

    at_keyboard = sys.stdin.isatty() and sys.stdout.isatty() and not (auto or as_json)
    in_the_library = keep or file.startswith(SAVED) or not (save or auto)
    clashes = {
        "use --save or --keep, not both": save and keep,
        "--data says where --keep saves a fight; add --keep": data and not in_the_library,
        "with --auto nobody is asked, so --ask-all would do nothing": auto and ask_all,
        "--advice is shown only to someone who plays at the keyboard": advice and not at_keyboard,
    }
    for message, clash in clashes.items():
        if clash:
            raise typer.BadParameter(message)
    new_file = SaveFile.for_new(save) if save else None
    handed, typed = hand_over or [], real_dice or []
    keeper = None
    if resumed := reopened(context, file, data):
        if seed is not None or ask_all:
            raise typer.BadParameter("a saved fight keeps its own --seed and --ask-all")
        # A look at how it might end must not use up the saved fight.
        table, keeper = resumed[0], None if auto else resumed[1]
        table.reseat(auto=auto or handed, tactic=tactic, real_dice=typed)
    else:
        table = counterplay.Table(
            load(file),
            seed=seed,
            auto=auto or handed,
            tactic=tactic,
            real_dice=typed,
            ask_asides=ask_all,
        )
    for name in (*handed, *typed):
        places_of_fighters(table.encounter, name)
    if keep and not isinstance(keeper, Kept):
        table, keeper = newly_kept(context, table, data)
    keeper = new_file or keeper
    if isinstance(keeper, SaveFile) and not table.over:
        context.with_resource(keeper.claimed())
    with exiting_in_order(), Saving(table, keeper, data) as saving:
        if as_json:
            from counterplay.cli.json_play import play_as_json

            play_as_json(table, saving)
        else:
            from counterplay.cli.play import play_in_terminal

            play_in_terminal(table, saving, advice is not False)
