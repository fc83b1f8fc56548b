"""What a unit's pages call it."""

import re

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.products.page import dotted

_GENERATED = re.compile(r"(Chapter \d|Course), seed [.\d]+")


def unit_title(deck: Deck, style: Style) -> str:
    """The deck's title if its author chose one. Bundled and generated titles are English: they give way."""
    if deck.title and deck.path not in bundled_decks().values() and not _GENERATED.fullmatch(deck.title):
        return deck.title
    return dotted(style.theme.name, style.words("lesson_unit"))
