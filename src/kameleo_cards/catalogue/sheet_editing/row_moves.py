"""Where each row goes when cards are added, removed and reordered."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from kameleo_cards.catalogue.sheet_reader.book import ROWS_IN_EXCEL


class MovedRows(NamedTuple):
    """What has become of some adjacent rows."""

    top: int
    bottom: int
    is_in_order: bool
    """None of them was removed, and none has overtaken another."""
    has_strangers: bool
    """Other old rows now lie among them."""


class RowMoves:
    """As if whole rows were cut, inserted and deleted in a spreadsheet.

    As few cards as possible are moved, so a heading between cards stays with the cards that stay.
    """

    def __init__(self, cards: Sequence[range], origins: Sequence[int | None]) -> None:
        """`cards` has the rows of each old card, which are several if its cells are merged.

        `origins` says which old card each new one was, if any. There is at least one of each.
        """
        self._last = cards[-1][-1]
        # The old row of each new one, and the new row of each old one, down to the last card. No row is 0.
        self._sources: list[int | None] = [None]
        self._places: list[int | None] = [None] * (self._last + 1)
        self.card_rows = [0] * len(origins)
        """The row of each new card."""
        self._arrange(cards, origins)
        self._growth = len(self._sources) - len(self._places)
        is_old = (
            source is not None and self._places[source] == row for row, source in enumerate(self._sources)
        )
        self._old_rows_through = list(accumulate(map(int, is_old)))
        """For each new row, how many old rows stand in it or above it. Copies do not count."""
        moved = (row for row in range(1, self._last + 1) if self._places[row] != row)
        self._first_moved = next(moved, self._last + 1 if self._growth else ROWS_IN_EXCEL + 1)

    def _arrange(self, cards: Sequence[range], origins: Sequence[int | None]) -> None:
        staying = _longest_in_order(origins)
        # Each card that stays brings along those that now follow it. The first also brings those before it.
        brought: dict[int, list[int]] = defaultdict(list)
        first = origins[min(staying)] if staying else None
        row = cards[first or 0].start
        for position, origin in enumerate(origins):
            if origin is not None and position in staying:
                row = cards[origin].start
            brought[row].append(position)
        of_cards = {row for rows in cards for row in rows}
        for row in range(1, self._last + 1):
            if row not in of_cards:
                self._add(row)
            for position in brought.get(row, ()):
                self.card_rows[position] = len(self._sources)
                origin = origins[position]
                for source in [None] if origin is None else cards[origin]:
                    self._add(source)

    def _add(self, source: int | None) -> None:
        if source is not None and self._places[source] is None:
            self._places[source] = len(self._sources)
        self._sources.append(source)

    def place(self, old_row: int) -> int | None:
        """None if the row is removed."""
        return self._places[old_row] if old_row <= self._last else old_row + self._growth

    def source(self, new_row: int) -> int | None:
        """None if the row is new."""
        return self._sources[new_row] if new_row < len(self._sources) else new_row - self._growth

    def carried(self, old_rows: Sequence[int]) -> list[tuple[int, int]]:
        """The new and the old number of each of these that is kept, in their new order."""
        wanted = set(old_rows)
        pairs = [(row, source) for row, source in enumerate(self._sources) if source and source in wanted]
        return pairs + [(row + self._growth, row) for row in sorted(wanted) if row > self._last]

    def span(self, top: int, bottom: int) -> MovedRows | None:
        """None if all these rows are removed."""
        if bottom < self._first_moved:
            return MovedRows(top, bottom, is_in_order=True, has_strangers=False)
        places = self._places[top : bottom + 1]
        kept = list(filter(None, places))
        is_in_order = places == sorted(kept)
        ends = [min(kept), max(kept)] if kept else []
        if bottom > self._last:
            below = (max(top, self._last + 1), bottom)
            ends += [min(row + self._growth, ROWS_IN_EXCEL) for row in below]
        if not ends:
            return None
        through = self._old_rows_through
        last = len(self._sources) - 1
        old_rows = through[min(max(ends), last)] - through[min(min(ends) - 1, last)]
        return MovedRows(min(ends), max(ends), is_in_order, old_rows > len(kept))


def _longest_in_order(origins: Sequence[int | None]) -> set[int]:
    """The positions of a longest rising subsequence, by patience sorting."""
    tops: list[int] = []
    top_positions: list[int] = []
    before: dict[int, int | None] = {}
    for position, origin in enumerate(origins):
        if origin is not None:
            pile = bisect_left(tops, origin)
            before[position] = top_positions[pile - 1] if pile else None
            tops[pile : pile + 1], top_positions[pile : pile + 1] = [origin], [position]
    chain = set()
    link = top_positions[-1] if tops else None
    while link is not None:
        chain.add(link)
        link = before[link]
    return chain
