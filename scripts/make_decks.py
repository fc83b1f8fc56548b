"""Make decks in output/decks by the method that chose the bundled ones.

`make decks` makes all four, in about twenty minutes, and `make decks ONLY=logic` makes one.
A released deck is frozen, since people have printed it, so nothing here writes to cards/.

The classic and expert decks are chosen like this:

1. Set a ladder of target odds, which rise by a constant factor through each level. Each rung stands
   for one card, and also fixes its size and its number of gaps.
2. Run several searches for each rung, and pool the grids that they find.
3. From the hardest rung down, take the grid whose odds are nearest to the target, unless it is a near
   copy of one already taken. Nearness is counted in steps of 2%, and a tie goes to the fewest solutions.
4. Turn each grid and rename its kinds, so that the solutions share no pattern: see `spread`.

logic_deck.py and course_deck.py describe the other two decks.
"""

import math
import sys
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from kameleo_cards import load
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.writer import catalogue_text
from kameleo_cards.puzzles.searching.generator import in_rising_odds
from kameleo_cards.puzzles.searching.goals import Odds
from kameleo_cards.puzzles.searching.search import Pattern, Search, run_search
from kameleo_cards.puzzles.searching.spread import spread
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import Analysis, analyse
from kameleo_cards.puzzles.solving.twins import Variety
from kameleo_cards.rules.examples import TEACHING_GRID, WINNING_PLAY
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.files import write_whole
from kameleo_cards.support.workers import Workers, all_cores
from scripts.course_deck import course
from scripts.logic_deck import Rung, ladder, logic

FOLDER = Path("output/decks")
NOTE = "{}\nMade by scripts/make_decks.py: see docs/decks.md."

SMALL, OBLONG, LARGE = (Pattern(Shape(*size), 0) for size in ((3, 3), (3, 4), (4, 4)))


def preference(puzzle: Analysis, aim: float) -> tuple[int, int]:
    """A sort key: how far the odds are from the aim, in steps of 2%, and then the number of solutions."""
    return int(abs(math.log(puzzle.odds / aim)) / 0.02), puzzle.solutions


def climb(rungs: list[Rung], *, unique: bool, tries: int, steps: int, chance: Random) -> list[Analysis]:
    """Pool many searches, then give each rung the nearest grid that is no near copy, hardest first."""
    searches = [
        Search(pattern, Odds(Level.of(aim), aim, unique), steps, chance.getrandbits(64))
        for pattern, aim in rungs
        for _ in range(tries)
    ]
    pool: dict[tuple[Pattern, Level], list[Analysis]] = defaultdict(list)
    with Workers(all_cores()) as workers:
        for search, haul in zip(searches, workers.map(run_search, searches), strict=True):
            pool[search.pattern, search.goal.level] += [find.analysis for find in haul.found]
    variety = Variety()
    chosen = []
    for pattern, aim in reversed(rungs):
        nearest = sorted(pool[pattern, Level.of(aim)], key=partial(preference, aim=aim))
        chosen.append(next(puzzle for puzzle in nearest if variety.admit(puzzle.grid)))
    return spread(in_rising_odds(chosen), chance)


def classic() -> list[Card]:
    teaching = replace(analyse(TEACHING_GRID), solution=WINNING_PLAY)
    rungs = [
        *ladder(1.9, 7.6, [SMALL] * 7 + [OBLONG] * 7 + [LARGE, OBLONG, LARGE, OBLONG, LARGE]),
        *ladder(8.1, 24, [OBLONG] * 6 + [LARGE, OBLONG] * 5 + [LARGE] * 4),
        *ladder(25.2, 65, [OBLONG, LARGE] * 5 + [LARGE] * 9),
        (LARGE, 79.044),
    ]
    puzzles = climb(rungs, unique=False, tries=10, steps=250, chance=Random(1))
    return [Card.of(str(number), puzzle) for number, puzzle in enumerate([teaching, *puzzles], 1)]


def expert() -> list[Card]:
    cards_by_gaps = {
        Shape(3, 4): {3: 2},
        Shape(4, 4): {6: 2, 5: 4},
        Shape(4, 5): {8: 4, 7: 3, 6: 3},
        Shape(5, 5): {11: 3, 10: 3, 9: 3},
    }
    patterns = []
    for shape, counts in cards_by_gaps.items():
        for gaps, cards in counts.items():
            patterns += [Pattern(shape, gaps)] * cards
    puzzles = climb(ladder(105, 140_000, patterns), unique=True, tries=8, steps=4000, chance=Random(1))
    return [Card.of(f"X{number}", puzzle) for number, puzzle in enumerate(puzzles, 1)]


def main() -> None:
    older = [card.grid for name in ("classic", "expert") for card in load(name).cards]
    logic_grids = [card.grid for card in load("logic").cards]
    for name, make, summary in (
        ("classic", classic, "60 cards on full grids, playable with the boxed game's tokens."),
        ("expert", expert, "27 cards with gaps, each with exactly one solution."),
        ("logic", partial(logic, older), "54 cards that can be reasoned out without a guess."),
        ("course", partial(course, older + logic_grids), "72 cards with one solution, in six chapters."),
    ):
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        text = catalogue_text(make(), NOTE.format(summary), f"Kameleo {name.title()}")
        write_whole(FOLDER / f"{name}.yaml", text.encode())
        print(f"Wrote {FOLDER}/{name}.yaml")


if __name__ == "__main__":
    main()
