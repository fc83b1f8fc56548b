"""Sheets of cards."""

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Takes
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.running.cutting import printed_for_cutting
from kameleo_cards.jobs.running.deck_jobs import DeckJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.products.cards import deck_pdf
from kameleo_cards.support.text import counted


class Export(DeckJob):
    styling = Takes(StyleOptions)
    printing = Takes(PressOptions)

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name(self.printing.layout_name)

    def make_from(self, whole: Deck, host: Host) -> Made:
        deck = self.select(whole)
        style = self.styling.style(deck, host)
        press, copies = self.printing.press, self.printing.copies
        with host.progress() as progress:
            pdf = deck_pdf(deck, press, style, progress, copies)
        return printed_for_cutting(pdf, counted(copies * len(deck.cards), "card"), press, style)
