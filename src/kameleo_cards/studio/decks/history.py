"""The states that a deck has been in, for undo and redo."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from kameleo_cards.studio.decks.state import DeckState

MOST_UNDOS = 1000


class Revision(NamedTuple):
    """A state, and what led to it."""

    state: DeckState
    label: str
    """Follows the word Undo or Redo, as in "the title of card 3"."""
    card: int | None = None
    """The key of the card that it was about."""
    typed_into: Hashable | None = None
    """The field, if it was typing. A run of typing into one field is undone at once."""


class History:
    def __init__(self, state: DeckState) -> None:
        self._done = deque([Revision(state, "")], maxlen=MOST_UNDOS + 1)
        self._undone: list[Revision] = []
        self._typing_into: Hashable | None = None
        self.touched: int | None = None
        """The key of the card that the latest edit, undo or redo was about."""

    @property
    def state(self) -> DeckState:
        return self._done[-1].state

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if len(self._done) > 1 else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def add(self, revision: Revision) -> None:
        if revision.typed_into is not None and revision.typed_into == self._typing_into:
            revision = self._done.pop()._replace(state=revision.state)
        self._done.append(revision)
        self._undone.clear()
        self._typing_into = revision.typed_into
        self.touched = revision.card

    def end_typing(self) -> None:
        self._typing_into = None

    def undo(self) -> None:
        self.end_typing()
        if len(self._done) > 1:
            self._undone.append(self._done.pop())
            self.touched = self._undone[-1].card

    def redo(self) -> None:
        self.end_typing()
        if self._undone:
            self._done.append(self._undone.pop())
            self.touched = self._done[-1].card
