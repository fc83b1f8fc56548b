"""A grid as bit masks, and the set of all positions from which it can be won.

Each insect is one bit, so "the insects left" is a number below 2**16. A *set* of such
numbers is one long integer, in which bit m stands for the mask m. Putting the insects
`eaten` back on the board adds `eaten` to a mask, so it shifts the whole set at once:

    winnable here  =  {nothing left}  or, for each possible bite,
                      (winnable at the next stop, with none of that kind left in this line) << eaten

A game never walks more than once round the ring, so two laps backwards settle every stop.

For example, on this grid the ants are the bits 1 and 4, and the beetle is 2:

            top 1  top 2
              A      B     right 1
              A      .     right 2

From right 1, the masks 0, 1, 2, 5, 6 and 7 can be cleared. The only bite at top 2 takes the beetle and
leads to right 1. So keep the masks without the beetle (0, 1 and 5), and put it back (2, 3 and 7):

>>> winnable = Board(Grid(("AB", "A."))).winnable()
>>> top_2, right_1 = 1, 2
>>> [left for left in range(8) if can_win(winnable, right_1, left)]
[0, 1, 2, 5, 6, 7]
>>> [left for left in range(8) if can_win(winnable, top_2, left)]
[0, 2, 3, 7]
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from kameleo_cards.rules.grid import GAP, LETTERS, MOST_INSECTS, Cell, Grid, Shape, Stop

CERTAIN: int = 12**MOST_INSECTS
"""A chance is split 1 to 4 ways at each bite, so in these units it stays a whole number."""

Prospect = tuple[int, int, int]
"""From some position: the number of solutions, the careful player's chance, and the fewest bites."""
Prospects = Callable[[int, int], Prospect | None]
"""Given the start and the insects left, which also tell the stop. None where the game is lost."""


class Board:
    """Stops are numbered clockwise from top 1."""

    def __init__(self, grid: Grid) -> None:
        self.shape = grid.shape
        self._bits: list[int] = []
        kinds = dict.fromkeys(LETTERS, 0)
        self.insects = 0
        for letter in "".join(grid.rows):
            if letter == GAP:
                self._bits.append(0)
            else:
                self._bits.append(1 << self.insects)
                kinds[letter] |= 1 << self.insects
                self.insects += 1
        self.full = (1 << self.insects) - 1
        bit = self._bits.__getitem__
        self.lines = [sum(map(bit, line)) for line in _lines(self.shape)]
        # For each stop, each kind in its line: the letter and the mask, in alphabetical order.
        self.groups = [
            [(letter, line & mask) for letter, mask in kinds.items() if line & mask] for line in self.lines
        ]

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(self._bits[row * self.shape.columns + column] for row, column in cells)

    def starts(self, given: Stop | None) -> Sequence[int]:
        """The stops that a game may begin at."""
        return range(len(self.lines)) if given is None else [self.shape.stops.index(given)]

    def winnable(self) -> list[bytes]:
        """For each stop, the set of masks that a chameleon standing there can clear. Ask it with `can_win`.

        The sets are bytes, because picking one bit from a long integer copies it.
        """
        stops = len(self.lines)
        bites: list[list[tuple[int, int, int]]] = [[] for _ in range(stops)]
        for stop, groups in enumerate(self.groups):
            for _, group in groups:
                cleared = _masks_without(group, self.insects)
                eaten = group
                while eaten:
                    bites[stop].append(((stop + eaten.bit_count()) % stops, cleared, eaten))
                    eaten = (eaten - 1) & group  # the next smaller part of the group
        sets = [1] * stops
        for stop in range(stops + self.insects - 2, -1, -1):
            found = 1
            for next_stop, cleared, eaten in bites[stop % stops]:
                found |= (sets[next_stop] & cleared) << eaten
            sets[stop % stops] = found
        return [masks.to_bytes(self.full // 8 + 1, "little") for masks in sets]


def can_win(winnable: list[bytes], stop: int, left: int) -> bool:
    """Whether the insects `left` can all be eaten from a stop: bit number `left` of that stop's set."""
    return winnable[stop][left >> 3] >> (left & 7) & 1 == 1


@cache
def _lines(shape: Shape) -> list[list[int]]:
    return [[row * shape.columns + column for row, column in shape.line(stop)] for stop in shape.stops]


def _masks_without(group: int, insects: int) -> int:
    """The set of all masks that hold no insect of the group."""
    lowest = group & -group
    masks = _masks_without_one(lowest, insects)
    return masks if group == lowest else masks & _masks_without(group ^ lowest, insects)


@cache
def _masks_without_one(bit: int, insects: int) -> int:
    # Counting upwards, a bit is off for `bit` numbers, then on for as many, and so on.
    masks = (1 << bit) - 1
    period = 2 * bit
    while period < 1 << insects:
        masks |= masks << period
        period *= 2
    return masks
