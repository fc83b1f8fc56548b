"""Jobs that write a catalogue, in the format that its suffix names."""

from collections.abc import Sequence
from pathlib import Path

from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.writer import WRITTEN_SUFFIXES, catalogue_bytes
from kameleo_cards.jobs.options.language import language_from
from kameleo_cards.jobs.options.request import Switch, Topic
from kameleo_cards.jobs.options.theme import theme_from
from kameleo_cards.jobs.running.file_jobs import FileJob
from kameleo_cards.support.errors import OutputError, named
from kameleo_cards.support.file_types import suffix_of
from kameleo_cards.support.files import refuse_existing
from kameleo_cards.support.text import listed

FORCE = Switch("Replace the file if it exists.").under(Topic.OUTPUT)


class CatalogueJob(FileJob):
    @property
    def suffix(self) -> str:
        suffix = suffix_of(Path(self.output or ""))
        if suffix in (".xls", ".ods"):
            raise OutputError(f"{suffix} files are read, but not written: use {listed(WRITTEN_SUFFIXES)}")
        return suffix if suffix in WRITTEN_SUFFIXES else ".yaml"

    def destination(self) -> Path:
        """A catalogue is only ever replaced by a job that takes `FORCE`, and is given it."""
        path = super().destination()
        if "force" not in self.values:
            refuse_existing(path, "choose another name")
        elif not self.values["force"]:
            refuse_existing(path, f"choose another {named('output')}, or replace it with {named('force')}")
        return path

    def written(self, cards: Sequence[Card], deck: Deck, note: str = "") -> bytes:
        language = language_from(self.destination(), deck)
        theme = theme_from(self.destination(), deck.theme) if deck.theme else None
        return catalogue_bytes(cards, self.suffix, note, title=deck.title, language=language, theme=theme)
