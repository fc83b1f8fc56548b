"""Rows whose cells are parted by tabs, as a spreadsheet copies them.

There, an empty cell is a gap. But people also press Tab twice to line things up.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest

from kameleo_cards.rules.grid import GAP

_TAB_WIDTHS = (4, 8)


def empty_cells_as_gaps(rows: Sequence[str]) -> list[str] | None:
    """The rows with a gap in each empty cell, or None if their extra tabs may be mere alignment."""
    cells = [[cell.strip() for cell in row.split("\t")] for row in rows]
    columns = list(zip_longest(*cells))
    while columns and not any(columns[-1]):
        columns.pop()
    while columns and not any(columns[0]):
        columns.pop(0)
    if not any("" in column for column in columns):
        return list(rows)
    if all(None not in column and any(column) for column in columns) and not _are_aligned(rows):
        return ["\t".join(cell or GAP for cell in row) for row in zip(*columns, strict=True)]
    only_stray_ends = not any(re.search(r"(^|\t)[^\S\t]*\t\s*\S", row) for row in rows)
    return list(rows) if only_stray_ends or not any("\t" in row.strip() for row in rows) else None


def _are_aligned(rows: Sequence[str]) -> bool:
    """Whether an editor would show a full grid, each cell under the one above."""

    def starts(row: str, width: int) -> tuple[int, ...]:
        return tuple(word.start() for word in re.finditer(r"\S+", row.expandtabs(width)))

    return any(len({starts(row, width) for row in rows}) == 1 for width in _TAB_WIDTHS)
