"""Characters from Chummer5a: saves, which hold ingredients, and exports, which hold results."""

from collections.abc import Mapping
from typing import Any

from counterplay.kit import Character, Importer


def _read(document: Mapping[str, Any], source: str) -> list[Character]:
    from counterplay.rulesets.sr5.chummer.character import read_characters

    return read_characters(document, source)


CHUMMER = Importer("Chummer5a", (".chum5", ".chum5lz", ".json", ".xml"), _read)
