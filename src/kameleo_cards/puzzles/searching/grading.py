"""How the cards of a chapter rise, and what a search for one of them aims at."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from kameleo_cards.puzzles.reasoning.chapters import SPARE_TRIES, Chapter, first_that_fits
from kameleo_cards.puzzles.reasoning.obstacles import Obstacles
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.search import Find, Pattern
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.puzzles.solving.solver import Analysis, analyse
from kameleo_cards.rules.grid import Grid, Kind, Stop

CARDS_PER_CHAPTER = 12
FEWEST_TRAPS_AFTER_SUPPORT = 2
TOP_ODDS = 100
"""The last sixth of each of the last two chapters reaches these."""


@dataclass(frozen=True, slots=True)
class Grade:
    """What one card of a chapter should be like."""

    chapter: Chapter
    insects: int
    traps: int
    """The fewest that it may have. A first card has exactly so many."""
    is_first: bool
    lowest_odds: float = 1

    def eased(self, steps: int) -> "Grade":
        """Easier to find. A first card takes more traps in turn, and any other fewer, and lower odds."""
        if self.is_first and self.traps:
            return replace(self, traps=self.traps + steps % tuning.MOST_FIRST_TRAPS)
        traps = max(self.traps - steps, min(self.traps, FEWEST_TRAPS_AFTER_SUPPORT))
        keeps_its_odds = steps < tuning.STEPS_WITH_TOP_ODDS
        return replace(self, traps=traps, lowest_odds=self.lowest_odds if keeps_its_odds else 1)


def grades(chapter: Chapter, count: int) -> list[Grade]:
    """Rising evenly. Only the first third may have a single trap."""
    found = []
    for index in range(count):
        height = index / max(1, count - 1)
        insects, traps = (round(low + (high - low) * height) for low, high in tuning.CHAPTER_SPANS[chapter])
        # Without a given start, the odds would not put a card with one trap before all those with two.
        if traps and index and (3 * (index + 1) > count or chapter is Chapter.FIND_THE_START):
            traps = max(traps, FEWEST_TRAPS_AFTER_SUPPORT)
        is_at_the_top = chapter >= Chapter.ONE_MEAL_TWO_STOPS and index >= count - count // 6
        found.append(Grade(chapter, insects, traps, index == 0, TOP_ODDS if is_at_the_top else 1))
    return found


def difficulty(puzzle: Analysis) -> tuple[Fraction, int]:
    """The order within a chapter. In the first, all odds are 1, so the insects decide."""
    assert puzzle.odds
    return puzzle.odds, len(puzzle.grid.insects)


@dataclass(frozen=True, slots=True)
class Graded:
    """A card of a chapter, with its grade's traps, each of which takes one try.

    A first card shows the chapter's sign straight after its first trap, and any other has a choice.
    """

    grade: Grade
    given_start: Stop | None

    temperature = tuning.CHAPTER_TEMPERATURE
    patience = tuning.CHAPTER_PATIENCE

    def polishing(self, pattern: Pattern) -> float:
        return tuning.CHAPTER_POLISHING

    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        # The obstacles come first, since they refuse most trials without solving.
        start = None if self.given_start is None else grid.shape.stops.index(self.given_start)
        obstacles = Obstacles(Board(grid), start)
        if not obstacles.winning_starts:
            return None
        spare_traps = len(obstacles.traps) - self.grade.traps
        may_have_more = self.grade.traps > 0 and not self.grade.is_first
        has_its_traps = spare_traps >= 0 if may_have_more else spare_traps == 0
        miss = abs(spare_traps) * (tuning.SPARE_TRAP_COST if has_its_traps else tuning.FAULT_COST)
        if miss > tolerated:
            return None
        most_tries = min(2 * math.expm1(min(tolerated - miss, 20)), tuning.MOST_TRIES_COUNTED)
        excess = self._excess_tries(obstacles, int(most_tries))
        miss += math.log1p(excess / 2)
        if miss > tolerated:
            return None
        analysis = analyse(grid, self.given_start)
        faults = self._faults(obstacles)
        miss += tuning.LONG_TELLING_COST * max(0, _starts_to_try(obstacles) - tuning.STARTS_TO_TRY)
        miss += tuning.EXTRA_SOLUTION_COST * math.log(analysis.solutions) + tuning.FAULT_COST * faults
        assert analysis.odds
        shortfall = max(0, math.log(self.grade.lowest_odds / analysis.odds))
        miss += tuning.LOW_ODDS_COST * shortfall
        if miss > tolerated:
            return None
        fits = analysis.solutions == 1 and has_its_traps and not (excess or faults or shortfall)
        fits = fits and first_that_fits(obstacles) is self.grade.chapter
        miss += tuning.DULLNESS_COST * dullness(analysis) + (0 if fits else tuning.FAULT_COST)
        return Find(analysis, miss, fits, fits)

    def lines_of_one_kind(self, pattern: Pattern) -> int:
        return 0

    def trial_cost(self, pattern: Pattern) -> float:
        return 0.15 + 1.5 ** (pattern.insects - 14)

    def _excess_tries(self, obstacles: Obstacles, enough: int) -> int:
        """Beyond one for each trap and losing start. The spare tries of the last chapter go to starts."""
        known = len(self.grade.chapter.signs)
        excess = obstacles.extra_tries_of(obstacles.traps, known, enough)
        if excess > enough:
            return excess
        for_starts = obstacles.extra_tries_of(obstacles.losing_starts, known, enough - excess + SPARE_TRIES)
        return excess + max(0, for_starts - SPARE_TRIES)

    def _faults(self, obstacles: Obstacles) -> int:
        chapter = self.grade.chapter
        if chapter is Chapter.COUNT_AND_MOVE:
            return int(not self.grade.is_first and not obstacles.choices)
        if not chapter.own_sign:
            return 0
        known = len(chapter.signs)
        needing_it = [trap for trap in obstacles.traps if obstacles.tries(trap, known - 1, 1) > 1]
        if not self.grade.is_first:
            return int(not needing_it)
        if not needing_it:
            return 2
        first = obstacles.traps[0]
        return int(first not in needing_it or obstacles.signs_needed(first) != known)


def _starts_to_try(obstacles: Obstacles) -> int:
    """The losing starts that show no sign at a glance. Each lengthens the explanation."""
    return sum(obstacles.signs_needed(start) > len(ALL_SIGNS) for start in obstacles.losing_starts)


def dullness(puzzle: Analysis) -> float:
    """0 for a card with some big bites and all the kinds that it has room for, and about 1 for a plod."""
    assert puzzle.solution
    insects, bites = len(puzzle.grid.insects), len(puzzle.solution.eat)
    missing_kinds = min(len(Kind), (insects + 1) // 2) - len(set(puzzle.solution.eat))
    eaten_together = (insects - bites) / insects
    return max(0, 1 - eaten_together / tuning.EATEN_TOGETHER) + max(0, missing_kinds) / 2
