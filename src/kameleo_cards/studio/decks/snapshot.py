"""A deck at one moment, for work that takes time. Its text and checks are made when first asked for."""

import threading
from functools import partial
from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.forms import CardForm, as_read
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.yaml_reader.reader import YamlFile
from kameleo_cards.catalogue.yaml_text import text_for_checking
from kameleo_cards.studio.decks.state import DeckState
from kameleo_cards.studio.stamps import stamp_of
from kameleo_cards.studio.workspace import Workspace, theme_files


class Snapshot:
    def __init__(
        self,
        workspace: Workspace,
        name: str | None,
        state: DeckState,
        on_disk: bytes | None,
        theme_stamp: str,
    ) -> None:
        """`on_disk` is the deck's file, if that holds this very state."""
        self._workspace = workspace
        self.name = name
        self.path = workspace.path_of(name)
        self.state = state
        self.form = state.form
        self.is_changed = on_disk is None
        """False only if the file at `path` holds `data`."""
        self.stamp = stamp_of(name, state.content, theme_stamp)
        self._data = on_disk
        self._reports: dict[str, Report] = {}
        self._working = threading.RLock()

    @property
    def data(self) -> bytes:
        """What Save would write."""
        with self._working:
            if self._data is None:
                self._data = self.state.written(self.state.base.suffix_for(self.path)).data
            return self._data

    def is_like(self, other: "Snapshot") -> bool:
        return (self.stamp, self.state, self.is_changed) == (other.stamp, other.state, other.is_changed)

    def card(self, key: int) -> CardForm:
        return as_read(self.state.cards[self.state.index_of(key)].form)

    def shown_id(self, key: int) -> str:
        return self.state.shown_id(self.state.index_of(key))

    def report(self, chosen_theme: Path | None = None) -> Report:
        """The command line's check of `data`. A chosen theme comes before the deck's own."""
        theme_stamp = stamp_of(chosen_theme, chosen_theme and theme_files(chosen_theme))
        with self._working:
            if theme_stamp not in self._reports:
                find_theme = partial(self._workspace.find_theme, chosen=chosen_theme)
                self._reports[theme_stamp] = check(
                    self.path,
                    data=self.data,
                    find_theme=find_theme,
                    find_language=self._workspace.find_language,
                )
            return self._reports[theme_stamp]

    def card_report(self, key: int) -> Report:
        """The check of a deck with this card alone, which takes no longer in a large deck."""
        alone = self.form._replace(cards=[self.card(key)._replace(id=self.shown_id(key))])
        data = text_for_checking(alone)
        return check(
            self.path,
            data=data,
            reader=YamlFile,
            find_theme=self._workspace.find_theme,
            find_language=self._workspace.find_language,
        )
