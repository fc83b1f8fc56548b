"""Players with a habit: they always take the biggest safe bite, or always the smallest."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from kameleo_cards.puzzles.solving.board import CERTAIN, Board, can_win
from kameleo_cards.rules.grid import Grid, Stop

_Habit = Callable[[Iterable[int]], int]
"""Picks the size of the next bite."""


def habit_odds(grid: Grid, careful_odds: Fraction, given_start: Stop | None = None) -> Fraction:
    """The lowest odds of the careful player, the greedy one and the nibbler."""
    board = Board(grid)
    winnable = board.winnable()
    starts = board.starts(given_start)
    best = max(_chances(board, winnable, starts, habit) for habit in (max, min))
    return min(careful_odds, Fraction(CERTAIN * len(starts), best)) if best else careful_odds


def _chances(board: Board, winnable: list[bytes], starts: Sequence[int], habit: _Habit) -> int:
    """The chance of winning, summed over the starts."""
    stops = len(board.lines)

    def chance(left: int, stop: int, known: dict[int, int]) -> int:
        if not can_win(winnable, stop, left):
            return 0
        if left not in known:
            safe: dict[int, list[int]] = {}  # what the safe bites leave, by their size
            for _, group in board.groups[stop]:
                size = (left & group).bit_count()
                rest = left & ~group
                if size and (not rest or rest & board.lines[(stop + size) % stops]):
                    safe.setdefault(size, []).append(rest)
            size = habit(safe)
            rests = safe[size]
            known[left] = sum(chance(rest, (stop + size) % stops, known) for rest in rests) // len(rests)
        return known[left]

    return sum(chance(board.full, start, {0: CERTAIN}) for start in starts)
