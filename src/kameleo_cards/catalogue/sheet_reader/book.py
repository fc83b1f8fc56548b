"""A workbook as every format gives it: the cells that hold something."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.sheet_reader.values import Value
from kameleo_cards.catalogue.source import MOST_BYTES, MOST_CARDS
from kameleo_cards.support.codes import Code

LAST_ROW = 3 * MOST_CARDS
LAST_COLUMN = 100
MOST_CELLS = 1_000_000
ROWS_IN_EXCEL, COLUMNS_IN_EXCEL = 2**20, 2**14
_MOST_ROWS = MOST_CARDS + 100

Cells = dict[int, Value]
"""By column. Rows and columns count from 1."""
NumberedRow = tuple[int, Cells]


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Sheet:
    name: str
    rows: dict[int, Cells] = field(default_factory=dict)
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[Area] = field(default_factory=list)
    widths: dict[int, float] = field(default_factory=dict)


class Name(NamedTuple):
    """A name that formulas use, in one sheet or in all."""

    name: str
    formula: str
    sheet: str | None = None


class Unread(StrEnum):
    """What a workbook may hold besides its cells and their formatting, as a list of losses names it."""

    CHARTS = "charts"
    COMMENTS = "cell comments"
    CONNECTIONS = "connections to other data"
    CONTROLS = "buttons and other controls"
    EMBEDDED_FILES = "embedded files"
    LINKS = "links"
    MACROS = "macros"
    NAMES_IN_OTHER_FILES = "names for cells in other files"
    NAMES_UNLIKE_EXCEL = "names that Excel's formulas cannot express"
    PICTURES = "pictures"
    PIVOT_TABLES = "pivot tables"
    RULES = "drop-down lists and other rules for cells"
    SHAPES = "shapes and text boxes"
    XLS_FORMULAS = "formulas of an xls file (their stored results stay)"


@dataclass
class Book:
    sheets: list[Sheet] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    is_from_1904: bool = False
    unread: set[Unread] = field(default_factory=set)
    unread_formulas: list[tuple[str, int, int]] = field(default_factory=list)
    """The sheet, row and column of each cell of which we have only the stored result."""


def filled_rows(rows: Iterable[NumberedRow]) -> list[NumberedRow]:
    """The part of a sheet in which cards are looked for."""
    kept = []
    size = 0
    for number, cells in rows:
        filled = {
            column: value
            for column, value in cells.items()
            if column <= LAST_COLUMN and (value.is_lost or value.text.strip())
        }
        if filled:
            kept.append((number, filled))
            size += sum(len(value.text) for value in filled.values())
            if len(kept) > _MOST_ROWS or number > LAST_ROW:
                raise too_many_rows()
            if size > MOST_BYTES:
                raise too_large()
    return kept


def too_many_rows() -> Unreadable:
    message = (
        f"a sheet has over {MOST_CARDS:,} cards, or cells far below them: split it, or delete those rows"
    )
    return Unreadable(Code.TOO_MANY_CARDS, None, message)


def too_large() -> Unreadable:
    return Unreadable(Code.TOO_LARGE, None, "unpacked, this is too large: copy the cards to a new file")


def locked() -> Unreadable:
    return Unreadable(Code.BAD_WORKBOOK, None, "this workbook has a password: save a copy without one")
