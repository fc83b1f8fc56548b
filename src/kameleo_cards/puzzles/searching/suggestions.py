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
    grid, odds = found.grid, found.odds or 1
    # A single solution makes odds of at least the number of stops, so nothing easier is worth finishing.
    floor = float(odds if found.solutions == 1 else min(odds, len(grid.shape.stops)))
    singles = _ranked(
        _tried(grid, ((change,) for change in _changes(grid)), 1.0 if found.odds is None else floor / 2)
    )
    if len(singles) >= _MOST_SUGGESTIONS:
        floor = max(floor, min(float(_odds(singles[_MOST_SUGGESTIONS - 1])), len(grid.shape.stops)))
    firsts = [it.changes[0] for it in singles[:_BEST_FIRST_CHANGES]]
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
    better = [
        it
        for it in _ranked([*singles, *_tried(grid, pairs, floor)])
        if found.odds is None or _odds(it) > found.odds or it.analysis.solutions == 1 < found.solutions
    ]
    # The best with a single solution and the best single change are sure of a place.
    picks = [it for it in better if it.analysis.solutions == 1][:1] + [
        it for it in better if len(it.changes) == 1
    ][:1]
    distinct: dict[str, Suggestion] = {}
    for it in (*picks, *better):
        if len(distinct) < _MOST_SUGGESTIONS:
            distinct.setdefault(twin_key(it.analysis.grid), it)
    return _ranked(distinct.values())


def _odds(suggestion: Suggestion) -> Fraction:
    return suggestion.analysis.odds or Fraction(0)


def _ranked(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    return sorted(suggestions, key=lambda it: (-_odds(it), it.analysis.solutions, len(it.changes)))


def _changes(grid: Grid) -> Iterator[Change]:
    for row, column, new in product(range(grid.shape.rows), range(grid.shape.columns), LETTERS + GAP):
        if new != grid.rows[row][column]:
            yield Change((row, column), grid.rows[row][column], new)


def _tried(grid: Grid, options: Iterable[tuple[Change, ...]], lowest_odds: float) -> Iterator[Suggestion]:
    for changes in options:
        rows = list(map(list, grid.rows))
        for (row, column), _, new in changes:
            rows[row][column] = new
        try:
            analysis = analyse_unless_easier(Grid(tuple(map("".join, rows))), max(1.0, 0.999 * lowest_odds))
        except GridError:
            continue
        if analysis and analysis.solutions:
            yield Suggestion(analysis, changes)
