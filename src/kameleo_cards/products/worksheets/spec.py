"""What sheets, their key and a book are made from."""

from typing import NamedTuple

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.press import Press
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.frame import code_of
from kameleo_cards.support.text import one_line, shortened


class WorksheetSpec(NamedTuple):
    deck: Deck
    style: Style
    press: Press
    sets: int
    per_page: int | None

    @property
    def numbers(self) -> range:
        return range(1, self.sets + 1)

    @property
    def name(self) -> str:
        """The deck's title, or else its file's name if the fonts can print that."""
        stem = shortened(one_line(self.deck.path.stem))
        runs = (run for font in Font for run in self.style.theme.typeface[font].runs(stem))
        if self.deck.title or not stem or any(file is None for file, _ in runs):
            return self.style.deck_name
        return stem

    @property
    def imprint(self) -> str:
        """What tells these pages from those of any other deck or choice of cards."""
        return dotted(self.name, self.style.words("sheet_code", code=code_of(self.deck.cards)))

    def cards(self, number: int) -> list[Card]:
        return [in_set(number, card) for card in self.deck.cards]

    def label(self, number: int) -> str:
        return self.style.words("sheet_set", number=number) if self.sets > 1 else ""
