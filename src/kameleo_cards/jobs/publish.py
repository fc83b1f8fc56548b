"""A folder for a card printer or for Tabletop Simulator."""

import re
from pathlib import Path

from kameleo_cards.jobs.decks import FromCards
from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.looks import Drawing
from kameleo_cards.jobs.request import Choice, Maybe
from kameleo_cards.jobs.writing import OUTPUT_FOLDER, Done, Writing
from kameleo_cards.products.vendors.publish import Target, publish_deck
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.files import check_folder
from kameleo_cards.support.text import counted, quoted


def _read_url(given: object) -> str:
    if not re.fullmatch(r"(https?://[^/\s?#]|file:///)[^\s?#]*", url := str(given), re.IGNORECASE):
        raise OptionError(
            f"{quoted(url)} is not the address of a folder: write one such as https://example.org/kameleo, "
            "without spaces, ? or #"
        )
    return url


class Publish(FromCards, Writing, Drawing):
    target = Choice(Target, "The Game Crafter, MakePlayingCards or Tabletop Simulator.")
    base_url = Maybe(_read_url, "URL", "For tts: where you will host the pictures.")

    def check(self) -> None:
        super().check()
        if self.base_url and self.target is not Target.TTS:
            raise OptionError(f"{named('base_url')} is only for {named('target', 'tts')}: leave it out")

    @property
    def default_name(self) -> str:
        return self.named_after_deck(self.target)

    def destination(self) -> Path:
        folder = Path(self.output) if self.output else OUTPUT_FOLDER / self.default_name
        check_folder(folder, folder)
        return folder

    def run(self, host: Host) -> Done:
        folder, deck = self.destination(), self.open_deck(host)
        with host.progress() as progress:
            published = publish_deck(
                deck, self.target, folder, self.style(deck, host), self.base_url, host.cores, progress
            )
        kept = (
            f"{folder / name} is from an earlier run, but was edited, so it is kept"
            for name in published.kept
        )
        return Done(
            folder, f"{counted(len(deck.cards), 'card')} in {len(published.files)} files.", tuple(kept)
        )
