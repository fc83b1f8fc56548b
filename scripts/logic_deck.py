"""The method of the logic deck, which docs/decks.md describes."""

import math
import re
from itertools import accumulate
from random import Random
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.reasoning.explanation import explain, length_of
from kameleo_cards.puzzles.reasoning.proof import Idea
from kameleo_cards.puzzles.searching.goals import Reasoned
from kameleo_cards.puzzles.searching.search import Pattern, Search, run_search
from kameleo_cards.puzzles.searching.spread import spread
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.puzzles.solving.twins import Variety
from kameleo_cards.rules.grid import Kind, Shape, columns_of
from kameleo_cards.support.workers import Workers, all_cores

# For each card in turn: rows, columns and insects.
SIZES = {
    Level.MEDIUM: "346 347 347 348 447 447 358 448 449",
    Level.HARD: "348 348 448 448 359 359 359 449 449 449 4410 4410 4510 4510 4510 4511 4511 5511",
    Level.EXPERT: "3510 3510 4410 4410 4410 4411 4411 4411 4511 4511 4511 4512 4512 4512 4512 "
    "5512 5512 4513 4513 4513 5513 5513 5513 5514 5514 5514 5515",
}
ODDS = {Level.MEDIUM: (14, 16), Level.HARD: (28, 96), Level.EXPERT: (112, 16_000)}
TRIES = {Level.MEDIUM: 16, Level.HARD: 4, Level.EXPERT: 6}
FIRST_IDEAS = [set(), {Idea.SURE_BITE}, {Idea.ONLY_STOP}]
"""What the first cards need from their start. The very first only needs all of a kind to go together."""


class Entrant(NamedTuple):
    analysis: Analysis
    pattern: Pattern
    length: int
    ideas: set[Idea]
    big_bites: float


def entrant(analysis: Analysis, pattern: Pattern) -> Entrant:
    cases, bites = explain(analysis), analysis.solution.replay(analysis.grid)
    ideas = {step.idea for step in cases[-1].steps} - {Idea.WALK}
    return Entrant(
        analysis, pattern, length_of(cases), ideas, sum(len(it.cells) > 1 for it in bites) / len(bites)
    )


def entrants(search: Search) -> list[Entrant]:
    puzzles = (find.analysis for find in run_search(search).found)
    varied = [
        it
        for it in puzzles
        if sum(bool(it.grid.count(kind)) for kind in Kind) >= min(4, search.pattern.insects // 2)
    ]
    return [entrant(puzzle, search.pattern) for puzzle in varied[:25]]


def flaws(it: Entrant, aim: float) -> float:
    return (
        1.5 * abs(math.log(it.analysis.odds / aim))
        + 7 * max(0, 0.34 - it.big_bites)
        + it.length / 25
        + 2 * (not it.ideas)
    )


def admit(it: Entrant, variety: Variety, taken: set) -> bool:
    """Grids with the same gaps or figures can differ in many cells and still be solved alike."""
    rows = tuple(re.sub("[A-Z]", "A", row) for row in it.analysis.grid.rows)
    traits = set(accumulate(range(3), lambda turned, _: columns_of(turned[::-1]), initial=rows))
    traits.add((it.pattern, it.analysis.odds, it.analysis.habit_odds, it.big_bites, frozenset(it.ideas)))
    if traits & taken or not variety.admit(it.analysis.grid):
        return False
    taken |= traits
    return True


def level_of_cards(level: Level, variety: Variety, workers: Workers, chance: Random) -> list[Entrant]:
    sizes = [(Shape(int(it[0]), int(it[1])), int(it[2:])) for it in SIZES[level].split()]
    patterns = [Pattern(shape, shape.area - insects) for shape, insects in sizes]
    low, high = ODDS[level]
    rungs = [(it, round(low * (high / low) ** (n / (len(patterns) - 1)))) for n, it in enumerate(patterns)]
    searches = [
        Search(pattern, Reasoned(level, aim), 2500, chance.getrandbits(64))
        for pattern, aim in rungs
        for _ in range(TRIES[level])
    ]
    pool = [it for found in workers.map(entrants, searches) for it in found]
    chosen: list[Entrant] = []
    taken = set()
    if level is Level.MEDIUM:
        for ideas in FIRST_IDEAS:
            showing = sorted(
                (it for it in pool if it.ideas == ideas), key=lambda it: it.length + it.pattern.shape.area
            )
            chosen.append(next(it for it in showing if admit(it, variety, taken)))
        pool = [
            it for it in pool if len(it.ideas) < 2 and it.length > max(first.length for first in chosen) + 1
        ]
    for pattern, aim in reversed(rungs[len(chosen) :]):
        best = sorted(pool, key=lambda it: flaws(it, aim) + 3 * (it.pattern != pattern))
        chosen.append(next(it for it in best if admit(it, variety, taken)))
    return chosen


def logic(beside) -> list[Card]:
    chance, variety = Random(1), Variety(beside)
    with Workers(all_cores()) as workers:
        chosen = [it.analysis for level in SIZES for it in level_of_cards(level, variety, workers, chance)]
    # Turning a grid can change its explanation a little, so the order comes last.
    puzzles = sorted(spread(chosen, chance), key=lambda it: (it.level.rank, length_of(explain(it)), it.odds))
    return [Card.of(f"L{number}", puzzle) for number, puzzle in enumerate(puzzles, 1)]
