"""Sheets of cards."""

from kameleo_cards.jobs.options.deck import FromCards
from kameleo_cards.jobs.options.press import OnSheets
from kameleo_cards.jobs.options.style import DrawingCards
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.cards import deck_pdf
from kameleo_cards.support.text import counted


class Export(FromCards, OnSheets, DrawingCards):
    @property
    def default_name(self) -> str:
        return self.named_after_deck(self.layout_detail)

    def make(self, host: Host) -> Made:
        deck = self.open_deck(host)
        style = self.style(deck, host)
        with host.progress() as progress:
            pdf = deck_pdf(deck, self.press, style, progress, self.copies)
        return self.with_cuts(pdf, counted(self.copies * len(deck.cards), "card"), style)
