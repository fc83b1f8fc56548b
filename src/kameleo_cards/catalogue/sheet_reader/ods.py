"""OpenDocument spreadsheets. They store the text that each cell shows, which no library hands on."""

import datetime
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kameleo_cards.catalogue.sheet_reader.archive import Archive, attributes
from kameleo_cards.catalogue.sheet_reader.book import (
    LAST_COLUMN,
    LAST_ROW,
    MOST_CELLS,
    Area,
    Book,
    Cells,
    Name,
    Sheet,
    Unread,
    locked,
    too_large,
    too_many_rows,
)
from kameleo_cards.catalogue.sheet_reader.ods_formulas import excel_formula, excel_range
from kameleo_cards.catalogue.sheet_reader.values import (
    DAY_ZERO,
    EMPTY,
    GENERAL,
    UNCALCULATED,
    Value,
    date_value,
    error_value,
    number_value,
    text_value,
    truth_value,
)
from kameleo_cards.catalogue.source import MOST_BYTES

MANIFEST = "META-INF/manifest.xml"
_UNREAD = {
    "annotation": Unread.COMMENTS,
    "object": Unread.CHARTS,
    "image": Unread.PICTURES,
    "custom-shape": Unread.SHAPES,
    "text-box": Unread.SHAPES,
    "control": Unread.CONTROLS,
    "content-validation": Unread.RULES,
    "data-pilot-table": Unread.PIVOT_TABLES,
}
_PARTS = ("style", "table", "table-row", "table-column", "named-range", "named-expression")
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_SHOWN_NUMBER = re.compile(r'([^\d"]*)(\d+)(?:[.,](\d+))?(%?)([^\d"]*)')
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_DAY = datetime.timedelta(days=1)


def ods_book(archive: Archive) -> Book:
    if b"encryption-data" in archive.read(MANIFEST):
        raise locked()
    return _OdsReader(archive).book


class _OdsReader:
    """A few bytes can repeat a row, a cell or a space a million times, so all three are counted."""

    def __init__(self, archive: Archive) -> None:
        self.book = Book()
        if any(name.startswith(("Basic/", "Scripts/")) for name in archive.names):
            self.book.unread.add(Unread.MACROS)
        self._hiding_styles: set[str] = set()
        self._cells = self._characters = 0
        self._begin_sheet()
        for element in archive.elements("content.xml", *_PARTS, *_UNREAD):
            self._read(element, attributes(element))

    def _begin_sheet(self) -> None:
        self._sheet, self._row, self._column = Sheet(""), 1, 1
        self._unread_formulas: list[tuple[int, int]] = []
        self._names: list[Name] = []

    def _read(self, element: Element, keys: dict[str, str]) -> None:
        if element.tag in _UNREAD:
            # A chart comes with a picture of itself.
            if "ObjectReplacements" not in keys.get("href", ""):
                self.book.unread.add(_UNREAD[element.tag])
        elif element.tag == "table-row":
            self._read_row(element, keys)
        elif element.tag == "table-column":
            self._read_columns(keys)
        elif element.tag == "table":
            self._end_sheet(keys)
        elif element.tag == "style":
            if any(attributes(properties).get("display") == "false" for properties in element):
                self._hiding_styles.add(keys["name"])
        else:
            self._read_name(keys)

    def _read_columns(self, keys: dict[str, str]) -> None:
        after = self._column + int(keys.get("number-columns-repeated", 1))
        if _is_hidden(keys):
            self._sheet.hidden_columns.update(range(max(1, self._column), min(after, LAST_COLUMN)))
        self._column = after

    def _read_name(self, keys: dict[str, str]) -> None:
        formula = excel_range(keys.get("cell-range-address", "")) or excel_formula(keys.get("expression", ""))
        if formula:
            # Names that follow a sheet's rows are its own, and those after the last sheet are the book's.
            (self._names if self._row > 1 else self.book.names).append(Name(keys["name"], formula))
        else:
            self.book.unread.add(Unread.NAMES_UNLIKE_EXCEL)

    def _end_sheet(self, keys: dict[str, str]) -> None:
        sheet = self._sheet
        sheet.name = keys.get("name", "")
        sheet.is_hidden = keys.get("style-name") in self._hiding_styles or keys.get("display") == "false"
        self.book.sheets.append(sheet)
        self.book.names += [name._replace(sheet=sheet.name) for name in self._names]
        self.book.unread_formulas += [(sheet.name, *place) for place in self._unread_formulas]
        self._begin_sheet()

    def _read_row(self, row: Element, keys: dict[str, str]) -> None:
        numbers = range(self._row, self._row + int(keys.get("number-rows-repeated", 1)))
        self._row = max(self._row, numbers.stop)
        if not (cells := self._row_cells(row, numbers)):
            return
        self._sheet.rows.update((number, dict(cells)) for number in numbers)
        if _is_hidden(keys):
            self._sheet.hidden_rows.update(numbers)

    def _row_cells(self, row: Element, numbers: range) -> Cells:
        cells: Cells = {}
        column = 1
        for cell in row:
            keys = attributes(cell)
            repeats = max(1, int(keys.get("number-columns-repeated", 1)))
            value = _value(cell, keys, "\n".join(map(self._paragraph, cell.findall("p"))))
            if "formula" in keys:
                value = value._replace(formula=excel_formula(keys["formula"]) or "", array=_array(keys))
                if not value.formula:
                    self._unread_formulas.append((numbers.start, column))
            if value != EMPTY:
                if numbers.stop - 1 > LAST_ROW:
                    raise too_many_rows()
                self._count(repeats * len(numbers), repeats * len(numbers) * len(value.text))
                cells |= dict.fromkeys(range(column, column + repeats), value)
            height, width = (int(keys.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
            if height > 1 or width > 1:
                top = numbers.start
                self._sheet.merged.append(Area(top, column, top + height - 1, column + width - 1))
            column += repeats
        return cells

    def _count(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MOST_CELLS or self._characters > MOST_BYTES:
            raise too_large()

    def _paragraph(self, paragraph: Element) -> str:
        return "".join(self._pieces(paragraph))

    def _pieces(self, element: Element) -> Iterator[str]:
        yield element.text or ""
        for child in element:
            if child.tag == "s":
                spaces = max(0, int(attributes(child).get("c", 1)))
                self._count(0, spaces)
                yield " " * spaces
            elif child.tag in ("tab", "line-break"):
                yield "\t" if child.tag == "tab" else "\n"
            else:
                if child.tag == "a":
                    self.book.unread.add(Unread.LINKS)
                yield from self._pieces(child)
            yield child.tail or ""


def _is_hidden(row_or_column: dict[str, str]) -> bool:
    return row_or_column.get("visibility", "visible") != "visible"


def _value(cell: Element, keys: dict[str, str], shown: str) -> Value:
    # LibreOffice gives an error two attributes named value-type, and the standard's says 'string'.
    kinds = {kind for name, kind in cell.items() if name.endswith("}value-type")}
    if "error" in kinds or ("formula" in keys and not keys.get("string-value") and _ERROR.fullmatch(shown)):
        return error_value(shown if shown.startswith("#") else "#VALUE!")
    if "date-value" in keys:
        moment = datetime.datetime.fromisoformat(keys["date-value"]).replace(tzinfo=None)
        return date_value((moment - DAY_ZERO) / _DAY)
    if duration := _DURATION.fullmatch(keys.get("time-value", "")):
        days, hours, minutes, seconds = (float(part or 0) for part in duration.groups()[1:])
        days += datetime.timedelta(hours=hours, minutes=minutes, seconds=seconds) / _DAY
        return number_value(-days if duration[1] else days, "[h]:mm:ss")
    if "boolean-value" in keys:
        return truth_value(keys["boolean-value"].lower() == "true")
    if "value" in keys and "string" not in kinds:
        return _number(float(keys["value"]), shown)
    if "formula" in keys and not kinds and cell.find("p") is None:
        return UNCALCULATED
    return text_value(keys.get("string-value") or shown)


def _number(number: float, shown: str) -> Value:
    """With a format that shows it alike in Excel, where there is one."""
    plain = number_value(number)
    if shown.replace(",", ".") in ("", plain.text) or "E+" in shown or shown.startswith("##"):
        return plain
    number_format = GENERAL
    if number >= 0 and (parts := _SHOWN_NUMBER.fullmatch(shown)):
        before, whole, decimals, percent, after = parts.groups("")
        zeros = "0" * len(whole) if whole.startswith("0") else "0"
        digits = f"{zeros}.{'0' * len(decimals)}".rstrip(".")
        if after.strip() == "%":
            percent, after = "%", ""
        number_format = f'"{before}"{digits}{percent}"{after}"'.replace('""', "")
    return Value(shown, stored=number, number_format=number_format)


def _array(keys: dict[str, str]) -> tuple[int, int] | None:
    if "number-matrix-rows-spanned" not in keys:
        return None
    return int(keys["number-matrix-rows-spanned"]), int(keys.get("number-matrix-columns-spanned", 1))
