"""How numbers and tables look. Users' text is always wrapped in Text, never read as markup."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from counterplay import Fate, Status
from counterplay.words import percent


def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


COLORS = ("cyan", "red", "green", "magenta", "yellow", "blue")


def side_color(fighter: Status, everyone: Sequence[Status]) -> str:
    return COLORS[sorted({each.side for each in everyone}).index(fighter.side) % len(COLORS)]


def plain_table() -> Table:
    return Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1))


def fate_cells(fate: Fate, decimals: int = 0) -> list[Text]:
    danger = "bold red" if fate.down >= 0.25 else "yellow" if fate.down >= 0.05 else ""
    return [
        Text(percent(fate.hit, decimals)),
        Text(f"{fate.mean_damage:.{decimals + 1}f}"),
        Text(percent(fate.down, decimals), danger),
    ]


def refusals(reasons: dict[str, str]) -> list[Text]:
    """One line for each reason, from a table of labels and reasons."""
    labels: dict[str, list[str]] = {}
    for label, reason in reasons.items():
        labels.setdefault(reason, []).append(label)
    return [Text(f"✗ {reason}: {'; '.join(each)}", "dim") for reason, each in labels.items()]


TAIL_NOTE = "Exploding dice never end: less than 1e-12 of chance is cut from these odds."
