"""The solver's table for a costly grid, filled with NumPy: all positions with equally many insects at once.

A position is the number `stop << insects | left`. The sums are whole numbers that fit 64 bits, since a chance
is at most CERTAIN and four are added at a time, so the odds stay exact.
"""

import numpy as np
from numpy.typing import NDArray

from kameleo_cards.puzzles.board import CERTAIN, Board, Prospect, Table
from kameleo_cards.rules.grid import LETTERS, MOST_INSECTS

_Layer = tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.uint8]]
"""Positions, where each kind's bite leads from them, and their numbers of safe bites."""


def sweep(board: Board, winnable: list[bytes]) -> Table:
    insects, stops = board.insects, len(board.lines)
    layers = _layers(board, winnable)
    # Each position's row in the table. Row 0 is for all that are lost, and row 1 for all that are won.
    row, filled = np.zeros((stops << insects) + 1, np.int32), 2
    row[: -1 : 1 << insects] = 1
    rows = filled + sum(len(positions) for positions, _, _ in layers)
    ways, chance, fewest = np.zeros(rows, np.int64), np.zeros(rows, np.int64), np.zeros(rows, np.int8)
    ways[1], chance[1], fewest[0] = 1, CERTAIN, MOST_INSECTS
    for positions, after, safe_bites in reversed(layers):
        later, these = row.take(after).astype(np.intp), slice(filled, filled + len(positions))
        ways[these] = ways.take(later).sum(axis=0)
        chance[these] = chance.take(later).sum(axis=0) // safe_bites
        fewest[these] = fewest.take(later).min(axis=0) + 1
        row[positions], filled = np.arange(these.start, these.stop), these.stop

    def table(start: int, left: int) -> Prospect | None:
        at = row[(start + insects - left.bit_count()) % stops << insects | left]
        return (int(ways[at]), int(chance[at]), int(fewest[at])) if at else None

    return table


def _layers(board: Board, winnable: list[bytes]) -> list[_Layer]:
    """The positions that can be reached and won, the fullest first."""
    insects, stops = board.insects, len(board.lines)
    lost = stops << insects  # one more position, to which every bite that cannot win leads
    can_win = np.concatenate(
        [np.unpackbits(np.frombuffer(it, np.uint8), count=1 << insects, bitorder="little") for it in winnable]
    ).view(bool)
    groups = np.array([[dict(it).get(letter, 0) for it in board.groups] for letter in LETTERS], np.int32)
    lines, ring = np.array(board.lines, np.int32), np.arange(2 * stops, dtype=np.int32) % stops
    reached = np.zeros(lost + 1, bool)
    reached[board.full : lost : 1 << insects] = can_win[board.full :: 1 << insects]
    layers = []
    for remaining in range(insects, 0, -1):
        waiting = np.flatnonzero(reached[:lost]).astype(np.int32)
        positions = waiting[np.bitwise_count(waiting & board.full) == remaining]
        reached[positions] = False
        stop, left = positions >> insects, positions & board.full
        eaten = groups.take(stop, axis=1) & left
        rest, onto = eaten ^ left, ring.take(np.bitwise_count(eaten) + stop)
        safe = (eaten != 0) & ((rest & lines.take(onto) != 0) | (rest == 0))
        after = onto << insects | rest
        after += (lost - after) * ~(safe & can_win.take(after))  # quicker than np.where
        reached[after] = True
        layers.append((positions, after, safe.sum(axis=0, dtype=np.uint8)))
    return layers
