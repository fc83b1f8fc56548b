"""A form's grid as a rectangle of cells, right or wrong, and grids for new cards."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.grid import GAP, LETTERS, SHORTEST_LINE, TOKENS_PER_KIND, Grid, GridError, Shape

CELL_LETTERS = frozenset(LETTERS + GAP)

_SMALL_SHAPES = (Shape(2, 3), Shape(3, 3), Shape(3, 4))
_TRIES_PER_SHAPE = 200


def cells_of(grid: str) -> list[list[str]]:
    """A cell that cannot be read holds its word. Gaps fill out short rows, and a grid that is too small."""
    typed = grid.split("/")
    widths = {len(row) for row in typed if set(row) <= CELL_LETTERS}
    rows = [list(row) if set(row) <= CELL_LETTERS else _cells_of_faulty(row, widths) for row in typed]
    rows += [[] for _ in range(SHORTEST_LINE - len(rows))]
    width = max(SHORTEST_LINE, *map(len, rows))
    return [row + [GAP] * (width - len(row)) for row in rows]


def _cells_of_faulty(row: str, widths: Collection[int]) -> list[str]:
    """A misspelt name is one cell, and a run of letters one a letter. The sound rows' `widths` tell which."""
    words = row.split()
    if len(words) > 1 and len(words) in widths:
        return words
    if len(words) == 1 and (len(row) in widths or _is_mostly_letters(row)):
        return _spelt_out(row)
    cells: list[str] = []
    for word in words:
        cells += _spelt_out(word) if word.isupper() and _is_mostly_letters(word) else [word]
    return cells


def _is_mostly_letters(word: str) -> bool:
    return 2 * sum(letter in CELL_LETTERS for letter in word.upper()) >= len(word)


def _spelt_out(word: str) -> list[str]:
    return [letter.upper() if letter.upper() in CELL_LETTERS else letter for letter in word]


def shape_of(cells: Sequence[Sequence[str]]) -> Shape:
    return Shape(len(cells), len(cells[0]))


def grid_of(cells: Sequence[Sequence[str]]) -> str:
    return "/".join("".join(row) if set(row) <= CELL_LETTERS else " ".join(row) for row in cells)


def fresh_grid(beside: Sequence[CardForm]) -> str:
    """A small grid that can be solved, and is no twin of any of these cards."""
    taken = set(_twin_keys(beside))
    candidates = (grid for grid in _small_grids(Random(len(beside))) if twin_key(grid) not in taken)
    return str(next(grid for grid in candidates if analyse(grid).solutions))


def _twin_keys(cards: Iterable[CardForm]) -> Iterator[str]:
    for card in cards:
        with suppress(GridError):
            yield twin_key(Grid(tuple(card.grid.split("/"))))


def _small_grids(chance: Random) -> Iterator[Grid]:
    """Without end. They grow when a deck has used up the smallest."""
    for tries in count():
        shape = _SMALL_SHAPES[min(tries // _TRIES_PER_SHAPE, len(_SMALL_SHAPES) - 1)]
        letters = "".join(chance.sample(LETTERS * TOKENS_PER_KIND, shape.area))
        starts = range(0, shape.area, shape.columns)
        yield Grid(tuple(letters[start : start + shape.columns] for start in starts))
