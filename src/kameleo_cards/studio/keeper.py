"""Keeps the drafts in step with the open decks, in the background, so that no edit waits for the disk."""

import threading

from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.studio.drafts import Drafts
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import counted

_DELAY = 0.3
"""Seconds from a change to its draft. The changes made meanwhile share that one write."""
UNNAMED = "New deck"


class Keeper:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._numbers: dict[OpenDeck, int] = {}
        self._written: dict[OpenDeck, Json] = {}
        self._waiting: set[OpenDeck] = set()
        self._last_deck: str | None = None
        self._noted_deck: str | None = None
        self._timer: threading.Timer | None = None
        self._is_closed = False
        self._guard = threading.Lock()
        """Never held while writing."""
        self._writing = threading.Lock()

    def changed(self, deck: OpenDeck) -> None:
        with self._guard:
            self._waiting.add(deck)
            self._write_soon()

    def used(self, name: str) -> None:
        with self._guard:
            self._last_deck = name
            self._write_soon()

    def take_over(self, draft: str, deck: OpenDeck) -> None:
        with self._writing:
            self._drafts.take_over(draft, self._number_of(deck))

    def write_now(self) -> None:
        with self._writing:
            with self._guard:
                if self._timer:
                    self._timer.cancel()
                decks, last_deck = self._waiting, self._last_deck
                self._waiting, self._timer = set(), None
            if last_deck and last_deck != self._noted_deck and self._drafts.note_last_deck(last_deck):
                self._noted_deck = last_deck
            failed = [deck for deck in decks if not self._write(deck)]
            with self._guard:  # they are tried again with the next change
                self._waiting.update(failed)

    def close(self, decks: list[OpenDeck]) -> list[OpenDeck]:
        """Write what is left, and return the decks whose unsaved work could not be kept."""
        with self._guard:
            self._waiting.update(decks)
            self._is_closed = True
        self.write_now()
        self._drafts.close()
        return [deck for deck in decks if deck in self._waiting]

    def _write_soon(self) -> None:
        if not self._timer and not self._is_closed:
            self._timer = threading.Timer(_DELAY, self.write_now)
            self._timer.daemon = True
            self._timer.start()

    def _write(self, deck: OpenDeck) -> bool:
        if not deck.is_changed:
            self._written.pop(deck, None)
            self._drafts.drop(self._number_of(deck))
            return True
        draft = deck.draft()
        if draft != self._written.get(deck):
            about = f"{deck.name or UNNAMED}, {counted(len(deck.view()['cards']), 'card')}"
            if not self._drafts.keep(self._number_of(deck), about, draft):
                return False
            self._written[deck] = draft
        return True

    def _number_of(self, deck: OpenDeck) -> int:
        return self._numbers.setdefault(deck, len(self._numbers) + 1)
