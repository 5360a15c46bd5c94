"""`rules` in a terminal."""

import json
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from counterplay.cli.render import style
from counterplay.cli.render.markdown import (
    TABLES,
    about,
    numbers_text,
    range_text,
    requirements_text,
    triggers_text,
)
from counterplay.words import listed

_SOURCES = {
    "text": Text("rule text", "green"),
    "book": Text("book", "blue"),
    "departure": Text("DEPARTS", "bold red"),
    "assumed": Text("ASSUMED", "bold yellow"),
    "house": Text("HOUSE RULE", "bold magenta"),
}


def show_rules(reference: dict[str, Any]) -> None:
    console = style.console()
    console.print(Text(reference["name"], "bold"))
    console.print(Text(reference["credit"], "dim"))
    console.print(
        Text.assemble(
            "Each rule comes from the ",
            _SOURCES["text"],
            " that we implement, from the game's ",
            _SOURCES["book"],
            ", or is ",
            _SOURCES["assumed"],
            " by us because we found no source. ",
            _SOURCES["departure"],
            " marks a default that is not what the text's plain words say.",
        )
    )
    _reactions(console, "Reactions", reference["reactions"])
    _reactions(console, "Luck", reference["luck"])

    if reference["options"]:
        _heading(console, "Options, for [options] in the encounter file")
    for option in reference["options"]:
        others = [json.dumps(c) for c in option["choices"] or [] if c != option["value"]]
        setting = (f"{option['name']} = {json.dumps(option['value'])}", "bold")
        console.print(
            Text.assemble(setting, (f"  or {', '.join(others)}" if others else "", "dim"))
        )
        console.print(_indented(option["description"]))

    _tables(console, reference["tables"])
    _heading(console, "Adding and replacing")
    console.print(Text(triggers_text(reference)))
    for rule in reference["replaceable"]:
        given = f"({', '.join(rule['arguments'])})  "
        state = _SOURCES["house"] if rule["replaced"] else ("Python can replace it", "dim")
        console.print(Text.assemble((rule["name"], "bold"), given, state))
        console.print(_indented(rule["description"]))

    if reference["rules"]:
        _other_rules(console, reference["rules"])


def _other_rules(console: Console, rules: list[dict[str, str]]) -> None:
    _heading(console, "Other rules")
    table = style.plain_table()
    table.show_header = False
    topic = ""
    for rule in rules:
        shown, topic = "" if rule["topic"] == topic else rule["topic"], rule["topic"]
        table.add_row(Text(shown, "bold"), _SOURCES[rule["source"]], Text(rule["text"]))
    console.print(table)


def _reactions(console: Console, title: str, entries: list[dict[str, Any]]) -> None:
    if entries:
        _heading(console, title)
    for entry in entries:
        name = (entry["name"], "bold cyan")
        console.print(
            Text.assemble(
                name, (f"  {entry['id']}  ", "dim"), f"{entry['cost']}  ", _SOURCES[entry["source"]]
            )
        )
        console.print(_indented(f"When: {entry['trigger']}.\n{entry['effect']}"))
        if entry["requires"]:
            console.print(_indented(requirements_text(entry)))
        if "only" in entry:
            console.print(_indented(f"Only for {listed(entry['only'])}."))
        console.print(_indented(Text(f"For house rules: {numbers_text(entry)}", "dim")))
        for note in entry["notes"]:
            console.print(_indented(Text.assemble(_SOURCES[note["source"]], f"  {note['text']}")))


def _tables(console: Console, tables: list[dict[str, Any]]) -> None:
    if tables:
        _heading(console, "Tables")
        console.print(Text(TABLES, "dim"))
    for table in tables:
        console.print(Text.assemble((f"[tables.{table['name']}]  ", "bold"), table["description"]))
        rows = style.plain_table()
        rows.show_header = False
        for entry in table["entries"]:
            look = "" if entry["value"] == entry["default"] else "bold magenta"
            setting = Text(f"{entry['name']} = {json.dumps(entry['value'])}", look)
            rows.add_row(setting, Text(range_text(entry), "dim"), Text(about(entry)))
        console.print(Padding(rows, (0, 0, 0, 4), expand=False))


def _heading(console: Console, title: str) -> None:
    console.print()
    console.print(Rule(Text(title, "bold"), align="left", style="dim"))


def _indented(text: str | Text) -> Padding:
    return Padding(Text.assemble(text), (0, 0, 0, 4), expand=False)
