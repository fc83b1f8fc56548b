"""Sheets of puzzles for a class."""

from collections.abc import Iterator, Sequence
from functools import partial

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.products.flow import one_sided
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.example import (
    SMALLEST_PAGE,
    draw_example,
    draw_reminder,
    reminder_height,
)
from kameleo_cards.products.worksheets.frame import draw_frame, inside_frame, sheet_page
from kameleo_cards.products.worksheets.layout import lay_out
from kameleo_cards.products.worksheets.puzzles import MOST_BY_DEFAULT, draw_puzzle_page, puzzles_per_page
from kameleo_cards.products.worksheets.spec import WorksheetSpec
from kameleo_cards.support.workers import Progress, no_progress


def worksheets_pdf(spec: WorksheetSpec, copies: int = 1, progress: Progress = no_progress) -> Pdf:
    """The example comes once, since it is the same for every set."""
    words, imprint = spec.style.words, spec.imprint
    page = sheet_page(spec.press, "a worksheet", SMALLEST_PAGE)
    body = inside_frame(page)
    reminder, room = body.split_top(reminder_height(page))

    def example(pen: Pen) -> None:
        draw_frame(pen, page, words, imprint)
        draw_example(pen, body.inset(0, 1), words, spec.deck.cards)

    def sheet(pen: Pen, cards: Sequence[Card], label: str, foot: str) -> None:
        draw_frame(pen, page, words, foot, label)
        draw_reminder(pen, reminder, words, cards)
        draw_puzzle_page(pen, cards, room, words)

    shares = list(_shares(spec, room))
    pages: list[Drawing] = [example]
    for number in spec.numbers:
        label, cards = spec.label(number), spec.cards(number)
        for count, share in enumerate(shares, 1):
            foot = dotted(imprint, label, f"{count} / {len(shares)}")
            pages.append(partial(sheet, cards=cards[share], label=label, foot=foot))
    return one_sided(copies * pages, spec.press, spec.style, spec.name, progress, numbered=False)


def _shares(spec: WorksheetSpec, room: Box) -> Iterator[slice]:
    """The cards of each page, which are the same in every set.

    By default a page takes as many as leave each a spare grid, unless the paper has no room for one at all.
    """
    # The first four sets have every grid in each of its four turns.
    turnings = [spec.cards(number) for number in spec.numbers[:4]]
    fitting = puzzles_per_page([card for cards in turnings for card in cards], room, spec.per_page)

    def leaves_spares(share: slice) -> bool:
        layouts = (lay_out(cards[share], room) for cards in turnings)
        return all(layout and layout.spares for layout in layouts)

    first = 0
    while first < len(spec.deck.cards):
        counts = () if spec.per_page else range(MOST_BY_DEFAULT, 0, -1)
        choices = (slice(first, first + count) for count in counts)
        share = next(filter(leaves_spares, choices), slice(first, first + fitting))
        yield share
        first = share.stop
