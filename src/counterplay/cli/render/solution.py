"""A solved duel in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.bar import Bar
from rich.console import Console
from rich.text import Text

from counterplay import Encounter, Plan, Solution
from counterplay.cli.render import style
from counterplay.words import percent

BAR_WIDTH = 24


@contextmanager
def progress_line() -> Iterator[Callable[[int, int], None] | None]:
    """No bar: how many states there are is known only at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    with Console(stderr=True).status("Starting") as line:
        yield lambda explored, found: line.update(f"{explored:,} of {found:,} states explored")


def show_solution(encounter: Encounter, solution: Solution) -> None:
    console = style.console()
    console.print(Text(encounter.name, "bold"))
    console.print(
        Text(f"Exact, over {solution.states:,} states, in {solution.seconds:.1f} s\n", "dim")
    )
    table = style.plain_table()
    table.add_column("Side")
    table.add_column("Wins", justify="right")
    table.add_column("")
    table.add_column("Playing")
    rows = [(side, chance, solution.playing[side]) for side, chance in solution.win.items()]
    if solution.draw:
        rows.append(("(a draw)", solution.draw, ""))
    for side, chance, playing in rows:
        bar = Bar(1, 0, chance, width=BAR_WIDTH, color="cyan")
        table.add_row(Text(side), Text(percent(chance, 2), "bold"), bar, Text(playing))
    console.print(table)
    for fighter in dict.fromkeys(plan.fighter for plan in solution.plans):
        console.print(Text(f"\nHow {fighter} should react", "bold"))
        for plan in solution.plans:
            if plan.fighter == fighter:
                console.print(_plan(plan))
    if solution.plans:
        note = "Take the first line that is possible. A point is 1% of the chance to win."
        console.print(Text(f"\n{note}", "dim"))
    elif solution.best:
        console.print("\nNo reaction or use of luck would change the chance to win.")


def _plan(plan: Plan) -> Text:
    worth = f"about {100 * plan.at_stake:.1f} points at stake"
    if round(100 * plan.shortfall, 1):
        worth += f", of which this misses {100 * plan.shortfall:.1f}"
    rules = "".join(f"\n  {rule}" for rule in plan.rules)
    return Text.assemble(plan.occasion, (f" ({worth})", "dim"), rules)
