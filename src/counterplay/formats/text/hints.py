"""Hints for fixing TOML or JSON that does not parse."""

import re

_HERE = "\0"
"""Marks where the parser stopped. The patterns below are tried in order around it."""

_IN_BOTH = (
    (r"\0```", "Remove the lines of ``` that came with it from a chat"),
    (r'\0[“”„‘’]|"[^"\n]*[“”][^"\n]*\0$', 'Use straight quotes, as in "Ash"'),
    (r"\0[−–—]", "Write a minus as a plain hyphen, as in -2"),
    (r"\0[\xa0\u2000-\u200b\u202f\u3000\ufeff]", "Type the odd space again as a plain one"),
    (r"\0(?!true|false)(?i:true|false)\b", "Write true and false in lower case"),
    (r",\s*\0[]}]|\0,\s*(?:[]}]|$)(?<![0-9],)", "Remove the last comma"),
    (r"[0-9]\0,[0-9]|[0-9],\0[0-9]|[0-9],[0-9]+ ?\0", "Write decimals with a point"),
    (r"\\.{0,2}\0|\0\\", "Write a path with / in place of \\"),
)
_IN_JSON = (
    (r"\0(?://|/\*|#)", "JSON has no comments. Remove it, or use TOML"),
    (r"\0\+", "Leave out the plus sign"),
    (r"\0(?:'|[^\W\d])", 'Put keys and text in double quotes, as in "name": "Ash"'),
    (r'\0"', "Put a comma between two entries"),
)
_IN_TOML = (
    (r"^\w[^=\n]*\0[,;][^=]*$|^\w[^=\n]*\t\0[^=]*$", "If this is a roster, name it .csv or .tsv"),
    (r"\0(?://|;)", "Start a comment with #"),
    (r"=\s*(?:\[[^]]*)?\0[^\W\d]|=\s*[0-9]+\0[^\W\d]", 'Put text in quotes, as in "Ash"'),
    (r'=[^=,{\n]*[\w"] +\0\w+ *=', "Put a comma between two entries"),
    (r"(?:^|[{,]) *[\w-]+ *\0", "Write each entry as key = value, and a key of two words with _"),
    (r"\{[^}]*\0$", "Keep all that stands between { and } on one line"),
)


def hint(before: str, after: str, in_json: bool) -> str | None:
    """Advice for the text `before` the place of a syntax error, and the rest of its line."""
    around = f"{before[-200:]}{_HERE}{after[:200]}"
    signs = (*_IN_BOTH, *(_IN_JSON if in_json else _IN_TOML))
    return next((advice for sign, advice in signs if re.search(sign, around, re.MULTILINE)), None)
