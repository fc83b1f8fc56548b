"""A workbook written as an xlsx: its values, formulas and number formats, in our own styles."""

import math
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any

from xlsxwriter.exceptions import OverlappingRange

from kameleo_cards.catalogue.sheet_editing.canvas import Canvas
from kameleo_cards.catalogue.sheet_editing.losses import Losses
from kameleo_cards.catalogue.sheet_reader.book import (
    COLUMNS_IN_EXCEL,
    MOST_CELLS,
    ROWS_IN_EXCEL,
    Book,
    Sheet,
)
from kameleo_cards.catalogue.sheet_reader.columns import COMPUTED, FIGURES
from kameleo_cards.catalogue.sheet_reader.references import quoted_sheet
from kameleo_cards.catalogue.sheet_reader.values import GENERAL, Value, number_value
from kameleo_cards.catalogue.sheet_writer import (
    FIGURE_STYLE,
    GRID_STYLE,
    HEADER_STYLE,
    TEXT_STYLE,
    WIDTHS,
    new_workbook,
    offer_levels,
    write_text,
)

_LONGEST_TEXT = 32_767
_LONGEST_SHEET_NAME = 31
_MOST_FROZEN_ROWS = 5
_CELL_PADDING = 5 / 7
"""In digits. A file's widths include it, and the library's do not."""
_Style = Mapping[str, object]
_PLAIN: _Style = {"valign": "top"}


class _EmptyText(str):
    """An empty result. XlsxWriter takes one that equals "" for none at all, so this equals only itself."""

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return other is self


def allowed_sheet_names(book: Book, losses: Losses) -> dict[str, str]:
    """A new name for each sheet whose own Excel would refuse, by the old one in lower case."""
    taken = {sheet.name.lower() for sheet in book.sheets}
    renamed = {}
    for number, sheet in enumerate(book.sheets, 1):
        name = re.sub(r"[\[\]:*?/\\\x00-\x1f]|^'|'$", "_", sheet.name[:_LONGEST_SHEET_NAME]) or "Cards"
        if name != sheet.name:
            while name.lower() in taken:
                name, number = f"{name[:20]} {number}", number + 1
            taken.add(name.lower())
            renamed[sheet.name.lower()] = name
            if sheet.name:
                losses.add("an xlsx does not allow a sheet's name, so {}", f"'{sheet.name}' becomes '{name}'")
    return renamed


def workbook_bytes(book: Book, canvas: Canvas, sheet_names: Mapping[str, str], losses: Losses) -> bytes:
    buffer = BytesIO()
    options = {"date_1904": book.is_from_1904, "use_future_functions": True}
    with new_workbook(buffer, **options) as output:
        writer = _Writer(output, losses)
        for sheet in book.sheets:
            is_of_cards = sheet.name == canvas.table.sheet.name
            writer.add(
                sheet, sheet_names.get(sheet.name.lower(), sheet.name), canvas if is_of_cards else None
            )
        for name, formula, scope in book.names:
            with warnings.catch_warnings(action="ignore"):
                if output.define_name(f"{quoted_sheet(scope)}!{name}" if scope else name, f"={formula}"):
                    losses.add("an xlsx does not allow the name {}: mend the formulas that use it", name)
    return buffer.getvalue()


class _Writer:
    def __init__(self, output: Any, losses: Losses) -> None:
        self._output = output
        self._losses = losses
        self._formats: dict[tuple[int, str], Any] = {}
        self._cells_to_spare = MOST_CELLS
        """The library fills every cell of a merge or an array, and a file may claim any size for them."""

    def add(self, sheet: Sheet, name: str, cards: Canvas | None) -> None:
        page = self._output.add_worksheet(name if not self._output.get_worksheet_by_name(name) else None)
        ours = {column: field for field, column in cards.columns.items()} if cards else {}
        self._lay_out(page, sheet, ours)
        if cards:
            page.activate()
            page.freeze_panes(cards.header_row if cards.header_row <= _MOST_FROZEN_ROWS else 0, 0)
            if "level" in cards.columns:
                offer_levels(page, cards.header_row, cards.columns["level"] - 1)
        self._write_cells(page, sheet, ours, cards.header_row if cards else None)

    def _write_cells(self, page: Any, sheet: Sheet, ours: Mapping[int, str], header_row: int | None) -> None:
        """Only the sheet of cards has a `header_row`."""
        for row, cells in sorted(sheet.rows.items()):
            for column, value in sorted(cells.items()):
                style, field = _PLAIN, None
                if row == header_row:
                    style = HEADER_STYLE
                elif header_row and row > header_row and (field := ours.get(column)):
                    style = _style_of(field)
                if field and field not in COMPUTED and not _is_shown_alike(value):
                    if value.formula:
                        self._losses.add_cell("only the text is kept of the formula in {}", row, column)
                    value = Value(value.text)
                if len(value.text) > _LONGEST_TEXT or row > ROWS_IN_EXCEL or column > COLUMNS_IN_EXCEL:
                    self._losses.add_cell("an xlsx has no room for all of {}", row, column, sheet.name)
                self._write(page, row - 1, column - 1, value, style)

    def _lay_out(self, page: Any, sheet: Sheet, ours: Mapping[int, str]) -> None:
        if sheet.is_hidden:
            page.hide()
        for column in {*ours, *sheet.widths, *sheet.hidden_columns}:
            field = ours.get(column)
            usual = WIDTHS.get(field, 20) if field else None
            width = max(1, sheet.widths[column] - _CELL_PADDING) if column in sheet.widths else usual
            style = self._format(_style_of(field), "@") if field and field not in FIGURES else None
            page.set_column(column - 1, column - 1, width, style, {"hidden": column in sheet.hidden_columns})
        for row in sheet.hidden_rows:
            page.set_row(row - 1, options={"hidden": True})
        for top, left, bottom, right in sheet.merged:
            if (top, left) != (bottom, right) and self._can_fill(bottom - top + 1, right - left + 1):
                with suppress(OverlappingRange):
                    page.merge_range(top - 1, left - 1, bottom - 1, right - 1, "")

    def _can_fill(self, rows: int, columns: int) -> bool:
        if rows * columns > self._cells_to_spare:
            return False
        self._cells_to_spare -= rows * columns
        return True

    def _format(self, style: _Style, number_format: str) -> Any:
        if (key := (id(style), number_format)) not in self._formats:
            self._formats[key] = self._output.add_format({**style, "num_format": number_format})
        return self._formats[key]

    def _write(self, page: Any, row: int, column: int, value: Value, style: _Style) -> None:
        is_number = value.stored is not None and math.isfinite(value.stored)
        is_error = value.is_lost and value.text.startswith("#")
        cell_format = self._format(style, value.number_format)
        if value.formula or is_error:
            no_text = "" if value.is_lost else _EmptyText()
            result = value.stored if is_number else value.text or no_text
            formula = f"={value.formula or value.text}"
            if value.array and self._can_fill(*value.array):
                bottom, right = row + value.array[0] - 1, column + value.array[1] - 1
                page.write_array_formula(row, column, bottom, right, f"{{{formula}}}", cell_format, result)
                self._clear_array(page, row, column, bottom, right)
            else:
                page.write_formula(row, column, formula, cell_format, result)
        elif isinstance(value.stored, bool):
            page.write_boolean(row, column, value.stored, cell_format)
        elif is_number:
            page.write_number(row, column, value.stored, cell_format)
        elif value.text:
            text = value.text[:_LONGEST_TEXT].encode(errors="replace").decode()
            write_text(page, row, column, text, self._format(style, str(style.get("num_format", GENERAL))))

    def _clear_array(self, page: Any, top: int, left: int, bottom: int, right: int) -> None:
        """The library fills it with zeros, where some of its results may be empty."""
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                if (row, column) != (top, left):
                    page.write_blank(row, column, None, self._format(_PLAIN, GENERAL))


def _style_of(field: str) -> _Style:
    if field in FIGURES:
        return FIGURE_STYLE
    return GRID_STYLE if field == "grid" or field.startswith("row") else TEXT_STYLE


def _is_shown_alike(value: Value) -> bool:
    """An ods may show a number in a way that we would not read back from an xlsx, such as 1.000,50."""
    if value.stored is None or isinstance(value.stored, bool) or value.is_lost:
        return True
    return number_value(value.stored, value.number_format).text == value.text
