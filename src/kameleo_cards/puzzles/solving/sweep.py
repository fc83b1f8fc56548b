"""The solver's table for a costly grid, filled with NumPy: all positions with equally many insects at once.

A position is the number `stop << insects | left`. The sums are whole numbers that fit 64 bits, since a chance
is at most CERTAIN and four are added at a time, so the odds stay exact. The grid has at least three insects.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from kameleo_cards.puzzles.solving.board import CERTAIN, Board, Prospect, Prospects
from kameleo_cards.rules.grid import LETTERS, MOST_INSECTS

_LOST, _WON, _FIRST_ROW = 0, 1, 2
"""All lost positions share one row of the table, and so do all won ones."""

_Numbers = NDArray[np.int32]
_Layer = tuple[slice, NDArray[np.intp], _Numbers, NDArray[np.uint8]]
"""Some rows of the table, which of their four bites can win, where those lead, and how many are safe."""


def sweep(board: Board, winnable: list[bytes]) -> Prospects:
    insects, stops = board.insects, len(board.lines)
    row = np.zeros(stops << insects, np.int32)  # of each position in the table
    row[:: 1 << insects] = _WON
    layers = list(_layers(board, winnable, row))
    rows = _FIRST_ROW + sum(len(safe_bites) for *_, safe_bites in layers)
    ways = np.zeros(rows, np.int64)
    chance = np.zeros(rows, np.int64)
    fewest = np.zeros(rows, np.int8)
    fewest[_LOST] = MOST_INSECTS
    ways[_WON] = 1
    chance[_WON] = CERTAIN
    for these, winning, after, safe_bites in reversed(layers):
        later = np.zeros((len(LETTERS), len(safe_bites)), np.intp)
        later.ravel()[winning] = row.take(after)
        ways[these] = ways.take(later).sum(axis=0)
        chance[these] = chance.take(later).sum(axis=0) // safe_bites
        fewest[these] = fewest.take(later).min(axis=0) + 1

    def table(start: int, left: int) -> Prospect | None:
        at = row[(start + insects - left.bit_count()) % stops << insects | left]
        return (int(ways[at]), int(chance[at]), int(fewest[at])) if at else None

    return table


def _layers(board: Board, winnable: list[bytes], row: _Numbers) -> Iterator[_Layer]:
    """The positions that can be reached and won, the fullest first. Each is given its `row`."""
    insects, stops = board.insects, len(board.lines)
    bits = np.frombuffer(b"".join(winnable), np.uint8)
    groups = np.array([[dict(line).get(letter, 0) for line in board.groups] for letter in LETTERS], np.int32)
    lines = np.array(board.lines, np.int32)
    ring = np.arange(2 * stops, dtype=np.int32) % stops

    def can_win(positions: _Numbers) -> NDArray[np.bool]:
        """The board's `can_win`, for many positions at once."""
        won: NDArray[np.bool] = bits.take(positions >> 3) >> (positions & 7).astype(np.uint8) & 1 == 1
        return won

    rows = _FIRST_ROW
    waiting = np.arange(board.full, len(row), 1 << insects, dtype=np.int32)
    waiting = waiting[can_win(waiting)]
    for remaining in range(insects, 0, -1):
        is_due = np.bitwise_count(waiting & board.full) == remaining
        due, waiting = waiting.compress(is_due), waiting.compress(~is_due)
        row[due] = order = np.arange(len(due), dtype=np.int32)
        positions = due.compress(row.take(due) == order)  # drops repeats: only one copy wrote last
        these = slice(rows, rows + len(positions))
        rows = these.stop
        row[positions] = np.arange(these.start, these.stop, dtype=np.int32)
        stop, left = positions >> insects, positions & board.full
        eaten = groups.take(stop, axis=1) & left
        rest = eaten ^ left
        onto = ring.take(np.bitwise_count(eaten) + stop)
        safe = (eaten != 0) & ((rest & lines.take(onto) != 0) | (rest == 0))
        after = onto << insects | rest
        winning = np.flatnonzero(safe & can_win(after))
        after = after.take(winning)
        waiting = np.concatenate([waiting, after])
        yield these, winning, after, safe.sum(axis=0, dtype=np.uint8)
