"""The order of the pages between a book's covers. The first is a left-hand page."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art.pen import Drawing
from kameleo_cards.printing.booklet import PAGES_PER_SHEET

_COVERS = 2


class BookPage(NamedTuple):
    section: str
    """Its name in the foot and in the contents. A page for notes has none."""
    drawing: Drawing


def in_order(
    front: Sequence[BookPage],
    answers: Sequence[Sequence[BookPage]],
    notes: BookPage,
    divider: Sequence[BookPage] = (),
) -> list[BookPage]:
    """The `front`, and then the answers, so that no two of them face each other, filling whole sheets.

    The first two answers that would face each other are parted by the `divider`, and any others by `notes`.
    With a divider of two pages, and a bar at each fold:

        rules | puzzles    puzzles | first    second | divider    divider | third    solutions | notes
    """
    first, *later = answers
    pages = [*front, *first]
    for answer in later:
        if len(pages) % 2:  # the last page is a left-hand one
            pages += divider or [notes]
            divider = ()
        pages += answer
    pages += divider
    while (len(pages) + _COVERS) % PAGES_PER_SHEET:
        pages.append(notes)
    return pages
