"""A best-first walk from good grids to those that differ in a cell or two.

Cards whose start can be found from the signs come in families, and few of them are quick to explain.
Annealing finds a family, and this walk finds the rest of it.
"""

import heapq
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product

from kameleo_cards.puzzles.searching.search import Goal
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.grid import GAP, LETTERS, Grid, GridError

TOLERATED_MISS = 1.4


def neighbours(grid: Grid) -> Iterator[Grid]:
    """With one cell changed, or two swapped."""
    cells, (_, width) = "".join(grid.rows), grid.shape
    places = range(len(cells))
    changes = [{place: letter} for place, letter in product(places, LETTERS + GAP)]
    changes += [{one: cells[other], other: cells[one]} for one, other in combinations(places, 2)]
    for change in changes:
        changed = "".join(change.get(place, cells[place]) for place in places)
        if changed != cells:
            with suppress(GridError):
                yield Grid(tuple(changed[first : first + width] for first in places[::width]))


def explore(seeds: list[Grid], goal: Goal, most_grids: int) -> Iterator[Analysis]:
    """Every grid met that comes near the goal."""
    waiting = sorted((0.0, seed.rows) for seed in seeds)
    seen: set[str] = set()
    while waiting and len(seen) < most_grids:
        _, rows = heapq.heappop(waiting)
        for grid in neighbours(Grid(rows)):
            if (key := twin_key(grid)) in seen:
                continue
            seen.add(key)
            if find := goal.judge(grid, TOLERATED_MISS):
                heapq.heappush(waiting, (find.miss, grid.rows))
                yield find.analysis
