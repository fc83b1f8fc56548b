"""Sheets of puzzles for a class."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.press import Press
from kameleo_cards.products.flow import one_sided
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.example import draw_example
from kameleo_cards.products.worksheets.frame import draw_frame, inside_frame, sheet_page
from kameleo_cards.products.worksheets.puzzles import arrange, draw_puzzles
from kameleo_cards.support.batches import batched
from kameleo_cards.support.workers import Progress, no_progress

_REMINDER = 11.0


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
    page = sheet_page(press)
    body = inside_frame(page)
    # The first four sets have every grid in each of its four turns.
    turnings = [card for number in spec.numbers[:4] for card in spec.cards(number)]
    reminder, room = body.split_top(_REMINDER * (1 if page.width > 150 else 1.3))
    slots = arrange(turnings, room, spec.per_page)

    def example(pen: Pen) -> None:
        draw_frame(pen, page, style.words, style.deck_name)
        draw_example(pen, body.inset(0, 1), style.words)

    def sheet(pen: Pen, cards: Sequence[Card], label: str, foot: str) -> None:
        draw_frame(pen, page, style.words, foot, label)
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
