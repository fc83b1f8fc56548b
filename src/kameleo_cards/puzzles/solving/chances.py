"""The careful player's chance of winning from any position, and the moves that make it greatest."""

from fractions import Fraction
from functools import lru_cache

from kameleo_cards.puzzles.solving.solver import SolvedGrid
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Bite, Position, Solution

_solved = lru_cache(maxsize=4)(SolvedGrid.of)


def chance_of_winning(position: Position) -> Fraction:
    """For a position that play can reach. It is 0 only if no way on can win."""
    return _solved(position.grid).chance(position)


def best_start(grid: Grid, preferred: Stop) -> Stop:
    """Among equals, the preferred one, or else the first from top 1."""
    stops = [preferred, *grid.shape.stops]
    return max(stops, key=lambda stop: chance_of_winning(Position.start(grid, stop)))


def hinted_bite(position: Position, printed: Solution) -> Bite:
    """The best. Among equals, the printed solution's kind from this stop, or else the first by name."""
    usual = [bite.kind for bite in printed.replay(position.grid) if bite.stop == position.stop]
    return max(
        position.bites, key=lambda bite: (chance_of_winning(position.bite(bite.kind)), bite.kind in usual)
    )


def hinted_route(grid: Grid, printed: Solution, start: Stop | None = None) -> Solution:
    """Where the hints lead. They may leave the printed solution, since none must make winning less likely.

    Hints for a card that has this route as its solution lead the same way.
    """
    start = start or best_start(grid, printed.start)
    position, eaten = Position.start(grid, start), []
    while not position.is_won:
        eaten.append(hinted_bite(position, printed).kind)
        position = position.bite(eaten[-1])
    return Solution(start, tuple(eaten))
