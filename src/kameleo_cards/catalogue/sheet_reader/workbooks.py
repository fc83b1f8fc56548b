"""The sheets of xlsx, ods and xls files. Sizes are checked first, since the libraries believe what a file
claims.
"""

import warnings
from collections.abc import Iterator
from io import BytesIO, StringIO
from itertools import repeat
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.sheet_reader.sheet import (
    LAST_COLUMN,
    LAST_ROW,
    Row,
    Sheet,
    Value,
    gathered,
    lost,
    too_large,
    too_many_rows,
    value_of,
)
from kameleo_cards.catalogue.source import MOST_BYTES
from kameleo_cards.support.codes import Code

_MOST_UNPACKED = 2 * MOST_BYTES
"""XML takes about twice the room that YAML does."""
_MOST_SHEETS = 50
_MOST_CELLS = 1_000_000
_ROWS_IN_EXCEL = 2**20
_BROKEN = lost("an error, such as #N/A", "mend its formula")


def sheets_of(data: bytes, is_zip: bool) -> list[Sheet]:
    """The visible ones."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are nothing to us
            if not is_zip:
                return _xls(data)
            parts = _unpacked(data)
            return _ods(parts) if "META-INF/manifest.xml" in parts else _xlsx(parts)
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a damaged file can fail in any way, even by a panic in Rust
        message = "this is damaged, or is no workbook: open it in your spreadsheet, and save it as xlsx"
        raise Unreadable(Code.BAD_WORKBOOK, None, message) from None


def _locked() -> Unreadable:
    return Unreadable(Code.BAD_WORKBOOK, None, "this workbook has a password: save a copy without one")


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        entries = [
            it for it in archive.infolist() if "/media/" not in it.filename and "Pictures/" not in it.filename
        ]
        if sum(entry.file_size for entry in entries) > _MOST_UNPACKED:
            raise too_large()
        if any(entry.flag_bits & 1 for entry in entries):
            raise _locked()
        parts = {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise too_large()  # no spreadsheet writes entities, and they can swell without end
    return parts


def _packed(parts: dict[str, bytes]) -> BytesIO:
    """So that a library sees only what was measured."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    buffer.seek(0)
    return buffer


def _xlsx(parts: dict[str, bytes]) -> list[Sheet]:
    import openpyxl

    if (
        sum(part.count(b"<c ") + part.count(b"<c>") + part.count(b"<si>") for part in parts.values())
        > _MOST_CELLS // 2
    ):
        raise too_large()
    if any(part.count(b"</row>") > LAST_ROW for part in parts.values()):
        raise too_many_rows()
    has_formulas = any(
        b"<f>" in part or b"<f " in part or b":f>" in part
        for name, part in parts.items()
        if "sheets/" in name
    )
    books = [
        openpyxl.load_workbook(_packed(parts), read_only=True, data_only=values, keep_links=False)
        for values in (True, False)[: 1 + has_formulas]
    ]
    names = [sheet.title for sheet in books[0].worksheets if sheet.sheet_state == "visible"]
    return [gathered(name, _xlsx_rows(*(book[name] for book in books))) for name in names[:_MOST_SHEETS]]


def _xlsx_rows(values: Any, formulas: Any = None) -> Iterator[Row]:
    def rows(sheet: Any) -> Any:
        sheet.reset_dimensions()  # they are often wrong
        return sheet.iter_rows(max_col=LAST_COLUMN)

    previous = None
    for number, (row, typed) in enumerate(
        zip(rows(values), rows(formulas) if formulas else repeat(None), strict=False), 1
    ):
        if number > _ROWS_IN_EXCEL:
            raise too_many_rows()
        if row is not previous:  # rows that the file leaves out are all one object
            cells = {at: _xlsx_value(it) for at, it in enumerate(row, 1) if it.value is not None}
            for at, it in enumerate(typed or (), 1):
                if it.data_type == "f" and at not in cells and row[at - 1].data_type not in ("s", "str"):
                    cells[at] = lost(
                        "a formula with no stored value", "open and save the file in a spreadsheet"
                    )
            yield number, cells
        previous = row


def _xlsx_value(cell: Any) -> Value:
    return _BROKEN if cell.data_type == "e" else value_of(cell.value, cell.number_format or "General")


def _ods(parts: dict[str, bytes]) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if b"encryption-data" in parts["META-INF/manifest.xml"]:
        raise _locked()
    _OdsMeasure().check(parts["content.xml"])
    book = CalamineWorkbook.from_filelike(_packed(parts))
    names = [it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
    return [
        gathered(
            name,
            (
                (number, {at: value_of(it) for at, it in enumerate(row, 1) if it != ""})
                for number, row in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False), 1)
            ),
        )
        for name in names[:_MOST_SHEETS]
    ]


class _OdsMeasure:
    """A few bytes of an ods can repeat a row, a cell or a space a million times."""

    def __init__(self) -> None:
        self._row = self._column = self._widest = self._area = self._text = 0
        self._rows = self._columns = 1

    def check(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = (
            self._open,
            lambda text: self._write(len(text)),
        )
        parser.Parse(content, True)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._area += min(self._row, LAST_ROW) * self._widest
            self._row = self._widest = 0
        elif tag == "table:table-row":
            self._rows, self._column = int(attributes.get("table:number-rows-repeated", 1)), 0
            self._row += self._rows
        elif tag.endswith("table-cell"):
            self._columns = int(attributes.get("table:number-columns-repeated", 1))
            self._column += self._columns
            if any(key.startswith(("office:", "table:formula")) for key in attributes):
                self._widest = max(self._widest, self._column)
                self._write(1 + len(attributes.get("office:string-value", "")))
                if self._row > LAST_ROW:
                    raise too_many_rows()
                if self._area + self._row * self._widest > _MOST_CELLS:
                    raise too_large()
        elif tag == "text:s":
            self._write(int(attributes.get("text:c", 1)))

    def _write(self, characters: int) -> None:
        self._text += characters * (self._rows * self._columns if self._row <= LAST_ROW else 1)
        if self._text > MOST_BYTES:
            raise too_large()


def _xls(data: bytes) -> list[Sheet]:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise _locked()
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        raise _locked() if "encrypted" in str(error) else error from None

    def value(cell: Any) -> Value:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return lost("a date or a time, and not what was typed")
        stored = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        shown = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return _BROKEN if cell.ctype == xlrd.XL_CELL_ERROR else value_of(stored, shown or "General")

    def rows(sheet: Any) -> Iterator[Row]:
        for number in range(sheet.nrows):
            types = enumerate(sheet.row_types(number)[:LAST_COLUMN])
            yield (
                number + 1,
                {
                    at + 1: value(sheet.cell(number, at))
                    for at, it in types
                    if it not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
                },
            )

    sheets = (book.sheet_by_index(index) for index in range(min(book.nsheets, _MOST_SHEETS)))
    return [gathered(sheet.name, rows(sheet)) for sheet in sheets if not sheet.visibility]
