"""The search for the cards of one chapter, each to its own grade."""

import math
from collections import Counter
from collections.abc import Iterator
from random import Random

from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.grading import Grade, Graded, difficulty
from kameleo_cards.puzzles.searching.search import Find, Pattern, Search, run_search
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.puzzles.solving.twins import Variety
from kameleo_cards.support.workers import Workers


class ChapterHunt:
    """Each card that it chooses joins the `variety`. None is easier than the first."""

    def __init__(
        self, grades: list[Grade], patterns: list[Pattern], variety: Variety, workers: Workers, chance: Random
    ) -> None:
        self._wanted = dict(enumerate(grades))
        self._is_start_free = grades[0].chapter is Chapter.FIND_THE_START
        self._patterns = patterns
        self._variety = variety
        self._workers = workers
        self._chance = chance
        self._failures_by_card: Counter[int] = Counter()
        self._failures_by_pattern: Counter[Pattern] = Counter()
        self.chosen: list[Analysis] = []

    def searches(self) -> Iterator[None]:
        """Pause after each search, until every card is found or too many in a row were in vain."""
        patience = tuning.FREE_START_SEARCHES_IN_VAIN if self._is_start_free else tuning.SEARCHES_IN_VAIN
        in_vain = 0
        while self._wanted and in_vain < patience:
            numbers = self._next_round()
            searches = [self._plan(number) for number in numbers]
            hauls = self._workers.map(run_search, searches)
            for number, search, haul in zip(numbers, searches, hauls, strict=True):
                if number not in self._wanted:
                    continue
                if self._choose_from(haul.found):
                    del self._wanted[number]
                    self._failures_by_pattern[search.pattern] = in_vain = 0
                else:
                    self._failures_by_card[number] += 1
                    self._failures_by_pattern[search.pattern] += 1
                    in_vain += 1
                yield

    def _next_round(self) -> list[int]:
        """The cards to search for. The first goes alone, and a card that is alone gets two searches."""
        numbers = list(self._wanted)[: tuning.CHAPTER_SEARCHES_PER_ROUND] if self.chosen else [0]
        return numbers if len(numbers) > 1 else numbers * 2

    def _plan(self, number: int) -> Search:
        grade = self._wanted[number].eased(self._failures_by_card[number] // tuning.FAILURES_PER_TRAP)
        weights = [self._appeal(pattern, grade) for pattern in self._patterns]
        (pattern,) = self._chance.choices(self._patterns, weights)
        start = None if self._is_start_free else self._chance.choice(pattern.shape.stops)
        trials = min(tuning.CHAPTER_TRIALS, 4**pattern.insects)  # there are few grids with few insects
        return Search(pattern, Graded(grade, start), trials, self._chance.getrandbits(64))

    def _appeal(self, pattern: Pattern, grade: Grade) -> float:
        """Highest for the course's shapes, with the grade's insects. It falls as a pattern keeps failing."""
        density = tuning.FREE_START_DENSITY if self._is_start_free else tuning.GIVEN_START_DENSITY
        distance = tuning.INSECT_DISTANCE * abs(pattern.insects - grade.insects)
        distance += tuning.DENSITY_DISTANCE * abs(pattern.insects / pattern.shape.area - density)
        if pattern.shape not in tuning.CHAPTER_SHAPES:
            distance += tuning.SHAPE_DISTANCE
        return math.exp(-distance) / (1 + self._failures_by_pattern[pattern]) ** 2

    def _choose_from(self, found: list[Find]) -> bool:
        for puzzle in (find.analysis for find in found):
            if self.chosen and difficulty(puzzle) < difficulty(self.chosen[0]):
                continue
            if self._variety.admit(puzzle.grid):
                self.chosen.append(puzzle)
                return True
        return False
