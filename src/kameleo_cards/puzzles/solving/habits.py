"""Players with a habit: they always take the biggest safe bite, or always the smallest."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from kameleo_cards.puzzles.solving.board import CERTAIN, Board
from kameleo_cards.rules.grid import Grid

_Habit = Callable[[Iterable[int]], int]
"""Picks the size of the next bite."""


def habit_odds(grid: Grid, careful_odds: Fraction) -> Fraction:
    """The lowest odds of the careful player, the greedy one and the nibbler."""
    board = Board(grid)
    winnable = board.winnable()
    best = max(_chances(board, winnable, habit) for habit in (max, min))
    return min(careful_odds, Fraction(CERTAIN * len(board.lines), best)) if best else careful_odds


def _chances(board: Board, winnable: list[bytes], habit: _Habit) -> int:
    """The chance of winning, summed over the starts."""
    stops = len(board.lines)

    def chance(left: int, stop: int, known: dict[int, int]) -> int:
        if not winnable[stop][left >> 3] >> (left & 7) & 1:
            return 0
        if left not in known:
            sizes = {left ^ eaten: eaten.bit_count() for _, it in board.groups[stop] if (eaten := left & it)}
            safe = {
                rest: k for rest, k in sizes.items() if not rest or rest & board.lines[(stop + k) % stops]
            }
            size = habit(safe.values())
            rests = [rest for rest in safe if safe[rest] == size]
            known[left] = sum(chance(rest, (stop + size) % stops, known) for rest in rests) // len(rests)
        return known[left]

    return sum(chance(board.full, start, {0: CERTAIN}) for start in range(stops))
