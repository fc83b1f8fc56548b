"""Sheets of cards."""

from dataclasses import replace

from kameleo_cards.jobs.decks import FromCards
from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.lengths import read_length
from kameleo_cards.jobs.looks import DrawingCards
from kameleo_cards.jobs.paper import OnSheets
from kameleo_cards.jobs.request import Choice, Option
from kameleo_cards.jobs.writing import Made
from kameleo_cards.printing.export import deck_pdf
from kameleo_cards.printing.press import Marks, Press
from kameleo_cards.support.text import counted


class Export(FromCards, OnSheets, DrawingCards):
    bleed = Option(read_length(0, 20), "LENGTH", "Spare ground round each piece.", default="0")
    marks = Choice(Marks, "How cuts are marked.", Marks.CORNERS)

    @property
    def press(self) -> Press:
        return replace(super().press, bleed=self.bleed, marks=self.marks)

    @property
    def default_name(self) -> str:
        return self.named_after_deck(self.layout_detail)

    def make(self, host: Host) -> Made:
        deck = self.open_deck(host)
        with host.progress() as progress:
            pdf = deck_pdf(deck, self.press, self.style(deck), progress)
        return self.printed(pdf, counted(len(deck.cards), "card"))
