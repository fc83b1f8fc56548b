"""Where the puzzles of a page lie. They have one size of cell, and equally many spare grids."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pencil import SMALLEST_CELL, cell_for
from kameleo_cards.catalogue.deck import Card

_HEADING = 6.4
_SPARE_HEADING = 5.0
_BESIDE_RING = 3.0
_UNDER_RING = 2.0
_NARROWEST_HEADING = 60.0
_COMFORTABLE_CELL = 13.4
"""Cells are not made smaller than this for the sake of a spare grid."""
_AMPLE_CELL = 17.0
"""Beyond this, a further spare grid is worth more than larger cells."""
_MOST_GRIDS = 4


class GridPlace(NamedTuple):
    heading: Box
    grid: Box


class PuzzlePlace(NamedTuple):
    whole: Box
    grids: list[GridPlace]
    """The puzzle itself, and then its spare grids."""


class PageLayout(NamedTuple):
    cell: float
    puzzles: list[PuzzlePlace]

    @property
    def spares(self) -> int:
        return len(self.puzzles[0].grids) - 1


def lay_out(cards: Sequence[Card], room: Box, count: int | None = None) -> PageLayout | None:
    """The best layout in which any of the cards fits any of `count` places, or None if there is none.

    By default there is a place for each card.
    """
    return max(_layouts(cards, room, count or len(cards)), key=_merit, default=None)


def tight_room(slot: Box) -> Box:
    """All that a grid can have of a slot, if the slot is only just large enough."""
    return slot.inset(1.5, 0).without_top(_HEADING).without_bottom(0.6)


def _merit(layout: PageLayout) -> tuple[bool, bool, float, int, float]:
    heading_fits = layout.puzzles[0].grids[0].heading.width >= _NARROWEST_HEADING
    return heading_fits, layout.spares > 0, min(layout.cell, _AMPLE_CELL), layout.spares, layout.cell


def _layouts(cards: Sequence[Card], room: Box, count: int) -> Iterator[PageLayout]:
    for columns in range(1, min(count, 3) + 1):
        slots = room.tiles(columns, math.ceil(count / columns))[:count]
        for across, down in product((1, 2, 3), repeat=2):
            if across * down > _MOST_GRIDS:
                continue
            first = _divided(slots[0], across, down).grids[0]
            cell = _cell_for_all(cards, first.grid)
            is_roomy = cell >= _COMFORTABLE_CELL and first.heading.width >= _NARROWEST_HEADING
            if is_roomy or (cell and across == down == 1):
                yield PageLayout(cell, [_divided(slot, across, down) for slot in slots])
        if _cell_for_all(cards, tight_room(slots[0])):
            places = [GridPlace(slot.top_strip(_HEADING), tight_room(slot)) for slot in slots]
            puzzles = [PuzzlePlace(slot, [place]) for slot, place in zip(slots, places, strict=True)]
            yield PageLayout(SMALLEST_CELL, puzzles)


def _cell_for_all(cards: Sequence[Card], box: Box) -> float:
    return min(cell_for(card.grid.shape, box.size, card.given_start) for card in cards)


def _divided(slot: Box, across: int, down: int) -> PuzzlePlace:
    """Equal boxes for a puzzle's grids. Those of the top row have the taller heading."""
    places: list[GridPlace] = []
    for tile in slot.without_top(_HEADING - _SPARE_HEADING).tiles(across, down):
        heading, rest = tile.split_top(_SPARE_HEADING)
        if len(places) < across:
            heading = Box(tile.left, slot.top, tile.width, _HEADING)
        places.append(GridPlace(heading, rest.inset(_BESIDE_RING, 0).without_bottom(_UNDER_RING)))
    return PuzzlePlace(slot, places)
