"""Sheets of puzzles for a class."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.press import Press
from kameleo_cards.products.flow import one_sided
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.example import SMALLEST_PAGE, draw_example
from kameleo_cards.products.worksheets.puzzles import arrange, draw_puzzles
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import named
from kameleo_cards.support.workers import Progress, no_progress

_NAME = 12.5
_REMINDER = 11.0
_FOOT = 4.0


class WorksheetSpec(NamedTuple):
    deck: Deck
    style: Style
    press: Press
    sets: int
    per_page: int | None
    give_start: bool

    @property
    def numbers(self) -> range:
        return range(1, self.sets + 1)

    def cards(self, number: int) -> list[Card]:
        return [in_set(number, card) for card in self.deck.cards]

    def label(self, number: int) -> str:
        return self.style.words("sheet_set", number=number) if self.sets > 1 else ""


def worksheets_pdf(spec: WorksheetSpec, copies: int = 1, progress: Progress = no_progress) -> Pdf:
    """The example comes once, since it is the same for every set."""
    press, style = spec.press, spec.style
    if not press.has_room_for(SMALLEST_PAGE):
        cure = f"a {named('margin')} that is no wider than needed"
        raise press.too_large("a worksheet", SMALLEST_PAGE, cure)
    page = press.inside_margins.inset(1.5, 0.2)
    body = page.without_top(_NAME).without_bottom(_FOOT)
    # The first four sets have every grid in each of its four turns.
    turnings = [card for number in spec.numbers[:4] for card in spec.cards(number)]
    reminder, room = body.split_top(_REMINDER * (1 if page.width > 150 else 1.3))
    slots = arrange(turnings, room, spec.per_page)

    def example(pen: Pen) -> None:
        _draw_frame(pen, page, "", style.deck_name, style)
        draw_example(pen, body.inset(0, 1), style.words)

    def sheet(pen: Pen, cards: Sequence[Card], label: str, foot: str) -> None:
        _draw_frame(pen, page, label, foot, style)
        text = style.words("sheet_reminder")
        pen.label(text, reminder.inset(0, 0.7), Font.REGULAR, 9, align="left", most_lines=5)
        draw_puzzles(pen, cards, slots, spec.give_start, style.words)

    pages: list[Drawing] = [example]
    for number in spec.numbers:
        label = spec.label(number)
        batches = batched(spec.cards(number), len(slots))
        for count, cards in enumerate(batches, 1):
            foot = dotted(style.deck_name, label, f"{count} / {len(batches)}")
            pages.append(partial(sheet, cards=cards, label=label, foot=foot))
    return one_sided(copies * pages, press, style, style.deck_name, progress, numbered=False)


def draw_blank(pen: Pen, word: str, start: Point, right: float, size: float) -> None:
    """A word, and after it a line to write on."""
    left, y = start
    pen.text(word, (left, y - 1.4), Font.BOLD, size, align="left")
    begins = left + pen.width_of(word, Font.BOLD, size) + 2
    pen.draw(line((begins, y), (right, y)), stroke=pen.colours.ink, width=0.3)


def _draw_frame(pen: Pen, page: Box, label: str, foot: str, style: Style) -> None:
    """Lines for name and date above, and what the page is below."""
    head = page.top_strip(_NAME)
    blanks, tag = head.split_left(head.width - (25 if label else 0))
    for key, box in zip(("sheet_name", "sheet_date"), blanks.split_left(0.62 * blanks.width), strict=True):
        draw_blank(pen, style.words(key), (box.left, box.bottom - 2), box.right - 4, 11)
    if label:
        pen.label(label, tag.inset(0, 1), Font.HEAVY, 18, align="right")
    pen.label(foot, page.bottom_strip(_FOOT - 0.6), Font.REGULAR, 7.5, pen.colours.soft_ink)
