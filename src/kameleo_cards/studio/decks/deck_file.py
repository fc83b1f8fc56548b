"""An open deck's file: what the studio last read or wrote there, and whether that is still so."""

import os
from typing import NamedTuple

from kameleo_cards.studio.decks.opening import read_base
from kameleo_cards.studio.decks.state import BaseText, DeckState
from kameleo_cards.studio.stamps import digest_of
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.file_types import suffix_of
from kameleo_cards.support.files import version_of, write_whole


class Stored(NamedTuple):
    """A state, and the bytes that stand for it on disk."""

    state: DeckState
    data: bytes


class DeckFile:
    """Its deck's lock guards it."""

    def __init__(self, workspace: Workspace, name: str, digest: str = "", is_ours: bool = False) -> None:
        self._workspace = workspace
        self.name = name
        self.path = workspace.path_of(name)
        self._is_bundled = workspace.is_bundled(name)
        self.digest = digest
        """Of the bytes that the deck knows of."""
        self.is_ours = is_ours
        """True if the studio wrote those bytes."""
        self.edition = 0
        """Of the base that those bytes were made from."""
        self.stored: Stored | None = None
        self.newer: BaseText | None = None
        """What the file holds now, if that is something else."""
        self.fault: str | None = None
        """Why the file cannot be read now."""
        self.is_gone = False
        """True if the fault is that nothing has its name, so that writing would replace nothing."""
        self._version: tuple[int, ...] | None = None

    @property
    def state(self) -> DeckState | None:
        """None for recovered work whose file has changed since."""
        return self.stored.state if self.stored else None

    @property
    def has_moved_on(self) -> bool:
        return self.newer is not None or self.fault is not None

    def is_ahead_of(self, base: BaseText) -> bool:
        """True if it was last known to hold another program's change that came after this base."""
        return self.edition > base.edition

    def why_not_written(self, base: BaseText) -> str | None:
        """Why a deck with this base is saved as a copy, or None if it is saved here."""
        suffix = suffix_of(self.path)
        if self._is_bundled:
            return f"{self.name} comes with kameleo-cards, so the studio does not write over it"
        if suffix != ".yaml" and not self.is_ours and not self.is_gone:
            return (
                f"{self.name} is your own spreadsheet, and the studio does not write over it, "
                "since formatting or formulas could be lost"
            )
        if suffix not in base.suffixes:
            return f"{self.name} is a kind of file that the studio cannot write this deck as"
        return None

    def look(self, closely: bool = False) -> None:
        """Bring `newer` and `fault` up to date. Only `closely` reads a file whose times are unchanged."""
        version = version_of(self.path)
        if version is not None and version == self._version and not closely:
            return
        self._version, self.newer, self.fault, self.is_gone = version, None, None, False
        try:
            data = self._workspace.read(self.name)
            if digest_of(data) != self.digest:
                self.newer = read_base(self._workspace, self.name, data)
        except KameleoError as error:
            self.fault, self.is_gone = str(error), not os.path.lexists(self.path)

    def read(self) -> BaseText:
        return read_base(self._workspace, self.name, self._workspace.read(self.name))

    def accept(self, state: DeckState) -> None:
        """Count as on disk a state that was just read from there."""
        self._note(Stored(state, state.base.data), self.is_ours and state.base.digest == self.digest)

    def write(self, stored: Stored) -> None:
        if os.path.lexists(self.path) and not os.access(self.path, os.W_OK):
            raise KameleoError(f"{self.name} is read-only: save a copy")
        write_whole(self.path, stored.data)
        self._note(stored, is_ours=True)

    def _note(self, stored: Stored, is_ours: bool) -> None:
        self.stored, self.digest, self.is_ours = stored, digest_of(stored.data), is_ours
        self.edition = stored.state.base.edition
        self._version, self.newer, self.fault, self.is_gone = None, None, None, False
