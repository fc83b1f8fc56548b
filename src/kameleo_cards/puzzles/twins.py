"""Grids that are the same puzzle, or nearly: equal up to rotation and renaming of kinds."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from kameleo_cards.game.grid import GAP, LETTERS, Grid, columns_of

FEWEST_DIFFERENCES = 3
"""How many cells two cards of one shape differ in, at the least, in a varied deck."""

_RENAMINGS = [str.maketrans(LETTERS, "".join(order)) for order in permutations(LETTERS)]


def twin_key(grid: Grid) -> str:
    """Equal for twins and for nothing else."""
    return min(map(_named_in_order, _rotations(grid)))


def _rotations(grid: Grid) -> Iterator[str]:
    rows = grid.rows
    for _ in range(4):
        yield "/".join(rows)
        rows = columns_of(rows[::-1])


def _named_in_order(text: str) -> str:
    first_seen = "".join(dict.fromkeys(text.replace("/", "").replace(GAP, "")))
    return text.translate(str.maketrans(first_seen, LETTERS[: len(first_seen)]))


class Variety:
    """A collection that only admits grids unlike those it holds.

    Two grids that differ in fewer than three cells agree on one of three interleaved parts,
    so a newcomer is compared only with the grids that share a part with it.
    """

    def __init__(self) -> None:
        self._by_part: defaultdict[tuple[int, int, str], list[str]] = defaultdict(list)

    def admit(self, grid: Grid) -> bool:
        """Add the grid unless it is a near copy, and say whether it was added."""
        if self.resembles(grid):
            return False
        for part in _parts(str(grid)):
            self._by_part[part].append(str(grid))
        return True

    def resembles(self, grid: Grid) -> bool:
        disguises = (turned.translate(names) for turned in _rotations(grid) for names in _RENAMINGS)
        return any(
            sum(map(str.__ne__, disguise, held)) < FEWEST_DIFFERENCES
            for disguise in disguises
            for part in _parts(disguise)
            for held in self._by_part.get(part, ())
        )


def _parts(text: str) -> list[tuple[int, int, str]]:
    cells, width = text.replace("/", ""), text.index("/")
    return [(width, first, cells[first::FEWEST_DIFFERENCES]) for first in range(FEWEST_DIFFERENCES)]
