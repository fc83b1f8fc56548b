"""What a search can aim for."""

import math
from dataclasses import dataclass

from kameleo_cards.puzzles import tuning
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.puzzles.search import Find, Pattern
from kameleo_cards.puzzles.solver import analyse_unless_easier
from kameleo_cards.rules.grid import Grid


@dataclass(frozen=True, slots=True)
class Odds:
    """A grid of `level`, with odds near `aim`."""

    level: Level
    aim: float
    unique: bool = False

    temperature = tuning.TEMPERATURE
    patience = tuning.PATIENCE

    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        analysis = analyse_unless_easier(grid, max(1.0, self.aim / math.exp(tolerated)))
        if analysis is None or analysis.odds is None:
            return None
        miss = abs(math.log(analysis.odds / self.aim))
        miss += self.unique * tuning.EXTRA_SOLUTION_COST * math.log(analysis.solutions)
        will_do = analysis.level is self.level and (analysis.solutions == 1 or not self.unique)
        return Find(analysis, miss, will_do)

    def wants_line_of_one_kind(self, pattern: Pattern) -> bool:
        return not pattern.gaps and self.level.rank >= Level.HARD.rank

    def step_cost(self, pattern: Pattern) -> float:
        solving = 1.7 ** (pattern.insects - 12) * (pattern.insects / pattern.shape.area) ** 2
        if self.wants_line_of_one_kind(pattern) and pattern.shape.rows != pattern.shape.columns:
            solving /= 5  # with a line of one kind at each end, few positions can arise
        return 0.11 + solving
