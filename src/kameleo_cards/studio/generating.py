"""Searches for new cards. Each belongs to a deck, and goes on whatever the page does meanwhile."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.puzzles.searching.brief import Brief
from kameleo_cards.puzzles.searching.generator import generate, in_rising_odds
from kameleo_cards.puzzles.searching.spread import spread
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.studio.asking import in_page_words, own_fault
from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.support.errors import KameleoError, OptionError, named
from kameleo_cards.support.text import counted


class _Cancelled(Exception):
    pass


class DeckSearch:
    """It runs in a thread, and in no other process, so that none can be left behind."""

    def __init__(self, deck: OpenDeck, brief: Brief, on_added: Callable[[OpenDeck], None]) -> None:
        brief.check_possible()
        cards = deck.snapshot().form.cards
        if len(cards) + brief.count > MOST_CARDS:
            raise OptionError(f"{named('count')}: a deck holds {MOST_CARDS:,} cards at most")
        self._deck, self._brief, self._on_added = deck, brief, on_added
        self._beside: list[Grid] = []
        for card in cards:
            with suppress(KameleoError):
                self._beside.append(parse_grid(card.grid))
        self._guard = threading.RLock()
        """So that no card arrives after "Cancelled." was shown."""
        self._done = 0
        self._found: list[Analysis] = []
        self.is_running = True
        self._show("")
        threading.Thread(target=self._run, daemon=True).start()

    def cancel(self) -> None:
        """The cards found so far are added at once. The thread ends at its next report of progress."""
        with self._guard:
            found = self._found
            if not (self.is_running and found):
                self._end("Cancelled.")
                return
            in_order = found if self._brief.chapters else in_rising_odds(found)
            puzzles = spread(in_order, Random(self._brief.seed))
            try:
                self._add(puzzles, f"Cancelled. Kept the {counted(len(puzzles), 'card')} found so far.")
            except KameleoError as error:
                self._end(f"Cancelled. No card was kept: {error}.")

    def _run(self) -> None:
        try:
            puzzles = generate(self._brief, 1, self._progress, self._beside, self._note_found)
            self._add(puzzles, f"Added {counted(len(puzzles), 'card')}.")
        except _Cancelled:
            pass
        except KameleoError as error:
            self._end(f"{in_page_words(error.wording).removesuffix('.')}.")
        except Exception as error:
            self._end(own_fault(error, "searching for cards"))

    def _form_of(self, puzzle: Analysis) -> CardForm:
        """With no id, since the deck chooses one that is free when the card arrives."""
        card = Card.of("", puzzle)
        if self._brief.chapters:
            card = replace(card, course_chapter=card.chapter)
        return CardForm.of(card)._replace(level="")

    def _add(self, puzzles: list[Analysis], outcome: str) -> None:
        cards = [self._form_of(puzzle) for puzzle in puzzles]
        with self._guard:
            if self.is_running:
                self._deck.add_cards(cards)
                self._on_added(self._deck)
                self._done = len(cards)
                self._end(outcome)

    def _note_found(self, found: list[Analysis]) -> None:
        self._found = found

    def _progress(self, doing: str, done: int, total: int) -> None:
        with self._guard:
            if not self.is_running:
                raise _Cancelled
            if done != self._done:
                self._done = done
                self._show("")

    def _end(self, outcome: str) -> None:
        with self._guard:
            if self.is_running:
                self.is_running = False
                self._show(outcome)

    def _show(self, outcome: str) -> None:
        self._deck.set_search(
            {"isRunning": self.is_running, "done": self._done, "total": self._brief.count, "outcome": outcome}
        )


class DeckSearches:
    """One at a time for each deck."""

    def __init__(self, on_added: Callable[[OpenDeck], None]) -> None:
        self._on_added = on_added
        self._latest: dict[OpenDeck, DeckSearch] = {}
        self._guard = threading.Lock()

    def start(self, deck: OpenDeck, brief: Brief) -> None:
        with self._guard:
            if deck in self._latest and self._latest[deck].is_running:
                raise KameleoError("cards are being generated for this deck already: wait, or cancel that")
            self._latest[deck] = DeckSearch(deck, brief, self._on_added)

    def cancel(self, deck: OpenDeck) -> None:
        with self._guard:
            if deck in self._latest:
                self._latest[deck].cancel()

    def cancel_all(self) -> None:
        with self._guard:
            for search in self._latest.values():
                search.cancel()
