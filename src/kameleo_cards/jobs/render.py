"""A picture of one card."""

from kameleo_cards.catalogue.deck import tidy_id
from kameleo_cards.jobs.options.deck import PRINTED_DECK, DeckOptions, read_id
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import OneOf, Option, Takes
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.options.values import read_number
from kameleo_cards.jobs.running.file_jobs import FileJob, Made
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.support.text import file_safe


class Render(FileJob):
    catalogue = Takes(DeckOptions, only=PRINTED_DECK)
    styling = Takes(StyleOptions)

    suffix = ".png"

    card = Option(read_id, "ID", "The card's id.")
    side = OneOf(Faces, "both puts them side by side.", Faces.FRONT)
    dpi = Option(read_number(1), "N", "Pixels to the inch.", default=300)

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name(file_safe(tidy_id(self.card)), self.side)

    def make(self, host: Host) -> Made:
        deck = self.catalogue.open(host)
        card = deck.card(self.card)
        faces = "front and back" if self.side is Faces.BOTH else self.side
        picture = card_png(card, self.side, self.dpi, self.styling.style(deck, host))
        return Made(picture, f"the {faces} of card {card.id}, at {self.dpi:g} dpi.")
