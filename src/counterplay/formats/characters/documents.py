"""Another program's file as plain data: XML or JSON, perhaps packed with LZMA.

An XML element becomes a table of its children, a list where a name repeats, or else its text.
"""

import json
import re
from typing import Any
from xml.etree.ElementTree import ParseError

from counterplay.errors import EncounterError
from counterplay.formats.limits import (
    MAX_CHARACTER_BYTES,
    MAX_XML_DEPTH,
    MAX_XML_ELEMENTS,
    XML_TOO_DEEP,
    RefusalError,
    refuse_larger,
)
from counterplay.formats.text.decoding import decoded
from counterplay.formats.text.xml import XmlReader

MAX_DICTIONARY_BYTES = 256 * 2**20

_TOO_MANY = f"holds more than {MAX_XML_ELEMENTS:,} elements"
_PADDING = b" \t\r\n\xef\xbb\xbf\xff\xfe"
"""Spaces, and the bytes of byte-order marks."""
# .NET writes these from pasted notes, though XML forbids them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x(?:[0-8BCEF]|1[0-9A-F]);")


def first_character(raw: bytes) -> bytes:
    """The first character that is not a space, in any encoding of Unicode."""
    return raw[:4096].replace(b"\0", b"").lstrip(_PADDING)[:1]


def is_packed(raw: bytes) -> bool:
    """True if the bytes start with the usual LZMA header."""
    return raw[:1] == b"\x5d" and raw[13:14] == b"\0"


def read_document(raw: bytes, source: str, warnings: list[str]) -> dict[str, Any]:
    """The file's data, or an empty dict if it is neither XML nor a JSON object."""
    refuse_larger(raw, MAX_CHARACTER_BYTES, source)
    try:
        raw = _unpacked(raw) if is_packed(raw) else raw
        if first_character(raw) not in (b"<", b"{"):
            return {}
        text = decoded(raw, source, most=MAX_CHARACTER_BYTES, warnings=warnings).lstrip()
        return _from_xml(text) if text.startswith("<") else _from_json(text)
    except RefusalError as error:
        raise EncounterError(source, [str(error)]) from error


def _unpacked(raw: bytes) -> bytes:
    try:
        import lzma
    except ImportError as error:  # It is an optional part of Python.
        raise RefusalError("is packed, and this Python was built without lzma") from error
    if int.from_bytes(raw[1:5], "little") > MAX_DICTIONARY_BYTES:
        raise RefusalError(f"needs more than {MAX_DICTIONARY_BYTES >> 20} MiB to be unpacked")
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE)
    try:
        content = unpacker.decompress(raw, MAX_CHARACTER_BYTES + 1)
    except lzma.LZMAError as error:
        raise RefusalError(f"is damaged, and cannot be unpacked: {error}") from error
    if len(content) > MAX_CHARACTER_BYTES:
        raise RefusalError(f"unpacks to more than {MAX_CHARACTER_BYTES:,} bytes")
    if not unpacker.eof:
        raise RefusalError("is cut short, and cannot be unpacked")
    return content


def _from_xml(text: str) -> dict[str, Any]:
    # One tag's attributes are gathered before the reader could count them.
    if max(text.count("<") // 2, text.count("=")) > MAX_XML_ELEMENTS:
        raise RefusalError(_TOO_MANY)
    builder = _TableBuilder()
    try:
        builder.read(_CONTROLS.sub("", text))
    except ParseError as error:
        raise RefusalError(f"is not valid XML: {error}") from error
    return builder.tables[0]


class _TableBuilder(XmlReader):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[dict[str, Any]] = [{}]
        self._text: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        self.tables.append({})
        self._text.clear()

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        super().end(tag)
        value, parent = self.tables.pop() or "".join(self._text), self.tables[-1]
        name = tag.rpartition("}")[2].lower()
        if name not in parent:
            parent[name] = value
        elif isinstance(parent[name], list):
            parent[name].append(value)
        else:
            parent[name] = [parent[name], value]


def _from_json(text: str) -> dict[str, Any]:
    if text.count(",") + text.count("[") + text.count("{") > 2 * MAX_XML_ELEMENTS:
        raise RefusalError(_TOO_MANY)
    try:
        document: dict[str, Any] = json.loads(
            text,
            strict=False,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=lambda pairs: {key.strip().lower(): value for key, value in pairs},
        )
    except RecursionError as error:
        raise RefusalError(XML_TOO_DEEP) from error
    except ValueError as error:
        raise RefusalError(f"is not valid JSON: {error}") from error
    level: list[Any] = [document]
    for _ in range(MAX_XML_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    if level:
        raise RefusalError(XML_TOO_DEEP)
    return document
