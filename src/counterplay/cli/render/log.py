"""Events as lines of the fight's log."""

from itertools import groupby

from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from counterplay import Event

_STYLES = {
    "attack": "bold",
    "reaction": "cyan",
    "luck": "magenta",
    "order": "italic cyan",
    "hit": "yellow",
    "miss": "green",
    "damage": "red",
    "out": "bold red",
    "mishap": "bold yellow",
    "condition": "yellow",
    "note": "dim",
    "ruling": "bold magenta",
    "changed": "bold magenta",
}
_MARKS = {"good": "bold green", "bad": "bold red", "plain": "dim"}
_GROUPS = ("cyan", "magenta", "blue")


def render_event(event: Event) -> RenderableType:
    if event.type == "round":
        return Padding(Rule(Text(event.text, "bold"), style="blue"), (1, 0, 0, 0))
    if event.type == "pass":
        return Rule(Text(event.text), style="dim", characters="·")
    if event.type == "turn":
        return Padding(Text(event.text, "bold blue"), (1, 0, 0, 0), expand=False)
    if event.type == "end":
        return Padding(Text(event.text, "bold"), (1, 0), expand=False)
    if event.type == "rewind":
        return Text(f"↶ {event.text}", "italic magenta")
    line = _roll(event) if event.type == "roll" else Text(event.text, _STYLES.get(event.type, ""))
    return Padding(line, (0, 0, 0, 2), expand=False)


def _roll(event: Event) -> Text:
    data = event.data
    faces = data["faces"] or []
    line = Text.assemble(data["title"], (f", {data['makeup']}", "dim"))
    line.append("\n  " if len(line) + 3 * len(faces) > 55 else ": ")
    # Exploded dice come after the labelled ones, and have no label.
    labels = [*data["groups"], *[""] * (len(faces) - len(data["groups"]))]
    dice = list(zip(labels, faces, data["marks"], strict=False))
    colors = dict(zip(dict.fromkeys(labels), _GROUPS, strict=False))
    for label, group in groupby(dice, key=lambda die: die[0]):
        line.append(f"{label} " if label else "", colors[label] if label else "")
        for _, face, mark in group:
            emphasis = "dim" if mark == "plain" else "bold"
            line.append(f"{face} ", f"{emphasis} {colors[label]}" if label else _MARKS[mark])
    return line.append("→ " if faces else "", "dim").append(data["result"], "bold")
