"""Grids that are the same puzzle, or nearly: equal up to rotation and renaming of kinds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random

from kameleo_cards.rules.grid import GAP, LETTERS, Grid, Side, Stop, columns_of

FEWEST_DIFFERENCES = 3
"""How many cells two cards of one shape differ in, at the least, in a varied deck."""

_PACKING_ATTEMPTS = 60
_RENAMINGS = [str.maketrans(LETTERS, "".join(order)) for order in permutations(LETTERS)]


@lru_cache(maxsize=1024)
def twin_key(grid: Grid, given_start: Stop | None = None) -> str:
    """Equal for twins and for nothing else. A given start turns with its grid."""
    if given_start is None:
        return min(map(_named_in_order, _rotations(grid)))
    turns_to_the_top = -list(Side).index(given_start.side) % len(Side)
    along_its_side = [stop for stop in grid.shape.stops if stop.side is given_start.side].index(given_start)
    return f"{_named_in_order(list(_rotations(grid))[turns_to_the_top])} from top {along_its_side + 1}"


def _rotations(grid: Grid) -> Iterator[str]:
    rows = grid.rows
    for _ in range(4):
        yield "/".join(rows)
        rows = columns_of(rows[::-1])


def _named_in_order(text: str) -> str:
    first_seen = "".join(dict.fromkeys(text.replace("/", "").replace(GAP, "")))
    return text.translate(str.maketrans(first_seen, LETTERS[: len(first_seen)]))


class Variety:
    """Grids, held so that near copies of them are quick to find.

    Two grids that differ in fewer than three cells agree on one of three interleaved parts,
    so a newcomer is compared only with the grids that share a part with it.
    """

    def __init__(self, grids: Iterable[Grid] = ()) -> None:
        self._by_part: defaultdict[tuple[int, int, str], list[str]] = defaultdict(list)
        for grid in grids:
            self._add(grid)

    def admit(self, grid: Grid) -> bool:
        """Add the grid unless it is a near copy, and say whether it was added."""
        if self.resembles(grid):
            return False
        self._add(grid)
        return True

    def resembles(self, grid: Grid) -> bool:
        return any(self.near_copies(grid))

    def near_copies(self, grid: Grid) -> Iterator[str]:
        for disguise in (turned.translate(names) for turned in _rotations(grid) for names in _RENAMINGS):
            for part in _parts(disguise):
                for held in self._by_part.get(part, ()):
                    if sum(map(str.__ne__, disguise, held)) < FEWEST_DIFFERENCES:
                        yield held

    def _add(self, grid: Grid) -> None:
        for part in _parts(str(grid)):
            self._by_part[part].append(str(grid))


def _parts(text: str) -> list[tuple[int, int, str]]:
    cells = text.replace("/", "")
    width = text.index("/")
    return [(width, first, cells[first::FEWEST_DIFFERENCES]) for first in range(FEWEST_DIFFERENCES)]


def most_varied(grids: Sequence[Grid], chance: Random) -> list[Grid]:
    """A large choice of grids without near copies: each pick is one that rules out few others."""
    variety = Variety(grids)
    by_text = {str(grid): grid for grid in grids}
    rivals = {text: set(variety.near_copies(grid)) for text, grid in by_text.items()}

    def attempt() -> list[Grid]:
        free = set(rivals)
        chosen = []
        while free:
            pick = min(sorted(free), key=lambda text: len(rivals[text] & free) + 1.5 * chance.random())
            chosen.append(by_text[pick])
            free -= rivals[pick]
        return chosen

    return max((attempt() for _ in range(_PACKING_ATTEMPTS)), key=len)
