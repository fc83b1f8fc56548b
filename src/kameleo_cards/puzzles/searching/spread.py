"""Turning and renaming puzzles so that no habit solves a deck.

Neither changes a puzzle's odds. Each card takes the rotation, and then the renaming, whose
habits the deck and the card's level have shown least so far. Its solution turns with it and is
still one of the shortest; solving afresh would break every tie in favour of the top side.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import permutations
from random import Random

from kameleo_cards.puzzles.solving.disguises import Disguise
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import GAP, Grid, Kind, Shape, columns_of

_Habit = tuple[Hashable, ...]

_RENAMINGS = [dict(zip(Kind, order, strict=True)) for order in permutations(Kind)]


def spread(puzzles: list[Analysis], chance: Random, shapes: Collection[Shape] = ()) -> list[Analysis]:
    """If `shapes` are named, no grid is turned into another."""
    seen: Counter[_Habit] = Counter()
    return [_least_habitual(puzzle, seen, chance, shapes) for puzzle in puzzles]


def _least_habitual(
    puzzle: Analysis, seen: Counter[_Habit], chance: Random, shapes: Collection[Shape]
) -> Analysis:
    def overall_and_in_level(habits: Iterable[_Habit]) -> list[_Habit]:
        return [(scope, *habit) for habit in habits for scope in (None, puzzle.level)]

    def wear(habits: Iterable[_Habit]) -> float:
        return sum(seen[habit] for habit in overall_and_in_level(habits)) + chance.random()

    rotations = [Disguise(turns).of(puzzle) for turns in range(4)]
    if shapes:
        rotations = [rotation for rotation in rotations if rotation.grid.shape in shapes]
    turned = min(rotations, key=lambda rotation: wear(_habits_of_place(rotation)))
    kind_habits = list(_habits_of_kind(turned))
    names = min(_RENAMINGS, key=lambda names: wear((what, names[kind]) for what, kind in kind_habits))
    chosen = Disguise(0, tuple(names.values())).of(turned)
    seen.update(overall_and_in_level([*_habits_of_place(chosen), *_habits_of_kind(chosen)]))
    return chosen


def _habits_of_place(puzzle: Analysis) -> Iterator[_Habit]:
    if puzzle.solution:
        yield from 3 * [("start", puzzle.solution.start.side)]  # the habit that would help a player most
    yield "shape", puzzle.grid.shape
    for place, _ in lines_of_one_kind(puzzle.grid):
        yield "line", place


def _habits_of_kind(puzzle: Analysis) -> Iterator[tuple[str, Kind]]:
    if puzzle.solution:
        yield "first bite", puzzle.solution.eat[0]
        yield "last bite", puzzle.solution.eat[-1]
    for _, kind in lines_of_one_kind(puzzle.grid):
        yield "line", kind
    for kind in Kind:
        yield f"{puzzle.grid.count(kind)} tokens", kind


def lines_of_one_kind(grid: Grid) -> Iterator[tuple[str, Kind]]:
    """Where each row or column filled with one kind lies, and its kind."""
    for name, lines in (("row", grid.rows), ("column", columns_of(grid.rows))):
        for index, line in enumerate(lines):
            if len(set(line)) == 1 and GAP not in line:
                place = {0: "first", len(lines) - 1: "last"}.get(index, "inner")
                yield f"{place} {name}", Kind(line[0])
