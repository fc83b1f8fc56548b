"""A catalogue in another format."""

from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.left_behind import left_behind
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.source import bundled_decks, read_bytes
from kameleo_cards.catalogue.writer import WRITTEN_SUFFIXES
from kameleo_cards.jobs.options.deck import WHOLE_DECK, DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Option, Takes
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.catalogue_jobs import FORCE, CatalogueJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.file_types import suffix_of
from kameleo_cards.support.text import counted, listed


class Convert(CatalogueJob):
    catalogue = Takes(DeckOptions, only=WHOLE_DECK)

    output = Option(read_path, "FILE", f"The file to write: {listed(WRITTEN_SUFFIXES)}.")
    force = FORCE

    def check(self) -> None:
        if suffix_of(Path(self.output)) not in WRITTEN_SUFFIXES:
            raise OptionError(f"{named('output')} names the format: end it in {listed(WRITTEN_SUFFIXES)}")

    def make(self, host: Host) -> Made:
        deck = self.catalogue.open(host)
        if deck.path not in bundled_decks().values():
            with suppress(Unreadable):  # a Deck from Python may have outlived its file
                for loss in left_behind(deck.path, read_bytes(deck.path)):
                    host.warn(f"in {deck.path}, {loss}")
        return Made(self.written(deck.cards, deck), f"{counted(len(deck.cards), 'card')}.")
