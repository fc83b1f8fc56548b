"""How the cards of the course are chosen.

1. Each card gets the targets that `generate --chapter` would give it, such as its numbers of insects and
   traps, and several searches.
2. The searches also aim for an explanation of at most MOST_WORDS, in the wordiest language. A card must
   meet that whichever way its grid is turned, because a worksheet's sets turn it.
3. A chapter's first card is chosen first, and then the others from the hardest down. Each is the grid with
   the fewest `flaws` that is not a near copy of a card in any bundled deck.

Few cards of the last chapter can be explained so briefly. There the searches only give starting points,
and neighbours.py explores the grids around them.
"""

import math
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.summary import Choice, choices
from kameleo_cards.puzzles.searching.grading import (
    CARDS_PER_CHAPTER,
    Grade,
    Graded,
    difficulty,
    dullness,
    grades,
)
from kameleo_cards.puzzles.searching.search import Find, Pattern, Search, run_search
from kameleo_cards.puzzles.searching.spread import spread
from kameleo_cards.puzzles.solving.disguises import Disguise
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.puzzles.solving.twins import Variety
from kameleo_cards.rules.grid import Grid, Shape
from kameleo_cards.support.workers import Workers, all_cores
from kameleo_cards.wording.short_explanation import explain_grid, length_of
from kameleo_cards.wording.words import languages, words_in
from scripts.neighbours import explore

SHAPES = (Shape(2, 3), Shape(3, 3), Shape(3, 4), Shape(4, 3), Shape(4, 4))
MOST_WORDS = 298
"""The promise is 300. The rest is room for renaming the kinds."""
SEARCHES_PER_CARD = 4
LAST_CHAPTER_TRAPS = (1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3)
"""Fewer than `generate` asks for, since the starts take up most of the words."""
SEARCHES_PER_FAMILY = 5
GRIDS_PER_FAMILY = 20_000
TRIALS = 2000
FINDS_KEPT = 8


def patterns_for(grade: Grade) -> list[Pattern]:
    if grade.chapter is Chapter.FIND_THE_START:
        return [Pattern(Shape(4, 4), gaps) for gaps in (8, 8, 9)]
    if grade.chapter is Chapter.LEAVE_NOBODY_BEHIND and grade.is_first:
        shapes = [Shape(3, 4)]  # on a smaller grid, the searches find none with a single trap
    elif grade.insects <= 5:
        is_opening = grade.is_first or grade.chapter is Chapter.COUNT_AND_MOVE
        shapes = [Shape(2, 3)] if is_opening else [Shape(2, 3), Shape(3, 3)]
    elif grade.insects <= 7:
        shapes = [Shape(3, 3)]
    elif grade.insects == 8:
        shapes = [Shape(3, 3), Shape(3, 4)]
    elif grade.insects == 9:
        shapes = [Shape(3, 4)]
    elif grade.insects <= 11:
        shapes = [Shape(3, 4), Shape(4, 4)]
    else:
        shapes = [Shape(4, 4)]
    return [Pattern(shape, shape.area - grade.insects) for shape in shapes]


@cache
def words_for(puzzle: Analysis, chapter: Chapter) -> int:
    """The number of words in the puzzle's explanation, in the language that needs most."""
    return max(
        length_of(explain_grid(puzzle, puzzle.solution, words, chapter).paragraphs, words)
        for words in map(words_in, languages())
    )


def is_short(puzzle: Analysis, chapter: Chapter) -> bool:
    return all(words_for(Disguise(turns).of(puzzle), chapter) <= MOST_WORDS for turns in range(4))


@dataclass(frozen=True, slots=True)
class ShortlyTold(Graded):
    def judge(self, grid: Grid, tolerated: float) -> Find | None:
        find = Graded.judge(self, grid, tolerated)
        if find is None or not find.is_acceptable:
            return find
        excess = max(0, words_for(find.analysis, self.grade.chapter) - MOST_WORDS)
        return Find(find.analysis, find.miss + min(excess / 400, 0.3), not excess, not excess)


def best_finds(search: Search) -> list[Analysis]:
    return [find.analysis for find in run_search(search).found[:FINDS_KEPT]]


def short_family(seed: int) -> list[Analysis]:
    """Cards for the last chapter with short explanations, found near the results of a few searches."""
    chance, chapter = Random(seed), Chapter.FIND_THE_START
    goal = Graded(Grade(chapter, insects=8, traps=chance.choice((2, 3)), is_first=False), None)
    any_card = Graded(replace(goal.grade, traps=1), None)
    patterns = chance.choices(patterns_for(goal.grade), k=SEARCHES_PER_FAMILY)
    searches = [Search(pattern, any_card, TRIALS, chance.getrandbits(64)) for pattern in patterns]
    seeds = [puzzle.grid for search in searches for puzzle in best_finds(search)]
    return [
        puzzle
        for puzzle in explore(seeds, goal, GRIDS_PER_FAMILY)
        if puzzle.solutions == 1
        and any_card.judge(puzzle.grid, math.inf).is_acceptable
        and words_for(puzzle, chapter) <= MOST_WORDS
    ]


@cache
def route_of(puzzle: Analysis, chapter: Chapter) -> list[Choice]:
    return choices(puzzle.grid, puzzle.solution, chapter.signs)


def flaws(puzzle: Analysis, grade: Grade, chosen: list[Analysis]) -> float:
    route = route_of(puzzle, grade.chapter)
    traps = [trap for choice in route for trap in choice.traps]
    total = 2 * dullness(puzzle) + abs(len(traps) - grade.traps)
    total += 0.7 * abs(len(puzzle.grid.insects) - grade.insects)
    total += 2 * sum(pattern_of_play(puzzle) == pattern_of_play(other) for other in chosen)
    if grade.chapter is Chapter.COUNT_AND_MOVE and not grade.is_first:
        total += 1 - sum(len(choice.position.bites) > 1 for choice in route) / len(route)
    if grade.chapter.own_sign:  # the more practice of it, the better
        signs = [trap.failure.sighting.sign for trap in traps if trap.failure.sighting]
        total += 1 - signs.count(grade.chapter.own_sign) / len(traps)
    if grade.is_first:
        total += words_for(puzzle, grade.chapter) / 100
    return total


def pattern_of_play(puzzle: Analysis) -> list[int]:
    """The sizes of its bites. Grids that share them can differ in many cells and still be played alike."""
    return [len(bite.cells) for bite in puzzle.solution.replay(puzzle.grid)]


def suits(puzzle: Analysis, goal: ShortlyTold) -> bool:
    """Whether the puzzle will do for this card, even if it was found in a search for another."""
    find = replace(goal, given_start=puzzle.given_start).judge(puzzle.grid, math.inf)
    shapes = {pattern.shape for pattern in patterns_for(goal.grade)}
    return find.is_acceptable and puzzle.grid.shape in shapes and is_short(puzzle, goal.grade.chapter)


def goals_of(chapter: Chapter) -> list[ShortlyTold]:
    graded = grades(chapter, CARDS_PER_CHAPTER)
    if chapter is Chapter.FIND_THE_START:
        graded = [
            replace(grade, traps=traps) for grade, traps in zip(graded, LAST_CHAPTER_TRAPS, strict=True)
        ]
    return [ShortlyTold(grade, None) for grade in graded]


def finds_for(goals: list[ShortlyTold], workers: Workers, chance: Random) -> list[Analysis]:
    if goals[0].grade.chapter is Chapter.FIND_THE_START:
        hauls = workers.map(short_family, [chance.getrandbits(64) for _ in goals])
    else:
        searches = [
            Search(
                pattern,
                replace(goal, given_start=chance.choice(pattern.shape.stops)),
                TRIALS,
                chance.getrandbits(64),
            )
            for goal in goals
            for pattern in chance.choices(patterns_for(goal.grade), k=SEARCHES_PER_CARD)
        ]
        hauls = workers.map(best_finds, searches)
    return [puzzle for haul in hauls for puzzle in haul]


def chapter_of_cards(chapter: Chapter, variety: Variety, workers: Workers) -> list[Analysis]:
    chance, goals = Random(int(chapter)), goals_of(chapter)
    pool = finds_for(goals, workers, chance)
    chosen: list[Analysis] = []

    def choose_for(goal: ShortlyTold) -> Analysis:
        while True:
            for puzzle in sorted(pool, key=partial(flaws, grade=goal.grade, chosen=chosen)):
                is_in_order = not chosen or difficulty(puzzle) >= difficulty(chosen[0])
                if is_in_order and suits(puzzle, goal) and variety.admit(puzzle.grid):
                    return puzzle
            pool.extend(finds_for([goal], workers, chance))

    for goal in (goals[0], *reversed(goals[1:])):
        chosen.append(choose_for(goal))
    return sorted(chosen, key=difficulty)


def course(beside: list[Grid]) -> list[Card]:
    variety = Variety(beside)
    with Workers(all_cores()) as workers:
        chosen = [puzzle for chapter in Chapter for puzzle in chapter_of_cards(chapter, variety, workers)]
    cards = [
        Card.of(f"C{number}", puzzle) for number, puzzle in enumerate(spread(chosen, Random(1), SHAPES), 1)
    ]
    return [replace(card, course_chapter=card.chapter) for card in cards]
