"""The cells of an xlsx file. Its zip and its XML are measured before calamine reads them."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser
from openpyxl.utils import coordinate_to_tuple
from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

from counterplay.errors import EncounterError
from counterplay.formats import limits
from counterplay.formats.places import Place
from counterplay.formats.rosters.grids import MERGED, Cell, Grid, Unreadable, check_size

_Value = str | float | date | time | timedelta | CellError
_DATE = Unreadable("was turned into a date or a time. Format the cell as text, and type it again")


class _RefusedError(Exception):
    pass


def read_workbook(raw: bytes, source: str) -> list[Grid]:
    """Its visible sheets. A formula is never worked out: its saved result is read."""
    limits.refuse_larger(raw, limits.MAX_WORKBOOK_BYTES, source)
    try:
        return list(_grids(CalamineWorkbook.from_filelike(_surveyed(raw)), source))
    except EncounterError:
        raise
    except _RefusedError as error:
        raise EncounterError(source, [str(error)]) from error
    except DefusedXmlException as error:
        problem = "declares a DTD or XML entities, which no spreadsheet writes"
        raise EncounterError(source, [problem]) from error
    except Exception as error:  # Damage can make zipfile raise nearly anything.
        problem = f"is damaged, or is not an xlsx workbook: {str(error)[:100]}"
        raise EncounterError(source, [problem]) from error


def _grids(workbook: CalamineWorkbook, source: str) -> Iterator[Grid]:
    shown = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    if len(shown) > limits.MAX_SHEETS:
        raise _RefusedError(f"has more than {limits.MAX_SHEETS} sheets")
    work = 0
    for name in shown:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        bottom, right = sheet.end or (0, 0)
        work += (bottom + 1) * (right + 1)
        work += sum(_area(*corners, bottom, right) for corners in sheet.merged_cell_ranges)
        _limit_cells(work)
        place = Place(source, sheet=name if len(shown) > 1 else None)
        yield Grid(_rows(sheet, place), place.sheet)


def _area(first: tuple[int, int], last: tuple[int, int], bottom: int, right: int) -> int:
    return max(0, min(last[0], bottom) - first[0] + 1) * max(1, min(last[1], right) - first[1] + 1)


def _limit_cells(cells: int) -> None:
    if cells > limits.MAX_CELLS:
        raise _RefusedError(f"spans more than {limits.MAX_CELLS:,} cells")


def _rows(sheet: CalamineSheet, place: Place) -> dict[int, list[Cell]]:
    """All equally long."""
    values: Sequence[Sequence[_Value]] = sheet.to_python(
        skip_empty_area=False, preserve_errors=True
    )
    rows: dict[int, list[Cell]] = {}
    for number, row in enumerate(values, start=1):
        cells = list(map(_cell, row))
        if any(cell != "" for cell in cells):
            rows[number] = cells
            check_size(rows, number, place._replace(row=number))
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        numbers = range(top + 1, min(bottom + 1, len(values)) + 1)
        _unmerge([rows[number] for number in numbers if number in rows], left, right)
    return rows


def _unmerge(rows: list[list[Cell]], left: int, right: int) -> None:
    """A value merged over rows is meant for each. Over columns, it could be meant for any."""
    value = rows[0][left] if rows and left < len(rows[0]) else ""
    for cells in rows if value != "" else ():
        cells[left] = value
        cells[left + 1 : right + 1] = [MERGED for _ in cells[left + 1 : right + 1]]


def _cell(value: _Value) -> Cell:
    if isinstance(value, CellError):
        return Unreadable(f"holds the spreadsheet's error {value.value}")
    if isinstance(value, date | time | timedelta):
        return _DATE
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value


def _surveyed(raw: bytes) -> io.BytesIO:
    """A workbook of only those parts that were found to be within the limits."""
    repacked, elements = io.BytesIO(), 0
    with zipfile.ZipFile(repacked, "w") as safe:
        for name, content in _xml_parts(raw):
            survey = _Survey(elements)
            parser = DefusedXMLParser(target=survey, forbid_dtd=True)
            parser.feed(content)
            parser.close()
            safe.writestr(name, content)
            elements = survey.elements
    repacked.seek(0)
    return repacked


class _Survey:
    """What the XML parser reports one part to. It looks for two things that calamine does not.

    Calamine makes room for every cell up to the farthest value, and it reads a formula that has
    no saved result as an empty cell.
    """

    def __init__(self, elements: int) -> None:
        self.elements = elements
        self._depth = self._row = self._column = self._height = self._width = 0
        self._cell: dict[str, str] = {}
        self._tag, self._lacks_result = "", False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self.elements += 1
        if self._depth > limits.MAX_XML_DEPTH:
            raise _RefusedError(f"is nested too deeply: more than {limits.MAX_XML_DEPTH} levels")
        if self.elements > limits.MAX_XML_ELEMENTS:
            raise _RefusedError(f"holds more than {limits.MAX_XML_ELEMENTS:,} XML elements")
        self._tag = tag.rpartition("}")[2]
        if self._tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif self._tag == "c":
            self._cell, self._column, self._lacks_result = attributes, self._column + 1, False
            if "r" in attributes:
                self._row, self._column = coordinate_to_tuple(attributes["r"])
        elif self._tag == "f":
            self._lacks_result = self._cell.get("t") != "str"  # Text may well be empty.
        elif self._tag in ("v", "is"):
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            _limit_cells(self._height * self._width)

    def data(self, text: str) -> None:
        if self._tag == "v":
            self._lacks_result = False

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._tag = ""
        if self._lacks_result and tag.rpartition("}")[2] == "c":
            raise _RefusedError(
                f"cell {self._cell.get('r', '?')} is a formula with no result. "
                "Open the file in a spreadsheet and save it"
            )


def _xml_parts(raw: bytes) -> Iterator[tuple[str, bytes]]:
    """Pictures are never unpacked."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if len(archive.infolist()) > limits.MAX_WORKBOOK_PARTS:
            raise _RefusedError(f"has more than {limits.MAX_WORKBOOK_PARTS:,} parts")
        if "[Content_Types].xml" not in archive.namelist():
            raise _RefusedError("is not an xlsx workbook. Save it as .xlsx or as CSV.")
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            raise _RefusedError(f"unpacks to more than {limits.MAX_UNPACKED_BYTES:,} bytes")
        for part in parts:
            # Only these two stop at the size asked for, whatever a part says of its own.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _RefusedError("is compressed in a way that no spreadsheet uses")
            with archive.open(part) as file:
                yield part.filename, file.read(part.file_size)
