"""Excel's tables, whose columns a formula may call by name."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kameleo_cards.catalogue.sheet_reader.book import Area
from kameleo_cards.catalogue.sheet_reader.references import QUOTED_TEXT, Corner, Reference

_ITEM = r"\[((?:'.|[^\[\]'])*+)\]"
_TABLE_OR_TEXT = re.compile(
    rf"{QUOTED_TEXT}|'(?:[^']|'')++'|(?<![\w.])(?P<table>[\w.]++)(?P<items>{_ITEM}|\[(?:{_ITEM}|[,: ])++\])?"
)


class ExcelTable(NamedTuple):
    sheet: str
    area: Area
    columns: list[str]
    header_rows: int
    total_rows: int

    @classmethod
    def of(cls, table: Element, sheet: str) -> "ExcelTable":
        columns = [column.get("name", "").lower() for column in table.iter("tableColumn")]
        headers, totals = int(table.get("headerRowCount", 1)), int(table.get("totalsRowCount", 0))
        return cls(sheet, Reference.of(table.attrib["ref"]).area, columns, headers, totals)

    def reference(self, items: list[str], sheet: str | None, row: int) -> Reference:
        """Raises ValueError for a column that it lacks."""
        top, left, bottom, right = self.area
        parts = {
            "#all": (top, bottom),
            "#headers": (top, top),
            "#data": (top + self.header_rows, bottom - self.total_rows),
            "#totals": (bottom, bottom),
            "#this row": (row, row),
        }
        rows = [end for item in items for end in parts.get(item, ())] or list(parts["#data"])
        named = [re.sub("'(.)", r"\1", item) for item in items if item and item not in parts]
        columns = [left + self.columns.index(name) for name in named] or [left, right]
        lock = "" if "#this row" in items else "$"
        corners = Corner("$", min(columns), lock, min(rows)), Corner("$", max(columns), lock, max(rows))
        return Reference(None if sheet == self.sheet else self.sheet, tuple(dict.fromkeys(corners)))


def without_tables(formula: str, tables: Mapping[str, ExcelTable], sheet: str | None, row: int) -> str | None:
    """`Deck[[#This Row],[grid]]` becomes `$C2`. None if it needs a table or a file that is not here."""

    def in_cells(found: re.Match[str]) -> str:
        table = tables.get((found["table"] or "").lower())
        if not table or formula.startswith(("(", "!"), found.end()):
            return found[0]
        return str(table.reference(re.findall(_ITEM, (found["items"] or "").lower()), sheet, row))

    try:
        plain = _TABLE_OR_TEXT.sub(in_cells, formula) if tables else formula
    except ValueError:
        return None
    return None if "[" in re.sub(QUOTED_TEXT, "", plain) else plain
