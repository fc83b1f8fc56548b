"""Small changes that make a grid solvable, harder, or unique."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from kameleo_cards.puzzles.solving.solver import Analysis, analyse_unless_easier
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.grid import GAP, LETTERS, Cell, Grid, GridError

_MOST_SUGGESTIONS = 5
_MOST_INSECTS_FOR_EVERY_PAIR = 11
"""With more, a second change is only tried after the best first ones, or as a swap."""
_BEST_FIRST_CHANGES = 3


class Change(NamedTuple):
    cell: Cell
    old: str
    new: str


class Suggestion(NamedTuple):
    analysis: Analysis
    changes: tuple[Change, ...]


def suggest(found: Analysis) -> list[Suggestion]:
    """Each is solvable, and has higher odds than the grid, or a single solution where that has several."""
    grid = found.grid
    odds = found.odds or 1
    starts = 1 if found.given_start else len(grid.shape.stops)
    # A single solution makes odds of at least the number of starts, so nothing easier is worth finishing.
    floor = float(odds if found.solutions == 1 else min(odds, starts))
    singles = _ranked(_tried(found, combinations(_changes(grid), 1), floor / 2))
    if len(singles) >= _MOST_SUGGESTIONS:
        floor = max(floor, min(float(_odds(singles[_MOST_SUGGESTIONS - 1])), starts))
    firsts = [single.changes[0] for single in singles[:_BEST_FIRST_CHANGES]]
    pairs = (
        (one, other)
        for one, other in combinations(_changes(grid), 2)
        if one.cell != other.cell
        and (
            len(grid.insects) <= _MOST_INSECTS_FOR_EVERY_PAIR
            or (one.old, one.new) == (other.new, other.old)
            or one in firsts
            or other in firsts
        )
    )
    tried = _ranked([*singles, *_tried(found, pairs, floor)])
    better = [option for option in tried if _is_better(option, found)]
    unique = [option for option in better if option.analysis.solutions == 1]
    small = [option for option in better if len(option.changes) == 1]
    distinct: dict[str, Suggestion] = {}
    # The best with a single solution and the best single change are sure of a place.
    for option in (*unique[:1], *small[:1], *better):
        if len(distinct) < _MOST_SUGGESTIONS:
            distinct.setdefault(twin_key(option.analysis.grid, found.given_start), option)
    return _ranked(distinct.values())


def _is_better(suggestion: Suggestion, original: Analysis) -> bool:
    return _odds(suggestion) > (original.odds or 0) or suggestion.analysis.solutions == 1 < original.solutions


def _odds(suggestion: Suggestion) -> Fraction:
    return suggestion.analysis.odds or Fraction(0)


def _ranked(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    return sorted(suggestions, key=lambda one: (-_odds(one), one.analysis.solutions, len(one.changes)))


def _changes(grid: Grid) -> Iterator[Change]:
    for row, column, new in product(range(grid.shape.rows), range(grid.shape.columns), LETTERS + GAP):
        if new != grid.rows[row][column]:
            yield Change((row, column), grid.rows[row][column], new)


def _tried(
    found: Analysis, options: Iterable[tuple[Change, ...]], lowest_odds: float
) -> Iterator[Suggestion]:
    for changes in options:
        rows = list(map(list, found.grid.rows))
        for (row, column), _, new in changes:
            rows[row][column] = new
        try:
            grid = Grid(tuple(map("".join, rows)))
            analysis = analyse_unless_easier(
                grid, max(1.0, 0.999 * lowest_odds), given_start=found.given_start
            )
        except GridError:
            continue
        if analysis and analysis.solutions:
            yield Suggestion(analysis, changes)
