"""Formulas that go on meaning the same cells when rows move. We calculate nothing, and say so."""

import re
from collections.abc import Mapping
from functools import cache

from kameleo_cards.catalogue.sheet_editing.canvas import Canvas
from kameleo_cards.catalogue.sheet_editing.losses import Losses
from kameleo_cards.catalogue.sheet_reader.book import Area, Name, Sheet
from kameleo_cards.catalogue.sheet_reader.references import Reference, with_references
from kameleo_cards.catalogue.sheet_reader.values import UNCALCULATED, Value

_CUT_OFF = "only the stored result is kept of the formula in {}: cells that it needs are removed or parted"
_MIXED = "the formula in {} covers rows that have changed places with others: check its range"
_STALE = (
    "the stored result in {}, and whatever is worked out from it, may be out of date: "
    "recalculate in your spreadsheet"
)
_BY_POSITION = re.compile(r"\b(?:ROWS?|OFFSET|INDIRECT|CELL)\(", re.IGNORECASE)


class FormulaMover:
    def __init__(self, canvas: Canvas, sheet_names: Mapping[str, str], losses: Losses) -> None:
        """`sheet_names` has the new name of each sheet that must be renamed, by its old one in lower case."""
        self._canvas = canvas
        self._sheet_names = sheet_names
        self._losses = losses
        self._cards_sheet = canvas.table.sheet.name
        self._span = cache(canvas.moves.span)
        self._stale_names: set[str] = set()

    def move_names(self, names: list[Name]) -> list[Name]:
        """Before any sheet, since its formulas may use them."""
        moved = []
        for name in names:
            formula, troubles = self._moved(name.formula, name.sheet or "")
            if troubles & {_CUT_OFF, _MIXED}:
                self._losses.add("the name {} is for rows that have moved apart or gone: check it", name.name)
            if troubles:
                self._stale_names.add(name.name.lower())
            scope = name.sheet and self._sheet_names.get(name.sheet.lower(), name.sheet)
            moved.append(Name(name.name, "#REF!" if _CUT_OFF in troubles else formula, scope))
        return moved

    def move_within(self, sheet: Sheet) -> None:
        """The sheet's rows are in their new places already."""
        for row, cells in sheet.rows.items():
            source = self._canvas.moves.source(row) if sheet.name == self._cards_sheet else row
            for column, value in cells.items():
                if value.formula and source:
                    cells[column] = self._moved_cell(value, sheet.name, source, row, column)

    def _moved_cell(self, value: Value, sheet: str, source: int, row: int, column: int) -> Value:
        formula, troubles = self._moved(value.formula, sheet, (source, row))
        if value.array and value.array != (1, 1) and sheet == self._cards_sheet:
            rows, columns = value.array
            moved = self._canvas.intact(Area(source, column, source + rows - 1, column + columns - 1))
            if not moved or moved.top != row:
                troubles.add(_CUT_OFF)
        if source != row and _BY_POSITION.search(formula):
            troubles.add(_STALE)
        if self._stale_names and self._stale_names.intersection(re.findall(r"[\w.]+", formula.lower())):
            troubles.add(_STALE)
        if value.doubt == UNCALCULATED.doubt:
            troubles.discard(_STALE)
        if worst := next((trouble for trouble in (_CUT_OFF, _MIXED, _STALE) if trouble in troubles), None):
            self._losses.add_cell(worst, source, column, sheet)
        if worst == _CUT_OFF:
            return value._replace(formula="", array=None)
        return value._replace(formula=formula)

    def _moved(self, formula: str, sheet: str, own_row: tuple[int, int] = (0, 0)) -> tuple[str, set[str]]:
        """`own_row` is where the formula was and is. A copy of a card refers to its own cells."""
        troubles: set[str] = set()
        old_row, new_row = own_row

        def follow(reference: Reference) -> Reference:
            if (reference.sheet or sheet).lower() == self._cards_sheet.lower():
                area = reference.area
                if sheet == self._cards_sheet and area.top == area.bottom == old_row:
                    reference = _on_rows(reference, new_row, new_row)
                else:
                    reference = self._followed(reference, troubles)
                if self._canvas.was_written(reference.area):
                    troubles.add(_STALE)
            return reference._replace(
                sheet=self._sheet_names.get((reference.sheet or "").lower(), reference.sheet)
            )

        return with_references(formula, follow), troubles

    def _followed(self, reference: Reference, troubles: set[str]) -> Reference:
        if not (span := self._span(reference.area.top, reference.area.bottom)):
            troubles.add(_CUT_OFF)
            return reference
        if span.has_strangers:
            troubles.add(_MIXED)
        if not span.is_in_order:
            troubles.add(_STALE)
        is_whole_column = not reference.corners[0].row
        return reference if is_whole_column else _on_rows(reference, span.top, span.bottom)


def _on_rows(reference: Reference, top: int, bottom: int) -> Reference:
    old_top = reference.area.top
    corners = (corner._replace(row=top if corner.row == old_top else bottom) for corner in reference.corners)
    return reference._replace(corners=tuple(corners))
