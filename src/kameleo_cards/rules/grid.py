"""The board: insects in a grid, and the ring of stops around it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from typing import NamedTuple

from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import counted, quoted

GAP = "."
TOKENS_PER_KIND = 4
SHORTEST_LINE = 2
LONGEST_LINE = 5

Cell = tuple[int, int]
"""Row and column, counted from 0."""


class Kind(Enum):
    ANT = "A"
    BEETLE = "B"
    CATERPILLAR = "C"
    FLY = "F"

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return "flies" if self is Kind.FLY else f"{self}s"

    def counted(self, number: int) -> str:
        return f"{number} {self if number == 1 else self.plural}"


LETTERS = "".join(kind.value for kind in Kind)
MOST_INSECTS = len(Kind) * TOKENS_PER_KIND


class Side(StrEnum):
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"

    @property
    def faces_column(self) -> bool:
        return self in (Side.TOP, Side.BOTTOM)


class Stop(NamedTuple):
    """Where the chameleon stands. Columns count from the left and rows from the top, from 1."""

    side: Side
    number: int

    def __str__(self) -> str:
        return f"{self.side} {self.number}"


class Shape(NamedTuple):
    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def stops(self) -> tuple[Stop, ...]:
        """The ring, clockwise from top 1."""
        return _ring(self)

    def line(self, stop: Stop) -> tuple[Cell, ...]:
        """The row or column that a stop faces."""
        return _line(self, stop)

    def clockwise(self, stop: Stop, distance: int) -> Stop:
        return self.stops[(self.stops.index(stop) + distance) % len(self.stops)]


@cache
def _ring(shape: Shape) -> tuple[Stop, ...]:
    across, down = range(1, shape.columns + 1), range(1, shape.rows + 1)
    return (
        *(Stop(Side.TOP, number) for number in across),
        *(Stop(Side.RIGHT, number) for number in down),
        *(Stop(Side.BOTTOM, number) for number in reversed(across)),
        *(Stop(Side.LEFT, number) for number in reversed(down)),
    )


@cache
def _line(shape: Shape, stop: Stop) -> tuple[Cell, ...]:
    if stop.side.faces_column:
        return tuple((row, stop.number - 1) for row in range(shape.rows))
    return tuple((stop.number - 1, column) for column in range(shape.columns))


class GridError(KameleoError, ValueError):
    """A rule of the board that some rows break, and the row to blame (from 0) if there is one."""

    def __init__(self, code: Code, message: str, row: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.row = row


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows of A, B, C, F and '.', checked when built."""

    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        for fault in grid_faults(self.rows):
            raise fault

    def __str__(self) -> str:
        return "/".join(self.rows)

    @property
    def shape(self) -> Shape:
        return Shape(len(self.rows), len(self.rows[0]))

    @property
    def insects(self) -> dict[Cell, Kind]:
        return {
            (row, column): Kind(letter)
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != GAP
        }

    def count(self, kind: Kind) -> int:
        return str(self).count(kind.value)

    def turned(self) -> "Grid":
        """A quarter turn clockwise."""
        return Grid(columns_of(self.rows[::-1]))

    def renamed(self, names: Mapping[Kind, Kind]) -> "Grid":
        table = {ord(old.value): new.value for old, new in names.items()}
        return Grid(tuple(row.translate(table) for row in self.rows))


def columns_of(rows: Sequence[str]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def grid_faults(rows: Sequence[str]) -> Iterator[GridError]:
    """Every rule of the board that these rows break."""
    cells = "".join(rows)
    if strangers := cells.strip(LETTERS + GAP):
        yield GridError(Code.UNKNOWN_INSECT, f"unknown insect {quoted(strangers[0])}: use A, B, C, F or '.'")
    shape_faults = list(_shape_faults(rows))
    yield from shape_faults
    if not shape_faults and GAP in cells:
        yield from _empty_lines(rows)
    for letter in LETTERS:
        if (count := cells.count(letter)) > TOKENS_PER_KIND:
            yield GridError(
                Code.TOO_MANY_OF_A_KIND,
                f"the grid has {Kind(letter).counted(count)}, and the game has {TOKENS_PER_KIND}: "
                f"change {count - TOKENS_PER_KIND} to another kind or to a gap",
            )


def _shape_faults(rows: Sequence[str]) -> Iterator[GridError]:
    widths = [len(row) for row in rows[: 2 * LONGEST_LINE]]
    width = max(widths, key=widths.count, default=0)
    for index, length in enumerate(widths):
        if length != width:
            yield GridError(
                Code.RAGGED_GRID,
                f"row {index + 1} has {counted(length, 'cell')}, but row {widths.index(width) + 1} has "
                f"{width}: make the rows equal, with '.' for a gap",
                index,
            )
    is_small = min(len(rows), width) < SHORTEST_LINE
    if is_small or max(len(rows), width) > LONGEST_LINE:
        yield GridError(
            Code.GRID_TOO_SMALL if is_small else Code.GRID_TOO_LARGE,
            f"the grid has {counted(len(rows), 'row')} and {counted(width, 'column')}: give it "
            f"{SHORTEST_LINE} to {LONGEST_LINE} of each, with rows on their own lines or parted by '/'",
        )


def _empty_lines(rows: Sequence[str]) -> Iterator[GridError]:
    for name, lines in (("row", rows), ("column", columns_of(rows))):
        for index, line in enumerate(lines):
            if not line.strip(GAP):
                yield GridError(
                    Code.EMPTY_ROW if name == "row" else Code.EMPTY_COLUMN,
                    f"{name} {index + 1} has no insect: put one in it, or remove the {name}",
                    index if name == "row" else None,
                )
