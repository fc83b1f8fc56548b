"""A varied set of puzzles that meets a brief.

Searches are planned in rounds and their results are taken in order, and effort is counted in
trials. So neither the number of cores nor their speed can change what comes out.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.brief import Brief
from kameleo_cards.puzzles.searching.chapter_hunt import ChapterHunt
from kameleo_cards.puzzles.searching.goals import Odds, Reasoned
from kameleo_cards.puzzles.searching.grading import difficulty, grades
from kameleo_cards.puzzles.searching.search import Find, Goal, Pattern, Search, run_search
from kameleo_cards.puzzles.searching.spread import spread
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.puzzles.solving.twins import Variety, most_varied, twin_key
from kameleo_cards.rules.grid import Grid
from kameleo_cards.support.workers import Progress, Workers, no_progress

OnFound = Callable[[list[Analysis]], None]


def generate(
    brief: Brief,
    jobs: int = 1,
    progress: Progress = no_progress,
    beside: Sequence[Grid] = (),
    on_found: OnFound | None = None,
) -> list[Analysis]:
    """The puzzles in rising odds, chapter by chapter if any are named, or ImpossibleRequest.

    None resembles a grid of `beside`. Before each report of progress, `on_found` is given all the puzzles
    that it counts, neither ordered nor spread, for a caller that may stop early.
    """

    def report(found: list[Analysis]) -> None:
        if on_found:
            on_found(found)
        progress("Searching", len(found), brief.count)

    brief.check_possible()
    chance = Random(f"kameleo {brief.seed}")
    search = _by_chapter if brief.chapters else _by_level
    with Workers(jobs) as workers:
        puzzles = search(brief, beside, workers, chance, report)
    return spread(puzzles, chance)


def _by_level(
    brief: Brief, beside: Sequence[Grid], workers: Workers, chance: Random, report: OnFound
) -> list[Analysis]:
    puzzles: list[Analysis] = []
    # The hardest level is the likeliest to fail, so it goes first.
    for level, quota in reversed(brief.quotas.items()):
        hunt = _Hunt(brief, level, [*beside, *(puzzle.grid for puzzle in puzzles)], workers, chance)
        extra_searches = 0
        for _ in hunt.searches():
            report([*puzzles, *(find.analysis for find in hunt.chosen[:quota])])
            if len(hunt.chosen) >= quota:
                extra_searches += 1
                lacking = quota - sum(find.holds for find in hunt.chosen)
                if extra_searches > tuning.SEARCHES_FOR_HABITS * min(quota, 2 * lacking):
                    break
        if len(hunt.chosen) < quota:
            raise brief.shortfall(level, len(hunt.chosen), _verdict(len(hunt.chosen)))
        best_first = sorted(hunt.chosen, key=lambda find: not find.holds)
        puzzles += [find.analysis for find in best_first[:quota]]
    return in_rising_odds(puzzles)


def _by_chapter(
    brief: Brief, beside: Sequence[Grid], workers: Workers, chance: Random, report: OnFound
) -> list[Analysis]:
    puzzles: list[Analysis] = []
    variety = Variety(beside)
    for chapter, quota in reversed(brief.chapter_quotas.items()):
        hunt = ChapterHunt(grades(chapter, quota), brief.patterns_for(chapter), variety, workers, chance)
        for _ in hunt.searches():
            report([*hunt.chosen, *puzzles])
        if len(hunt.chosen) < quota:
            raise brief.chapter_shortfall(chapter, len(hunt.chosen), _verdict(len(hunt.chosen)))
        puzzles = sorted(hunt.chosen, key=difficulty) + puzzles
    return puzzles


def _verdict(found: int) -> str:
    return f"the search found only {found} that are not near copies" if found else "the search found none"


def in_rising_odds(puzzles: list[Analysis]) -> list[Analysis]:
    return sorted(puzzles, key=lambda puzzle: (puzzle.odds, puzzle.grid.shape.area))


class _Hunt:
    """The search for the cards of one level, unlike each other and unlike those already `taken`."""

    def __init__(
        self, brief: Brief, level: Level, taken: list[Grid], workers: Workers, chance: Random
    ) -> None:
        self._brief = brief
        self._level = level
        self._workers = workers
        self._chance = chance
        self._taken = taken
        self._variety = Variety(self._taken)
        self._met: dict[str, Find] = {}
        self.chosen: list[Find] = []

    def searches(self) -> Iterator[None]:
        """Pause after each search, until every hunting ground seems exhausted."""
        for patterns in self._brief.hunting_grounds(self._level):
            yield from self._exhaust(patterns)
            self._repack()
            yield

    def _exhaust(self, patterns: list[Pattern]) -> Iterator[None]:
        failures: Counter[Pattern] = Counter()
        credit: float = tuning.EFFORT_IN_VAIN
        while True:
            # Patterns that keep failing are tried less and less.
            weights = [self._appeal(pattern) / (1 + failures[pattern]) ** 3 for pattern in patterns]
            drawn = self._chance.choices(patterns, weights, k=tuning.SEARCHES_PER_ROUND)
            searches = [self._plan(pattern) for pattern in drawn]
            for search, haul in zip(searches, self._workers.map(run_search, searches), strict=True):
                credit -= (
                    haul.trials * search.goal.trial_cost(search.pattern)
                    + len(haul.found) * tuning.EFFORT_PER_COMPARISON
                )
                failures[search.pattern] += 1
                if self._choose_from(haul.found):
                    failures[search.pattern] = 0
                    credit = min(credit + tuning.EFFORT_PER_CARD, tuning.EFFORT_IN_VAIN)
                yield
                if credit < 0:
                    return

    def _appeal(self, pattern: Pattern) -> float:
        """Well filled patterns are preferred, and so are quick ones where every shape has plenty of cards."""
        is_plentiful = self._level.rank < Level.HARD.rank and not pattern.gaps
        cost = Odds(self._level, 1).trial_cost(pattern) if is_plentiful else 1
        return (pattern.insects / pattern.shape.area) ** 2 / math.pow(cost, tuning.THRIFT)

    def _plan(self, pattern: Pattern) -> Search:
        low, high = tuning.AIMS[self._level]
        aim = round(low * (high / low) ** self._chance.random(), 3)
        goal: Goal = Odds(self._level, aim, self._brief.unique)
        if self._brief.reasoned:  # one solution makes odds of at least the number of stops
            goal = Reasoned(self._level, max(aim, len(pattern.shape.stops)))
        fewest, most = tuning.TRIALS_PER_SEARCH
        trials = min(most, max(fewest, round(tuning.EFFORT_PER_SEARCH / goal.trial_cost(pattern))))
        return Search(pattern, goal, trials, self._chance.getrandbits(64))

    def _choose_from(self, found: list[Find]) -> bool:
        """Whether a card was chosen. One is the most, since the grids of a search resemble each other."""
        for find in found:
            key = twin_key(find.analysis.grid)
            if key in self._met:
                continue
            self._met[key] = find
            if self._variety.admit(find.analysis.grid):
                self.chosen.append(find)
                return True
        return False

    def _repack(self) -> None:
        """Where puzzles are scarce, first come, first served wastes some: choose again among all met."""
        if len(self._met) > tuning.LARGEST_REPACKING:
            return
        taken = Variety(self._taken)
        met = {find.analysis.grid: find for find in self._met.values()}
        grids = most_varied([grid for grid in met if not taken.resembles(grid)], self._chance)
        if len(grids) > len(self.chosen):
            self.chosen = [met[grid] for grid in grids]
            self._variety = Variety(self._taken + grids)
