"""One guided search for a grid: simulated annealing on whatever its goal scores."""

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
    """How far it is from the aim: the score that the walk lowers."""
    will_do: bool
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
        """Steps without a better score after which a walk that has found a card is content."""

    def lines_of_one_kind(self, pattern: Pattern) -> int:
        """The most that a walk may begin with."""

    def step_cost(self, pattern: Pattern) -> float:
        """Roughly the milliseconds that one step takes. Effort is counted in these, never by the clock."""


class Search(NamedTuple):
    pattern: Pattern
    goal: Goal
    steps: int
    seed: int


class Haul(NamedTuple):
    found: list[Find]
    """Every acceptable grid met on the way, the best first."""
    steps: int


def run_search(search: Search) -> Haul:
    chance, goal, shape = Random(search.seed), search.goal, search.pattern.shape
    found: dict[Grid, Find] = {}
    tokens: list[str] = []
    movable: list[int] = []
    miss = best_miss = math.inf
    step = improved_at = 0
    is_served, polishing = False, goal.polishing(search.pattern)
    for step in range(1, search.steps + 1):
        if is_served and step - improved_at > polishing:
            break
        if step - improved_at > goal.patience:
            miss = best_miss = math.inf
        if miss == math.inf:
            trial, movable = _deal(search, chance)
        else:
            trial = _swap(tokens, movable, shape.area, chance)
        # Drawing the tolerance first tells the goal how poor a grid is not worth finishing.
        tolerated = miss - goal.temperature * math.log(1 - chance.random())
        if not (grid := _grid_of(trial, shape)) or not (find := goal.judge(grid, tolerated)):
            continue
        if find.will_do:
            found[grid], is_served = find, is_served or find.holds
            if find.miss < CLOSE_ENOUGH:
                break
        if find.miss <= tolerated:
            tokens, miss = trial, find.miss
        if miss < best_miss:
            best_miss, improved_at = miss, step
    return Haul(sorted(found.values(), key=lambda find: (not find.holds, find.miss)), step)


def _grid_of(tokens: list[str], shape: Shape) -> Grid | None:
    cells = "".join(tokens)
    try:
        return Grid(tuple(cells[at : at + shape.columns] for at in range(0, shape.area, shape.columns)))
    except GridError:  # the gaps have emptied a line
        return None


def _deal(search: Search, chance: Random) -> tuple[list[str], list[int]]:
    """The cells in reading order followed by the spare tokens, and which of them the walk may move."""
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

    Most hard oblongs have one at each end. Nine medium grids in ten have one, so a few walks begin without.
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
