"""Where a sheet's puzzles lie. Each has two places: its own, and one for a spare grid or the key's reason."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pencil import cell_for, least_size
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import quoted

AIR = 4.0
"""Left free all round a board, to mark its stops in."""
_GUTTER = 4.0
_HEADING = 7.0
_SIDE_HEADING = 26.0


class SheetPlace(NamedTuple):
    heading: Box
    board: Box
    """Inside the air."""

    @property
    def body(self) -> Box:
        return self.board.inset(-AIR)


class PlacedPuzzle(NamedTuple):
    position: int
    """Of the card on its sheet."""
    card: Card
    is_spare: bool
    place: SheetPlace


class SheetPage(NamedTuple):
    cell: float
    puzzles: list[PlacedPuzzle]


def lay_out_sheet(cards: Sequence[Card], room: Box) -> list[SheetPage]:
    """With as many places on a page as every card fits in. Raises FitError if one does not fit alone."""
    for places in _arrangements(room):
        too_large = [card for card in cards if not _cell(card, places[0])]
        if not too_large:
            break
    else:
        card = too_large[0]
        raise FitError(
            f"the {card.grid.shape} grid of card {quoted(card.id)} needs {least_size(card.grid.shape)} to "
            f"write in, and a sheet has {places[0].board.size}: choose a larger {named('paper')}"
        )
    grids = [(position, card, is_spare) for position, card in enumerate(cards) for is_spare in (False, True)]
    pages = []
    for batch in batched(grids, len(places)):
        puzzles = [PlacedPuzzle(*grid, place) for grid, place in zip(batch, places, strict=False)]
        pages.append(SheetPage(min(_cell(puzzle.card, puzzle.place) for puzzle in puzzles), puzzles))
    return pages


def _arrangements(room: Box) -> list[list[SheetPlace]]:
    quarters = [slot.inset(_GUTTER / 2, 0) for slot in room.inset(-_GUTTER / 2, 0).tiles(2, 2)]
    halves = room.tiles(1, 2)
    return [
        [_under_heading(slot) for slot in quarters],
        [_beside_heading(slot) for slot in halves],
        [_under_heading(room)],
    ]


def _under_heading(slot: Box) -> SheetPlace:
    heading, body = slot.split_top(_HEADING)
    return SheetPlace(heading, body.inset(AIR))


def _beside_heading(slot: Box) -> SheetPlace:
    """Half a page is wider than a board needs, and its height is scarce."""
    heading, body = slot.split_left(_SIDE_HEADING)
    return SheetPlace(heading.top_strip(2.4 * _HEADING), body.inset(AIR))


def _cell(card: Card, place: SheetPlace) -> float:
    return cell_for(card.grid.shape, place.board.size, card.given_start)
