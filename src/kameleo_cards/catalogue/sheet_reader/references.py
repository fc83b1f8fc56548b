"""The references to cells within a formula."""

import re
from collections.abc import Callable
from typing import NamedTuple

from kameleo_cards.catalogue.problems import column_name
from kameleo_cards.catalogue.sheet_reader.book import COLUMNS_IN_EXCEL, ROWS_IN_EXCEL, Area

QUOTED_TEXT = r'"(?:[^"]|"")*+"'
_COLUMN, _ROW = r"\$?[A-Za-z]{1,3}", r"\$?[0-9]{1,7}"
_REFERENCE = re.compile(
    rf"""{QUOTED_TEXT}
    | (?<![\w.$])
      (?: (?P<sheet> '(?:[^']|'')++' | [\w.]++ ) ! )?
      (?P<cells> {_COLUMN}{_ROW} (?: :{_COLUMN}{_ROW} )? | {_COLUMN}:{_COLUMN} | {_ROW}:{_ROW} )
      (?![\w.(!\[])
    | '(?:[^']|'')++'""",
    re.VERBOSE,
)
_CORNER = re.compile(r"(?:(\$?)([A-Za-z]+))?(?:(\$?)([0-9]+))?")


class Corner(NamedTuple):
    """A whole row has the column 0, and a whole column has the row 0. Each lock is a dollar or nothing."""

    column_lock: str
    column: int
    row_lock: str
    row: int

    @classmethod
    def of(cls, text: str) -> "Corner":
        if not (parts := _CORNER.fullmatch(text)):
            raise ValueError(f"{text} is no cell")
        column = 0
        for letter in (parts[2] or "").upper():
            column = 26 * column + ord(letter) - ord("A") + 1
        return cls(parts[1] or "", column, parts[3] or "", int(parts[4] or 0))

    def __str__(self) -> str:
        return f"{self.column_lock}{column_name(self.column)}{self.row_lock}{self.row or ''}"


class Reference(NamedTuple):
    sheet: str | None
    corners: tuple[Corner, ...]

    @classmethod
    def of(cls, cells: str, sheet: str | None = None) -> "Reference":
        return cls(sheet, tuple(map(Corner.of, cells.split(":"))))

    @property
    def area(self) -> Area:
        rows = sorted(corner.row for corner in self.corners)
        columns = sorted(corner.column for corner in self.corners)
        return Area(rows[0] or 1, columns[0] or 1, rows[-1] or ROWS_IN_EXCEL, columns[-1] or COLUMNS_IN_EXCEL)

    def __str__(self) -> str:
        cells = ":".join(map(str, self.corners))
        return f"{quoted_sheet(self.sheet)}!{cells}" if self.sheet else cells


def quoted_sheet(name: str) -> str:
    return name if re.fullmatch("[A-Za-z]{4,}[0-9]*", name) else "'" + name.replace("'", "''") + "'"


def unquoted_sheet(name: str) -> str:
    return name[1:-1].replace("''", "'") if name.startswith("'") else name


def with_references(formula: str, change: Callable[[Reference], Reference]) -> str:
    """A reference that is not changed stays as it was typed."""

    def changed(found: re.Match[str]) -> str:
        if not found["cells"]:
            return found[0]
        old = Reference.of(found["cells"], found["sheet"] and unquoted_sheet(found["sheet"]))
        if old.area.right > COLUMNS_IN_EXCEL:  # a name, such as ZZZ1
            return found[0]
        return found[0] if (new := change(old)) == old else str(new)

    return _REFERENCE.sub(changed, formula)


def filled(formula: str, down: int, right: int) -> str:
    """The formula as a spreadsheet copies it to another cell."""

    def moved(corner: Corner) -> Corner:
        if corner.row and not corner.row_lock:
            corner = corner._replace(row=corner.row + down)
        if corner.column and not corner.column_lock:
            corner = corner._replace(column=corner.column + right)
        return corner

    return with_references(formula, lambda old: old._replace(corners=tuple(map(moved, old.corners))))
