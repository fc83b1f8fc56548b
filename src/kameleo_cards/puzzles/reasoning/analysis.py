"""The solver's analysis of a grid, with how far reasoning gets on it."""

from kameleo_cards.puzzles.reasoning.chapters import Chapter, chapter_of
from kameleo_cards.puzzles.reasoning.four_rules import Reasoning, reasoning_of
from kameleo_cards.puzzles.solving.solver import Analysis, analyse
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Position


class ReasonedAnalysis(Analysis):
    """The class that the Python API exports as Analysis."""

    @classmethod
    def of(cls, grid: Grid, given_start: Stop | None = None) -> "ReasonedAnalysis":
        if given_start:
            Position.start(grid, given_start)  # refuses a stop that is not on the ring
        found = analyse(grid, given_start)
        return cls(grid, found.solutions, found.winning_starts, found.odds, found.solution, given_start)

    @property
    def reasoning(self) -> Reasoning | None:
        """Worked out when it is asked for. Only a grid with exactly one solution has any."""
        return reasoning_of(self.grid, self.given_start) if self.solutions == 1 else None

    @property
    def chapter(self) -> Chapter | None:
        """The chapter of the course that it fits, if any. That too needs exactly one solution."""
        return chapter_of(self.grid, self.given_start) if self.solutions == 1 else None
