"""Excel's workbooks, Strict or not.

The XML is read here because no library gives a cell's formula, stored result and number format together:
openpyxl refuses odd styles and garbles `_x005F_`, and calamine has neither formats nor hidden rows.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kameleo_cards.catalogue.sheet_reader.archive import Archive, attributes
from kameleo_cards.catalogue.sheet_reader.book import (
    LAST_COLUMN,
    Book,
    Cells,
    Name,
    Sheet,
    Unread,
    too_large,
)
from kameleo_cards.catalogue.sheet_reader.references import Corner, Reference, filled
from kameleo_cards.catalogue.sheet_reader.values import (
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
from kameleo_cards.catalogue.sheet_reader.xlsx_tables import ExcelTable, without_tables
from kameleo_cards.catalogue.source import MOST_BYTES
from kameleo_cards.puzzles.solving.levels import Level

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_UNREAD_PARTS = {
    "comments": Unread.COMMENTS,
    "/charts/": Unread.CHARTS,
    "/media/": Unread.PICTURES,
    "/embeddings/": Unread.EMBEDDED_FILES,
    "/pivottables/": Unread.PIVOT_TABLES,
    "/connections": Unread.CONNECTIONS,
    "/ctrlprops/": Unread.CONTROLS,
    "vbaproject": Unread.MACROS,
}
_LIST_OF_LEVELS = f'"{",".join(Level)}"'
"""The drop-down list that we write ourselves, and so do not lose."""
_TRUE = ("1", "true")


def xlsx_book(archive: Archive) -> Book:
    return _Workbook(archive).book


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        names = " ".join(archive.names).lower()
        self.book = Book(unread={what for part, what in _UNREAD_PARTS.items() if part in names})
        self._tables: dict[str, ExcelTable] = {}
        self._formula_characters = 0
        main = next(iter(self._related("", "officeDocument").values()), "xl/workbook.xml")
        self._strings = [_text(string) for string in self._within(main, "sharedStrings", "si")]
        self._formats = self._number_formats(main)
        self._read_book(main)

    def _related(self, part: str, kind: str) -> dict[str, str]:
        """The parts of this kind that a part uses, by their ids."""
        folder, name = posixpath.split(part)
        if (relations := posixpath.join(folder, "_rels", f"{name}.rels")) not in self._archive:
            return {}
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in self._archive.elements(relations, "Relationship")
            if link.attrib["Type"].endswith(f"/{kind}")
        }

    def _within(self, part: str, kind: str, *tags: str) -> Iterator[Element]:
        for related in self._related(part, kind).values():
            if related in self._archive:
                yield from self._archive.elements(related, *tags)

    def _number_formats(self, main: str) -> list[str]:
        """One for each style. Nothing else in a style is looked at, so nothing else can be amiss."""
        codes = {"0": GENERAL, "49": "@"}
        used = []
        for element in self._within(main, "styles", "numFmts", "cellXfs"):
            if element.tag == "numFmts":
                codes |= {code.get("numFmtId", ""): code.get("formatCode", "") for code in element}
            else:
                used = [style.get("numFmtId", "0") for style in element]
        return [codes.get(number) or _built_in_format(number) for number in used]

    def _read_book(self, main: str) -> None:
        parts = self._related(main, "worksheet")
        listed, names = [], []
        for element in self._archive.elements(main, "workbookPr", "sheet", "definedName"):
            if element.tag == "sheet":
                listed.append(attributes(element))
            elif element.tag == "definedName":
                names.append((attributes(element), element.text or ""))
            elif element.get("date1904") in _TRUE:
                self.book.is_from_1904 = True
        if not listed:
            raise ValueError("this is some other document")
        worksheets = [(entry, parts[entry["id"]]) for entry in listed if entry.get("id") in parts]
        for entry, part in worksheets:
            for table in self._within(part, "table", "table"):
                self._tables[table.get("displayName", "").lower()] = ExcelTable.of(table, entry["name"])
            if list(self._within(part, "drawing", "sp")):
                self.book.unread.add(Unread.SHAPES)
        for entry, part in worksheets:
            sheet = Sheet(entry["name"], is_hidden=entry.get("state", "visible") != "visible")
            self._read_sheet(sheet, part)
            self.book.sheets.append(sheet)
        scopes = {str(index): entry["name"] for index, entry in enumerate(listed)}
        for entry, formula in names:
            if entry["name"].startswith("_xl"):  # Excel's own, such as the area to print
                continue
            if plain := without_tables(formula, self._tables, None, 1):
                self.book.names.append(Name(entry["name"], plain, scopes.get(entry.get("localSheetId", ""))))
            else:
                self.book.unread.add(Unread.NAMES_IN_OTHER_FILES)

    def _read_sheet(self, sheet: Sheet, part: str) -> None:
        number = 0
        shared: dict[str, tuple[str, int, int]] = {}
        for element in self._archive.elements(part, "row", "col", "mergeCell", "hyperlink", "dataValidation"):
            if element.tag == "row":
                number = int(float(element.get("r", number + 1)))
                if cells := self._cells(element, sheet.name, number, shared):
                    sheet.rows[number] = cells
                    if element.get("hidden") in _TRUE:
                        sheet.hidden_rows.add(number)
            elif element.tag == "col":
                _read_columns(sheet, element)
            elif element.tag == "mergeCell":
                sheet.merged.append(Reference.of(element.attrib["ref"]).area)
            elif element.tag == "hyperlink":
                self.book.unread.add(Unread.LINKS)
            elif element.findtext("formula1") != _LIST_OF_LEVELS:
                self.book.unread.add(Unread.RULES)

    def _cells(self, row: Element, sheet: str, number: int, shared: dict[str, tuple[str, int, int]]) -> Cells:
        """`shared` has the formulas that were filled down or across, each with its first row and column."""
        cells, column = {}, 0
        for cell in row.findall("c"):
            column = Corner.of(cell.attrib["r"]).column if "r" in cell.attrib else column + 1
            value = self._value(cell)
            if (element := cell.find("f")) is not None:
                formula = element.text or ""
                if element.get("t") == "shared":
                    first, top, left = shared.setdefault(element.get("si", ""), (formula, number, column))
                    formula = formula or filled(first, number - top, column - left)
                self._formula_characters += len(formula)
                if self._formula_characters > MOST_BYTES:
                    raise too_large()
                if plain := without_tables(formula, self._tables, sheet, number):
                    value = value._replace(formula=plain, array=_array(element))
                elif formula or element.get("t") == "dataTable":
                    self.book.unread_formulas.append((sheet, number, column))
            if value != EMPTY:
                cells[column] = value
        return cells

    def _value(self, cell: Element) -> Value:
        kind = cell.get("t", "n")
        stored = cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return text_value(_text(inline))
        if not stored:
            return UNCALCULATED if cell.find("f") is not None and kind not in ("s", "str") else EMPTY
        if kind == "s":
            return text_value(self._strings[int(stored)])
        if kind == "e":
            return error_value(stored)
        if kind == "b":
            return truth_value(stored in _TRUE)
        if kind == "d":
            return _iso_date(stored, self.book.is_from_1904)
        if kind != "n":
            return text_value(_unescaped(stored))
        style = int(cell.get("s") or 0)
        number_format = self._formats[style] if style < len(self._formats) else GENERAL
        return number_value(float(stored), number_format, self.book.is_from_1904)


def _built_in_format(number: str) -> str:
    from openpyxl.styles.numbers import BUILTIN_FORMATS  # slow to import, and seldom needed

    return {str(known): code for known, code in BUILTIN_FORMATS.items()}.get(number) or GENERAL


def _iso_date(text: str, is_from_1904: bool) -> Value:
    """As a Strict file has it."""
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_ISO8601, to_excel

    days = to_excel(from_ISO8601(text), MAC_EPOCH if is_from_1904 else WINDOWS_EPOCH)
    return date_value(days, is_from_1904)


def _read_columns(sheet: Sheet, columns: Element) -> None:
    first = max(1, int(columns.get("min", 1)))
    for column in range(first, min(int(columns.get("max", first)), LAST_COLUMN) + 1):
        if columns.get("hidden") in _TRUE:
            sheet.hidden_columns.add(column)
        if width := columns.get("width"):
            sheet.widths[column] = float(width)


def _array(formula: Element) -> tuple[int, int] | None:
    if formula.get("t") != "array":
        return None
    area = Reference.of(formula.get("ref", "A1")).area
    return area.bottom - area.top + 1, area.right - area.left + 1


def _text(string: Element) -> str:
    """Its runs, but not its guide to pronunciation."""
    return "".join(_unescaped(run.findtext("t") or "") for run in (string, *string.findall("r")))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
