"""Streaming XML from an untrusted file, within the limits on its depth and size."""

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from counterplay.formats import limits


class XmlReader:
    """A target for the XML parser. Subclasses extend `start` and `end`, and define `data`."""

    def __init__(self) -> None:
        self._depth = self._elements = 0

    def read(self, xml: str | bytes) -> None:
        """Parse one document. The limit on elements holds for all documents together."""
        parser = DefusedXMLParser(target=self, forbid_dtd=True)
        try:
            parser.feed(xml)
            parser.close()
        except DefusedXmlException as error:
            raise limits.RefusalError(
                "has a DOCTYPE, which declares a DTD or XML entities"
            ) from error

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > limits.MAX_XML_DEPTH:
            raise limits.RefusalError(limits.XML_TOO_DEEP)
        if self._elements > limits.MAX_XML_ELEMENTS:
            raise limits.RefusalError(f"holds more than {limits.MAX_XML_ELEMENTS:,} XML elements")

    def end(self, tag: str) -> None:
        self._depth -= 1
