"""One picture of a deck."""

from kameleo_cards.jobs.options.deck import FromCards
from kameleo_cards.jobs.options.style import Drawing
from kameleo_cards.jobs.running.file_jobs import Made, WritingFile
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.overview import overview_png
from kameleo_cards.support.text import counted


class Overview(FromCards, WritingFile, Drawing):
    suffix = ".png"

    @property
    def default_name(self) -> str:
        return self.named_after_deck("overview")

    def make(self, host: Host) -> Made:
        deck = self.open_deck(host)
        with host.progress() as progress:
            picture = overview_png(deck, self.style(deck, host), progress, host.cores)
        return Made(picture, f"{counted(len(deck.cards), 'card')}.")
