"""What a search can aim for."""

import math
from dataclasses import dataclass
from fractions import Fraction

from kameleo_cards.puzzles.reasoning.four_rules import surplus
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.search import Find, Pattern
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import Analysis, analyse, analyse_unless_easier
from kameleo_cards.rules.grid import Grid


@dataclass(frozen=True, slots=True)
class Odds:
    """A grid of `level`, with odds near `aim`. It is better if its level holds against the habits."""

    level: Level
    aim: float
    unique: bool = False

    temperature = tuning.TEMPERATURE
    patience = tuning.PATIENCE

    def polishing(self, pattern: Pattern) -> float:
        if self.level not in tuning.POLISHING:
            return math.inf
        return min(tuning.POLISHING[self.level] / self.trial_cost(pattern), self.patience)

    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        analysis = analyse_unless_easier(grid, max(1.0, self.aim / math.exp(tolerated)), hasty=True)
        if analysis is None or analysis.odds is None:
            return None
        miss = abs(math.log(analysis.odds / self.aim))
        if self.unique:
            miss += tuning.EXTRA_SOLUTION_COST * math.log(analysis.solutions)
        is_acceptable = analysis.level is self.level and (analysis.solutions == 1 or not self.unique)
        holds = is_acceptable and miss <= tolerated and _holds(analysis)
        return Find(analysis, miss if holds else miss + tuning.HABIT_COST, is_acceptable, holds)

    def lines_of_one_kind(self, pattern: Pattern) -> int:
        return 0 if pattern.gaps else {Level.EASY: 0, Level.MEDIUM: 1}.get(self.level, 2)

    def trial_cost(self, pattern: Pattern) -> float:
        solving = 1.7 ** (pattern.insects - 12) * (pattern.insects / pattern.shape.area) ** 2
        if self.lines_of_one_kind(pattern) == 2 and pattern.shape.rows != pattern.shape.columns:
            solving /= 5  # with a line of one kind at each end, few positions can arise
        return 0.11 + min(solving, tuning.SWEEP_COST)


@dataclass(frozen=True, slots=True)
class Reasoned:
    """A grid that the four rules solve, and whose level holds. It is better with some big bites."""

    level: Level
    aim: float

    temperature = tuning.REASONED_TEMPERATURE
    patience = tuning.REASONED_PATIENCE

    def polishing(self, pattern: Pattern) -> float:
        return math.inf

    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        # The surplus comes first, since it refuses most trials without solving.
        left = surplus(grid, tuning.SURPLUS_SCALE * math.expm1(min(tolerated, 20)))
        if left is None:
            return None
        analysis = analyse(grid)
        if analysis.odds is None or analysis.solution is None:
            return None
        holds = not left and analysis.solutions == 1 and analysis.level is self.level and _holds(analysis)
        bites = analysis.solution.replay(grid)
        big = sum(len(bite.cells) > 1 for bite in bites) / len(bites)
        miss = math.log1p(left / tuning.SURPLUS_SCALE) + tuning.SOLUTION_COST * math.log(analysis.solutions)
        miss += tuning.AIM_COST * abs(math.log(analysis.odds / self.aim))
        miss += max(0, tuning.BIG_BITES - big) + (0 if holds else tuning.HABIT_COST)
        return Find(analysis, miss, holds, holds)

    def lines_of_one_kind(self, pattern: Pattern) -> int:
        return 0

    def trial_cost(self, pattern: Pattern) -> float:
        return tuning.REASONED_TRIAL_COST


def _holds(analysis: Analysis) -> bool:
    return analysis.level is Level.EASY or Level.of(analysis.habit_odds or Fraction(1)) is analysis.level
