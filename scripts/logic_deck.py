"""How the cards of the logic deck are chosen.

It uses a ladder of target odds, as make_decks.py does, but searches as `generate --reasoned` does.
Besides nearness to the target, `flaws` favours big bites and short proofs. No two cards of a level have
their gaps in the same places. Once its start is known, a medium card needs at most one idea.
Within each level, the cards are sorted by the length of their proofs.
"""

import math
import re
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

# For each card in turn: rows, columns and insects. 4510 is a 4x5 grid with 10 insects.
SIZES = {
    Level.MEDIUM: "346 347 347 348 447 447 358 448 449",
    Level.HARD: "348 348 448 448 359 359 359 449 449 449 4410 4410 4510 4510 4510 4511 4511 5511",
    Level.EXPERT: "3510 3510 4410 4410 4410 4411 4411 4411 4511 4511 4511 4512 4512 4512 4512 "
    "5512 5512 4513 4513 4513 5513 5513 5513 5514 5514 5514 5515",
}
ODDS = {Level.MEDIUM: (14, 16), Level.HARD: (28, 96), Level.EXPERT: (112, 16_000)}
TRIES = {Level.MEDIUM: 16, Level.HARD: 4, Level.EXPERT: 6}
SIZE = re.compile(r"(\d)(\d)(\d+)")
FIRST_IDEAS = [set(), {Idea.SURE_BITE}, {Idea.ONLY_STOP}]
"""The ideas that the first three cards need. The very first needs only that a bite eats all of a kind."""


Rung = tuple[Pattern, float]
"""A card to find: its pattern, and the odds to come nearest to."""


def ladder(low: float, high: float, patterns: list[Pattern], digits: int | None = 3) -> list[Rung]:
    """Odds that rise by the same factor from each card to the next, rounded to so many digits."""
    last = len(patterns) - 1
    return [
        (pattern, round(low * (high / low) ** (index / last), digits))
        for index, pattern in enumerate(patterns)
    ]


class Entrant(NamedTuple):
    analysis: Analysis
    pattern: Pattern
    length: int
    ideas: set[Idea]
    big_bites: float
    """The share of its bites that take more than one insect."""


def entrant(analysis: Analysis, pattern: Pattern) -> Entrant:
    cases = explain(analysis)
    ideas = {step.idea for step in cases[-1].steps} - {Idea.WALK}
    bites = analysis.solution.replay(analysis.grid)
    big_bites = sum(len(bite.cells) > 1 for bite in bites) / len(bites)
    return Entrant(analysis, pattern, length_of(cases), ideas, big_bites)


def entrants(search: Search) -> list[Entrant]:
    puzzles = (find.analysis for find in run_search(search).found)
    fewest_kinds = min(len(Kind), search.pattern.insects // 2)
    varied = [puzzle for puzzle in puzzles if len(set(puzzle.grid.insects.values())) >= fewest_kinds]
    return [entrant(puzzle, search.pattern) for puzzle in varied[:25]]


def flaws(puzzle: Entrant, pattern: Pattern, aim: float) -> float:
    return (
        1.5 * abs(math.log(puzzle.analysis.odds / aim))
        + 7 * max(0, 0.34 - puzzle.big_bites)
        + puzzle.length / 25
        + (0 if puzzle.ideas else 2)
        + (0 if puzzle.pattern == pattern else 3)
    )


def admit(puzzle: Entrant, variety: Variety, taken: set) -> bool:
    """Take the puzzle unless it is like one already taken, and return whether it was taken.

    Grids with the same gaps or figures can differ in many cells and still be solved alike.
    """
    analysis = puzzle.analysis
    traits = {(puzzle.pattern, analysis.odds, analysis.habit_odds, puzzle.big_bites, frozenset(puzzle.ideas))}
    gaps = tuple(re.sub("[A-Z]", "A", row) for row in analysis.grid.rows)
    for _ in range(4):
        traits.add(gaps)
        gaps = columns_of(gaps[::-1])  # a quarter turn
    if traits & taken or not variety.admit(analysis.grid):
        return False
    taken |= traits
    return True


def level_of_cards(level: Level, variety: Variety, workers: Workers, chance: Random) -> list[Entrant]:
    sizes = [
        (Shape(int(rows), int(columns)), int(insects))
        for rows, columns, insects in SIZE.findall(SIZES[level])
    ]
    rungs = ladder(
        *ODDS[level], [Pattern(shape, shape.area - insects) for shape, insects in sizes], digits=None
    )
    searches = [
        Search(pattern, Reasoned(level, aim), 2500, chance.getrandbits(64))
        for pattern, aim in rungs
        for _ in range(TRIES[level])
    ]
    pool = [puzzle for found in workers.map(entrants, searches) for puzzle in found]
    chosen: list[Entrant] = []
    taken = set()
    if level is Level.MEDIUM:
        simplest = sorted(pool, key=lambda puzzle: puzzle.length + puzzle.pattern.shape.area)
        for ideas in FIRST_IDEAS:
            showing = (puzzle for puzzle in simplest if puzzle.ideas == ideas)
            chosen.append(next(puzzle for puzzle in showing if admit(puzzle, variety, taken)))
        longest = max(puzzle.length for puzzle in chosen)
        pool = [puzzle for puzzle in pool if len(puzzle.ideas) < 2 and puzzle.length > longest + 1]
    for pattern, aim in reversed(rungs[len(chosen) :]):
        best = sorted(pool, key=lambda puzzle: flaws(puzzle, pattern, aim))
        chosen.append(next(puzzle for puzzle in best if admit(puzzle, variety, taken)))
    return chosen


def logic(beside) -> list[Card]:
    chance, variety = Random(1), Variety(beside)
    with Workers(all_cores()) as workers:
        chosen = [
            puzzle.analysis for level in SIZES for puzzle in level_of_cards(level, variety, workers, chance)
        ]
    # Turning a grid can change its explanation a little, so the order comes last.
    puzzles = spread(chosen, chance)
    puzzles.sort(key=lambda puzzle: (puzzle.level.rank, length_of(explain(puzzle)), puzzle.odds))
    return [Card.of(f"L{number}", puzzle) for number, puzzle in enumerate(puzzles, 1)]
