"""The same puzzle, turned and with its kinds renamed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations, product
from typing import NamedTuple

from kameleo_cards.puzzles.solving.solver import Analysis, SolvedGrid
from kameleo_cards.rules.grid import LETTERS, Grid, Kind, Shape, Stop
from kameleo_cards.rules.solo import Solution


class Disguise(NamedTuple):
    turns: int = 0
    """Quarters, clockwise."""
    names: tuple[Kind, ...] = tuple(Kind)
    """What each kind becomes."""

    def of(self, puzzle: Analysis) -> Analysis:
        grid = self.grid(puzzle.grid)
        shape = puzzle.grid.shape
        starts = [self.stop(start, shape) for start in puzzle.winning_starts]
        starts.sort(key=grid.shape.stops.index)
        solution = puzzle.solution and self.solution(puzzle.solution, shape)
        given_start = puzzle.given_start and self.stop(puzzle.given_start, shape)
        return replace(
            puzzle, grid=grid, solution=solution, winning_starts=tuple(starts), given_start=given_start
        )

    def grid(self, grid: Grid) -> Grid:
        for _ in range(self.turns):
            grid = grid.turned()
        return grid.renamed(dict(zip(Kind, self.names, strict=True)))

    def stop(self, stop: Stop, shape: Shape) -> Stop:
        for _ in range(self.turns):
            # The left side becomes the top, so every stop comes that much later in the ring.
            turned = Shape(shape.columns, shape.rows)
            stop = turned.clockwise(turned.stops[shape.rows], shape.stops.index(stop))
            shape = turned
        return stop

    def solution(self, solution: Solution, shape: Shape) -> Solution:
        names = dict(zip(Kind, self.names, strict=True))
        return Solution(self.stop(solution.start, shape), tuple(names[kind] for kind in solution.eat))


def versions(grid: Grid) -> list[Disguise]:
    """The disguises that give different grids, the grid itself first. Printed sets rely on this order.

    From one to the next the grid turns, and in each run of four no kind keeps a name.
    """
    swaps = ((0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0))
    first, *others = Kind
    names = [tuple((first, *rest)[at] for at in swap) for rest in permutations(others) for swap in swaps]
    distinct: dict[Grid, Disguise] = {}
    for lap, (index, its_names) in product(range(4), enumerate(names)):
        disguise = Disguise((lap + index) % 4, its_names)
        distinct.setdefault(disguise.grid(grid), disguise)
    return list(distinct.values())


def analyse_twins(twins: Sequence[Grid]) -> list[Analysis]:
    """What `analyse` gives for each, for the cost of solving one."""
    first, *others = twins
    solved = SolvedGrid.of(first)
    analyses = [solved.analysis()]
    for twin in others:
        disguise = _disguise_of(first, twin)
        turned_stops = [disguise.stop(stop, first.shape) for stop in first.shape.stops]
        top = turned_stops.index(twin.shape.stops[0])
        letters = [LETTERS[disguise.names.index(kind)] for kind in Kind]
        analyses.append(disguise.of(solved.analysis(top, letters)))
    return analyses


def _disguise_of(grid: Grid, twin: Grid) -> Disguise:
    disguises = (Disguise(turns, names) for turns in range(4) for names in permutations(Kind))
    return next(disguise for disguise in disguises if disguise.grid(grid) == twin)
