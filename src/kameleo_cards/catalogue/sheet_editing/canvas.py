"""The sheet of cards with its rows in their new places, to be written on."""

from bisect import bisect_left, insort
from collections import defaultdict
from dataclasses import replace

from kameleo_cards.catalogue.sheet_editing.losses import Losses
from kameleo_cards.catalogue.sheet_editing.row_moves import RowMoves
from kameleo_cards.catalogue.sheet_reader.book import LAST_COLUMN, Area, Cells, Sheet
from kameleo_cards.catalogue.sheet_reader.columns import COMPUTED, header_name
from kameleo_cards.catalogue.sheet_reader.table import Table
from kameleo_cards.catalogue.sheet_reader.values import EMPTY, Value
from kameleo_cards.support.errors import KameleoError


class Canvas:
    def __init__(self, table: Table, moves: RowMoves, losses: Losses) -> None:
        self.table = table
        self.moves = moves
        self._losses = losses
        self.header_row, header = table.header
        first_with = {header_name(value.text): column for column, value in reversed(header.items())}
        computed = {name: column for name, column in first_with.items() if name in COMPUTED}
        self.columns = computed | table.columns
        """The columns that are ours, by name."""
        old = table.sheet.rows
        with_merged = dict(table.rows)
        self.rows: dict[int, Cells] = {
            row: old[source] | with_merged.get(source, {}) for row, source in moves.carried(list(old))
        }
        self._written: dict[int, list[int]] = defaultdict(list)
        self._used = {column for _, cells in (table.header, *table.rows) for column in cells}

    def get(self, row: int, name: str) -> Value:
        return self.rows.get(row, {}).get(self.columns.get(name, 0), EMPTY)

    def put(self, row: int, name: str, value: Value) -> None:
        """A cell that already shows this text is left alone."""
        old = self.get(row, name)
        if old.text == value.text and not old.is_lost:
            return
        column = self.columns.get(name) or self._new_column(name)
        if old.formula and (source := self.moves.source(row)):
            self._losses.add_cell("a new value takes the place of the formula in {}", source, column)
        self._write(row, column, value)

    def _write(self, row: int, column: int, value: Value) -> None:
        cells = self.rows.setdefault(row, {})
        if value.text:
            cells[column] = value
        else:
            cells.pop(column, None)
        insort(self._written[column], row)

    def _new_column(self, name: str) -> int:
        free = [column for column in range(1, LAST_COLUMN + 1) if column not in self._used]
        free = [column for column in free if not self._is_merged_away(column)]
        if not free:
            raise KameleoError(
                f"the sheet needs a column '{name}', and its first {LAST_COLUMN} are full: add it among them"
            )
        column = next((column for column in free if column > max(self._used)), free[-1])
        self._used.add(column)
        self.columns[name] = column
        self._write(self.header_row, column, Value(name))
        return column

    def _is_merged_away(self, column: int) -> bool:
        merged = self.table.sheet.merged
        return any(area.left <= column <= area.right and area.bottom >= self.header_row for area in merged)

    def was_written(self, area: Area) -> bool:
        return any(
            bisect_left(rows, area.top) < bisect_left(rows, area.bottom + 1)
            for column, rows in self._written.items()
            if area.left <= column <= area.right
        )

    def intact(self, area: Area) -> Area | None:
        """Where an old area is now, if it moved in one piece and nothing was written in it."""
        span = self.moves.span(area.top, area.bottom)
        if not span or not span.is_in_order or span.bottom - span.top != area.bottom - area.top:
            return None
        moved = area._replace(top=span.top, bottom=span.bottom)
        return None if self.was_written(moved) else moved

    def finished(self, can_merge: bool) -> Sheet:
        """Where a merge cannot stay, each of its cards has the value in a cell of its own."""
        old = self.table.sheet
        merged = []
        for area in old.merged:
            if can_merge and (moved := self.intact(area)):
                merged.append(moved)
                self._merge_again(area, moved)
            else:
                self._name_covered(area)
        hidden = {row for row, _ in self.moves.carried(list(old.hidden_rows))}
        return replace(old, rows=self.rows, merged=merged, hidden_rows=hidden)

    def _covered_rows(self, area: Area) -> list[int]:
        """The old rows with cells in them that a merge covers, below its first."""
        rows = self.table.sheet.rows
        below = range(area.top + 1, area.bottom + 1)
        shorter = min(below, rows, key=len)  # a merge may claim a million rows
        return [row for row in shorter if row in below and row in rows]

    def _merge_again(self, area: Area, moved: Area) -> None:
        """Take the merge's value out of the cells that it covers, and put back what they hid."""
        for row in self._covered_rows(area):
            cells = self.rows[row + moved.top - area.top]
            if covered := self.table.sheet.rows[row].get(area.left):
                cells[area.left] = covered
            else:
                cells.pop(area.left, None)

    def _name_covered(self, area: Area) -> None:
        rows = self.table.sheet.rows
        shown = rows.get(area.top, {}).get(area.left, EMPTY).text
        for row in self._covered_rows(area):
            if shown and rows[row].get(area.left, EMPTY).text not in ("", shown):
                self._losses.add_cell("what a merged cell hides in {} may be left out", row, area.left)
