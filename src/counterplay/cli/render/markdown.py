"""`rules --markdown`: a game's reference page, which the manual keeps a copy of."""

import json
import re
from collections.abc import Iterable
from typing import Any

from counterplay.words import listed

TABLES = "A file can change any entry. The other rules are worded with the usual figures."
_SOURCES = {
    "text": "Text",
    "book": "Book",
    "assumed": "Assumed",
    "departure": "**Departs**",
    "house": "House",
}
_LEGEND = """\
| Source | Means |
|---|---|
| Text | It is in the rule text that Counterplay implements |
| Book | It is in the game's published rules or its publisher's software |
| Assumed | We found no source |
| **Departs** | The default is not what the text's plain words say |"""


def as_markdown(reference: dict[str, Any]) -> str:
    command = f"counterplay rules {reference['ruleset']} --markdown"
    parts = [
        f"# {reference['name']}",
        f"{reference['credit']}\n\nThis page is the output of `{command}`.",
        _LEGEND,
    ]
    for title, key in (("Reactions", "reactions"), ("Luck", "luck")):
        parts += [f"## {title}"] if reference[key] else []
        for entry in reference[key]:
            own = {
                "source": entry["source"],
                "text": f"When: {entry['trigger']}. {entry['effect']}",
            }
            parts.append(f"### {_as_text(entry['name'])}")
            parts.append(
                f"`{entry['id']}`. Cost: {entry['cost']}. Numbers: `{numbers_text(entry)}`."
            )
            parts += [requirements_text(entry)] if entry["requires"] else []
            parts.append(_rules([own, *entry["notes"]]))
    parts += ["## Other rules"] if reference["rules"] else []
    for topic in dict.fromkeys(rule["topic"] for rule in reference["rules"]):
        parts += [f"### {topic}", _rules(r for r in reference["rules"] if r["topic"] == topic)]
    options = [
        (
            f"`{option['name']}`",
            f"`{json.dumps(option['value'])}`",
            ", ".join(
                f"`{json.dumps(c)}`" for c in option["choices"] or [] if c != option["value"]
            ),
            option["description"],
        )
        for option in reference["options"]
    ]
    if options:
        parts += ["## Options", _table(("Option", "Default", "Or", "Meaning"), options)]
    return "\n\n".join([*parts, *_house_rules(reference)]) + "\n"


def _house_rules(reference: dict[str, Any]) -> list[str]:
    parts = ["## Tables", TABLES] if reference["tables"] else []
    for table in reference["tables"]:
        rows = [
            (f"`{each['name']}`", f"`{json.dumps(each['value'])}`", range_text(each), about(each))
            for each in table["entries"]
        ]
        head = ("Entry", "Value", "Range", "Meaning")
        parts += [f"### `[tables.{table['name']}]`", table["description"], _table(head, rows)]
    parts += ["## Adding and replacing", triggers_text(reference)]
    rules = [
        (f"`{rule['name']}`", f"`{', '.join(rule['arguments'])}`", rule["description"])
        for rule in reference["replaceable"]
    ]
    return parts + [_table(("Rule that Python can replace", "Given", "Gives"), rules)] * bool(rules)


def triggers_text(reference: dict[str, Any]) -> str:
    triggers = listed([f"`{each}`" for each in reference["triggers"]], "or")
    return f"A reaction that a file adds has the trigger {triggers}."


def range_text(entry: dict[str, Any]) -> str:
    return f"{entry['minimum']} to {entry['maximum']}{' dice' * (entry['type'] == 'dice')}"


def about(entry: dict[str, Any]) -> str:
    changed = f"Changed from {entry['default']}" if entry["value"] != entry["default"] else ""
    return ". ".join(filter(None, (entry["description"], changed)))


def requirements_text(entry: dict[str, Any]) -> str:
    return f"Needs: {'; '.join(entry['requires'])}."


def numbers_text(entry: dict[str, Any]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in entry["numbers"].items())


def _as_text(name: str) -> str:
    """A file names the reactions that it adds."""
    return re.sub(r"[\\`*_<>\[\]&]", r"\\\g<0>", name)


def _rules(rules: Iterable[dict[str, str]]) -> str:
    return _table(("Source", "Rule"), [(_SOURCES[rule["source"]], rule["text"]) for rule in rules])


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])
