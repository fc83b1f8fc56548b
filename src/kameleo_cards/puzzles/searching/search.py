"""One guided search for a grid: simulated annealing on whatever its goal scores.

Each *trial* swaps two tokens and has the goal judge the result.
"""

import math
from random import Random
from typing import NamedTuple, Protocol

from kameleo_cards.puzzles.searching.tuning import CLOSE_ENOUGH
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import GAP, LETTERS, TOKENS_PER_KIND, Grid, GridError, Shape

_TRIES_AT_A_SWAP = 50


class Pattern(NamedTuple):
    """A shape with no more rows than columns, and its number of gaps."""

    shape: Shape
    gaps: int

    @property
    def insects(self) -> int:
        return self.shape.area - self.gaps


class Find(NamedTuple):
    analysis: Analysis
    miss: float
    """How far it is from the aim: the score that the search lowers."""
    is_acceptable: bool
    holds: bool = False
    """Whether its level is known to hold against the habits."""


class Goal(Protocol):
    """What a search aims for."""

    @property
    def temperature(self) -> float: ...

    @property
    def patience(self) -> int: ...

    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        """May give None for a grid that misses by more than is tolerated."""

    def polishing(self, pattern: Pattern) -> float:
        """Trials without a better score after which a search that has found a card is content."""

    def lines_of_one_kind(self, pattern: Pattern) -> int:
        """How many lines filled with one kind a search may begin with."""

    def trial_cost(self, pattern: Pattern) -> float:
        """Roughly the milliseconds that one trial takes. Effort is counted in these, never by the clock."""


class Search(NamedTuple):
    pattern: Pattern
    goal: Goal
    trials: int
    seed: int


class Haul(NamedTuple):
    found: list[Find]
    """Every acceptable grid met on the way, the best first."""
    trials: int


def run_search(search: Search) -> Haul:
    chance = Random(search.seed)
    goal = search.goal
    shape = search.pattern.shape
    found: dict[Grid, Find] = {}
    tokens: list[str] = []
    movable: list[int] = []
    miss = best_miss = math.inf
    trial = improved_at = 0
    has_card = False
    polishing = goal.polishing(search.pattern)
    for trial in range(1, search.trials + 1):
        if has_card and trial - improved_at > polishing:
            break
        if trial - improved_at > goal.patience:
            miss = best_miss = math.inf
        if miss == math.inf:
            tried, movable = _deal(search, chance)
        else:
            tried = _swap(tokens, movable, shape.area, chance)
        # Drawing the tolerance first tells the goal how poor a grid is not worth finishing.
        tolerated = miss - goal.temperature * math.log(1 - chance.random())
        grid = _grid_of(tried, shape)
        find = goal.judge(grid, tolerated) if grid else None
        if not find:
            continue
        if find.is_acceptable:
            found[find.analysis.grid] = find
            has_card = has_card or find.holds
            if find.miss < CLOSE_ENOUGH:
                break
        if find.miss <= tolerated:
            tokens, miss = tried, find.miss
        if miss < best_miss:
            best_miss, improved_at = miss, trial
    return Haul(sorted(found.values(), key=lambda find: (not find.holds, find.miss)), trial)


def _grid_of(tokens: list[str], shape: Shape) -> Grid | None:
    cells = "".join(tokens)
    try:
        return Grid(tuple(cells[at : at + shape.columns] for at in range(0, shape.area, shape.columns)))
    except GridError:  # the gaps have emptied a line
        return None


def _deal(search: Search, chance: Random) -> tuple[list[str], list[int]]:
    """The cells in reading order followed by the spare tokens, and which of them the search may move."""
    shape, gaps = search.pattern
    fixed = _lines_of_one_kind(shape, search.goal.lines_of_one_kind(search.pattern), chance)
    box = list(LETTERS * TOKENS_PER_KIND)
    for letter in fixed.values():
        box.remove(letter)
    chance.shuffle(box)
    filled = _cells_in_every_line(shape, chance)
    empty = chance.sample(sorted(set(range(shape.area)) - filled), gaps)
    tokens = [GAP if cell in empty else fixed.get(cell) or box.pop() for cell in range(shape.area)] + box
    return tokens, [index for index in range(len(tokens)) if index not in fixed]


def _lines_of_one_kind(shape: Shape, most: int, chance: Random) -> dict[int, str]:
    """Every hard full 3x4 and 4x4 has a short line of one kind, nearly always at an edge.

    Most hard oblongs have one at each end. Nine medium grids in ten have one, so a few searches have none.
    Shapes are searched with their short lines as columns.
    """
    if not most or (most == 1 and shape.rows != shape.columns and chance.random() < 0.15):
        return {}
    if most == 1:
        columns = [chance.randrange(shape.columns)]
    elif shape.rows == shape.columns:
        columns = [0 if chance.random() < 0.9 else 1]
    else:
        columns = [0, shape.columns - 1] if chance.random() < 0.8 else [0]
    return {
        row * shape.columns + column: letter
        for column, letter in zip(columns, LETTERS, strict=False)
        for row in range(shape.rows)
    }


def _cells_in_every_line(shape: Shape, chance: Random) -> set[int]:
    rows, columns = (chance.sample(range(length), length) for length in shape)
    return {rows[i % shape.rows] * shape.columns + columns[i % shape.columns] for i in range(max(shape))}


def _swap(tokens: list[str], movable: list[int], area: int, chance: Random) -> list[str]:
    """Exchange two cells, or an insect and a spare token."""
    swapped = tokens.copy()
    for _ in range(_TRIES_AT_A_SWAP):
        one, other = sorted((chance.choice(movable), chance.choice(movable)))
        if one < area and tokens[one] != tokens[other] and (other < area or tokens[one] != GAP):
            swapped[one], swapped[other] = tokens[other], tokens[one]
            break
    return swapped
