"""Another program's file as plain data: XML or JSON, perhaps packed with LZMA.

An XML element becomes a table of its children, a list where a name repeats, or else its text.
"""

import json
import re
from contextlib import suppress
from typing import Any

from counterplay.errors import EncounterError
from counterplay.formats.limits import MAX_XML_DEPTH, MAX_XML_ELEMENTS, refuse_larger
from counterplay.formats.text import decoded

MAX_CHARACTER_BYTES = 32_000_000
"""Packed or unpacked."""
MAX_DICTIONARY_BYTES = 256 * 2**20

_PADDING = b" \t\r\n\xef\xbb\xbf\xff\xfe"
"""Spaces, and the bytes of byte-order marks."""
_DECLARED = re.compile(
    rb"<\?xml[^>]{0,100}encoding\s*=\s*.((?:windows-|iso-|shift|gb)[\w-]{1,30})", re.IGNORECASE
)
# .NET writes these from pasted notes, though XML forbids them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x(?:[0-8BCEF]|1[0-9A-F]);")
_TOO_DEEP = f"is nested too deeply: more than {MAX_XML_DEPTH} levels"
_TOO_MANY = f"holds more than {MAX_XML_ELEMENTS:,} elements"


def opening(raw: bytes) -> bytes:
    """The first mark of a text, in any encoding of Unicode."""
    return raw[:4096].replace(b"\0", b"").lstrip(_PADDING)[:1]


def is_packed(raw: bytes) -> bool:
    """The usual LZMA properties, and after the header the zero that opens every stream."""
    return raw[:1] == b"\x5d" and raw[13:14] == b"\0"


def read_document(raw: bytes, source: str, warnings: list[str]) -> dict[str, Any]:
    """Empty, if the file is neither XML nor a JSON object."""
    refuse_larger(raw, MAX_CHARACTER_BYTES, source)
    try:
        raw = _unpacked(raw) if is_packed(raw) else raw
        if opening(raw) not in (b"<", b"{"):
            return {}
        text = _text(raw, source, warnings).lstrip("\ufeff \t\r\n")
        return _from_xml(text) if text.startswith("<") else _from_json(text)
    except _RefusedError as error:
        raise EncounterError(source, [str(error)]) from error


class _RefusedError(Exception):
    pass


def _unpacked(raw: bytes) -> bytes:
    try:
        import lzma
    except ImportError as error:  # It is an optional part of Python.
        raise _RefusedError("is packed, and this Python was built without lzma") from error
    if int.from_bytes(raw[1:5], "little") > MAX_DICTIONARY_BYTES:
        raise _RefusedError(f"needs more than {MAX_DICTIONARY_BYTES >> 20} MiB to be unpacked")
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE)
    try:
        content = unpacker.decompress(raw, MAX_CHARACTER_BYTES + 1)
    except lzma.LZMAError as error:
        raise _RefusedError(f"is damaged, and cannot be unpacked: {error}") from error
    if len(content) > MAX_CHARACTER_BYTES:
        raise _RefusedError(f"unpacks to more than {MAX_CHARACTER_BYTES:,} bytes")
    if not unpacker.eof:
        raise _RefusedError("is cut short, and cannot be unpacked")
    return content


def _text(raw: bytes, source: str, warnings: list[str]) -> str:
    """An editor that saves XML as UTF-8 leaves its declaration alone, so that comes second."""
    if declared := _DECLARED.match(raw):
        for encoding in ("utf-8", declared[1].decode()):
            with suppress(LookupError, ValueError):
                return raw.decode(encoding)
    return decoded(raw, source, most=MAX_CHARACTER_BYTES, warnings=warnings)


def _from_xml(text: str) -> dict[str, Any]:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    # One tag's attributes are gathered before the builder could count them.
    if max(text.count("<") // 2, text.count("=")) > MAX_XML_ELEMENTS:
        raise _RefusedError(_TOO_MANY)
    builder = _Builder()
    parser = DefusedXMLParser(target=builder, forbid_dtd=True)
    try:
        parser.feed(_CONTROLS.sub("", text))
        parser.close()
    except DefusedXmlException as error:
        raise _RefusedError("has a DOCTYPE or entities, which no character file needs") from error
    except ParseError as error:
        raise _RefusedError(f"is not valid XML: {error}") from error
    return builder.tables[0]


class _Builder:
    def __init__(self) -> None:
        self.tables: list[dict[str, Any]] = [{}]
        self._text: list[str] = []
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_XML_ELEMENTS:
            raise _RefusedError(_TOO_MANY)
        if len(self.tables) > MAX_XML_DEPTH:
            raise _RefusedError(_TOO_DEEP)
        self.tables.append({})
        self._text.clear()

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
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
        raise _RefusedError(_TOO_MANY)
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
        raise _RefusedError(_TOO_DEEP) from error
    except ValueError as error:
        raise _RefusedError(f"is not valid JSON: {error}") from error
    level: list[Any] = [document]
    for _ in range(MAX_XML_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    if level:
        raise _RefusedError(_TOO_DEEP)
    return document
