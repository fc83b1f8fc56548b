"""The solver's analysis of a grid, with how far reasoning gets on it."""

from kameleo_cards.puzzles.reasoning.four_rules import Reasoning, reasoning_of
from kameleo_cards.puzzles.solving.solver import Analysis, analyse
from kameleo_cards.rules.grid import Grid


class ReasonedAnalysis(Analysis):
    """The class that the Python API exports as Analysis."""

    @classmethod
    def of(cls, grid: Grid) -> "ReasonedAnalysis":
        found = analyse(grid)
        return cls(grid, found.solutions, found.winning_starts, found.odds, found.solution)

    @property
    def reasoning(self) -> Reasoning | None:
        """Worked out when it is asked for. Only a grid with exactly one solution has any."""
        return reasoning_of(self.grid) if self.solutions == 1 else None
