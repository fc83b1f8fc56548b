"""One guided search for a grid: simulated annealing on the logarithm of the odds."""

import math
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from kameleo_cards.puzzles.levels import Level
from kameleo_cards.puzzles.solver import Analysis, analyse_unless_easier
from kameleo_cards.rules.grid import GAP, LETTERS, TOKENS_PER_KIND, Grid, GridError, Shape

_TEMPERATURE = 0.15
_CLOSE_ENOUGH = math.log(1.1)
_EXTRA_SOLUTION_COST = 0.3
_PATIENCE = 150
"""Steps without a better score after which the walk starts afresh."""


class Pattern(NamedTuple):
    """A shape with no more rows than columns, and its number of gaps."""

    shape: Shape
    gaps: int

    @property
    def insects(self) -> int:
        return self.shape.area - self.gaps

    def has_line_of_one_kind(self, level: Level) -> bool:
        return not self.gaps and level.rank >= Level.HARD.rank

    def step_cost(self, level: Level) -> float:
        """Roughly the milliseconds that one step takes. Effort is counted in these, never by the clock."""
        solving = 1.7 ** (self.insects - 12) * (self.insects / self.shape.area) ** 2
        if self.has_line_of_one_kind(level) and self.shape.rows != self.shape.columns:
            solving /= 5  # with a line of one kind at each end, few positions can arise
        return 0.11 + solving


@dataclass(frozen=True, slots=True)
class Search:
    """Look for a grid of `level` with odds near `aim`, for at most `steps` steps."""

    pattern: Pattern
    level: Level
    aim: float
    unique: bool
    steps: int
    seed: int

    def accepts(self, analysis: Analysis) -> bool:
        return analysis.level is self.level and (analysis.solutions == 1 or not self.unique)

    def miss(self, analysis: Analysis) -> float:
        """How far a grid is from the aim: the score that the walk lowers."""
        if analysis.odds is None:
            return math.inf
        surplus = _EXTRA_SOLUTION_COST * math.log(analysis.solutions) if self.unique else 0
        return abs(math.log(analysis.odds / self.aim)) + surplus


class Haul(NamedTuple):
    found: list[Analysis]
    """Every acceptable grid met on the way, the nearest to the aim first."""
    steps: int


def run_search(search: Search) -> Haul:
    chance = Random(search.seed)
    found: dict[Grid, Analysis] = {}
    tokens: list[str] = []
    movable: list[int] = []
    miss = best_miss = math.inf
    step = improved_at = 0
    for step in range(1, search.steps + 1):
        if step - improved_at > _PATIENCE:
            miss = best_miss = math.inf
        if miss == math.inf:
            trial, movable = _deal(search, chance)
        else:
            trial = _swap(tokens, movable, search.pattern.shape.area, chance)
        # Drawing the tolerance first tells the solver how easy a grid is not worth finishing.
        tolerated = miss - _TEMPERATURE * math.log(1 - chance.random())
        analysis = _grade(trial, search.pattern.shape, max(1.0, search.aim / math.exp(tolerated)))
        if analysis is None:
            continue
        trial_miss = search.miss(analysis)
        if search.accepts(analysis):
            found[analysis.grid] = analysis
            if trial_miss < _CLOSE_ENOUGH:
                break
        if trial_miss <= tolerated:
            tokens, miss = trial, trial_miss
        if miss < best_miss:
            best_miss, improved_at = miss, step
    return Haul(sorted(found.values(), key=search.miss), step)


def _grade(tokens: list[str], shape: Shape, lowest_odds: float) -> Analysis | None:
    cells = "".join(tokens)
    try:
        grid = Grid(tuple(cells[at : at + shape.columns] for at in range(0, shape.area, shape.columns)))
    except GridError:  # the gaps have emptied a line
        return None
    return analyse_unless_easier(grid, lowest_odds)


def _deal(search: Search, chance: Random) -> tuple[list[str], list[int]]:
    """The cells in reading order followed by the spare tokens, and which of them the walk may move."""
    shape, gaps = search.pattern
    fixed = _lines_of_one_kind(shape, chance) if search.pattern.has_line_of_one_kind(search.level) else {}
    box = list(LETTERS * TOKENS_PER_KIND)
    for letter in fixed.values():
        box.remove(letter)
    chance.shuffle(box)
    filled = _cells_in_every_line(shape, chance)
    empty = chance.sample(sorted(set(range(shape.area)) - filled), gaps)
    tokens = [GAP if cell in empty else fixed.get(cell) or box.pop() for cell in range(shape.area)] + box
    return tokens, [index for index in range(len(tokens)) if index not in fixed]


def _lines_of_one_kind(shape: Shape, chance: Random) -> dict[int, str]:
    """Every hard full 3x4 and 4x4 has a short line of one kind, nearly always at an edge.

    Most hard oblongs have one at each end. Shapes are searched with their short lines as columns.
    """
    if shape.rows == shape.columns:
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
    pairs = [
        (one, other)
        for one, other in combinations(movable, 2)
        if one < area and tokens[one] != tokens[other] and (other < area or tokens[one] != GAP)
    ]
    if pairs:
        one, other = chance.choice(pairs)
        swapped[one], swapped[other] = tokens[other], tokens[one]
    return swapped
