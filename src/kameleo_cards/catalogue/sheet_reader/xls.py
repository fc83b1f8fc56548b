"""Excel's workbooks from before 2007. Their formulas are compiled, so we have only the stored results."""

import struct
from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd

from kameleo_cards.catalogue.sheet_reader.book import Area, Book, Sheet, Unread, locked
from kameleo_cards.catalogue.sheet_reader.values import (
    DATE_FORMAT,
    GENERAL,
    Value,
    error_value,
    number_value,
    text_value,
    truth_value,
)

_UNREAD_RECORDS = {
    0x0006: Unread.XLS_FORMULAS,
    0x001C: Unread.COMMENTS,
    0x00B0: Unread.PIVOT_TABLES,
    0x01B8: Unread.LINKS,
    0x01BE: Unread.RULES,
    0x1002: Unread.CHARTS,
}
_OBJECT_RECORD = 0x005D
_UNREAD_OBJECTS = {
    2: Unread.SHAPES,
    6: Unread.SHAPES,
    8: Unread.PICTURES,
    30: Unread.SHAPES,
}
_WIDTH_OF_A_DIGIT = 256


def xls_book(data: bytes) -> Book:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise locked()
    try:
        source = xlrd.open_workbook(
            file_contents=data, logfile=StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        raise locked() if "encrypted" in str(error) else error from None
    unread = set(_unread(source.mem[source.base : source.base + source.stream_len]))
    if "_VBA_PROJECT".encode("utf-16-le") in data:
        unread.add(Unread.MACROS)
    sheets = [_sheet(source, source.sheet_by_index(index)) for index in range(source.nsheets)]
    return Book(sheets, is_from_1904=bool(source.datemode), unread=unread)


def _unread(records: bytes) -> Iterator[Unread]:
    """xlrd passes over these without a word. A record is its kind, its length and its body."""
    position = 0
    while position + 10 <= len(records):
        kind, length, _, _, shape = struct.unpack_from("<5H", records, position)
        if kind in _UNREAD_RECORDS:
            yield _UNREAD_RECORDS[kind]
        elif kind == _OBJECT_RECORD and shape in _UNREAD_OBJECTS:
            yield _UNREAD_OBJECTS[shape]
        position += 4 + length


def _sheet(book: Any, source: Any) -> Sheet:
    sheet = Sheet(source.name, is_hidden=bool(source.visibility))
    for row in range(source.nrows):
        cells = {
            column + 1: _value(book, source.cell(row, column))
            for column, kind in enumerate(source.row_types(row))
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
        }
        if cells:
            sheet.rows[row + 1] = cells
    sheet.hidden_rows = {row + 1 for row, style in source.rowinfo_map.items() if style.hidden}
    sheet.hidden_columns = {column + 1 for column, style in source.colinfo_map.items() if style.hidden}
    sheet.widths = {
        column + 1: style.width / _WIDTH_OF_A_DIGIT for column, style in source.colinfo_map.items()
    }
    sheet.merged = [
        Area(top + 1, left + 1, bottom, right) for top, bottom, left, right in source.merged_cells
    ]
    return sheet


def _value(book: Any, cell: Any) -> Value:
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return text_value(cell.value)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return truth_value(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_value(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
    usual = DATE_FORMAT if cell.ctype == xlrd.XL_CELL_DATE else GENERAL
    return number_value(cell.value, number_format or usual, bool(book.datemode))
