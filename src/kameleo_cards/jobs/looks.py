"""The options of jobs that draw."""

from dataclasses import replace

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.lengths import CARD_SIZES, read_card_size
from kameleo_cards.jobs.request import Maybe, Option, Request, Switch
from kameleo_cards.jobs.values import read_text
from kameleo_cards.lettering.words import DEFAULT_LANGUAGE, language_code, languages, words_in


class Drawing(Request):
    language = Maybe(
        lambda given: language_code(read_text(given)),
        "CODE",
        f"The language of the printed words: {', '.join(languages())}.",
    )

    def style(self, deck: Deck | None = None) -> Style:
        """An option comes before what the deck says."""
        words = words_in(self.language or (deck.language if deck else DEFAULT_LANGUAGE))
        return Style(JUNGLE, words, deck_title=deck.title if deck else None)


class DrawingInInk(Drawing):
    low_ink = Switch("Black line art on white, for any printer.")

    def style(self, deck: Deck | None = None) -> Style:
        return replace(super().style(deck), low_ink=self.low_ink)


class DrawingCards(DrawingInInk):
    card_size = Option(read_card_size, "SIZE", f"{', '.join(CARD_SIZES)}, or WxH.", default="poker")

    def style(self, deck: Deck | None = None) -> Style:
        return replace(super().style(deck), size=self.card_size)
