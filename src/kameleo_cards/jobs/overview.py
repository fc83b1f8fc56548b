"""One picture of a deck."""

from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.running.file_jobs import FileJob, Made
from kameleo_cards.products.fixed_size import at_a_fixed_size
from kameleo_cards.products.overview import overview_png
from kameleo_cards.support.text import counted


class Overview(FileJob):
    catalogue = Takes(DeckOptions)
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)

    suffix = ".png"

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name("overview")

    def make(self, host: Host) -> Made:
        deck = self.catalogue.open(host)
        with at_a_fixed_size(), host.progress() as progress:
            picture = overview_png(deck, self.styling.style(deck, host), progress, host.cores)
        return Made(picture, f"{counted(len(deck.cards), 'card')}.")
