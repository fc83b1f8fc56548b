"""A search for cards that runs while the page goes on, and can be cancelled."""

import threading
from collections.abc import Sequence

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.catalogue.ids import fresh_ids
from kameleo_cards.puzzles.searching.brief import Brief
from kameleo_cards.puzzles.searching.generator import generate
from kameleo_cards.rules.grid import Grid
from kameleo_cards.studio.forms import refusal
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json


class _Cancelled(Exception):
    pass


class Generating:
    """In a thread, since it draws nothing; and in no other process, so that none can be left behind."""

    def __init__(self, brief: Brief, ids: Sequence[str], beside: Sequence[Grid]) -> None:
        brief.check_possible()
        self.state: Json = {"done": 0, "total": brief.count}
        self._cancelled = threading.Event()
        threading.Thread(target=self._search, args=(brief, ids, beside), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _search(self, brief: Brief, ids: Sequence[str], beside: Sequence[Grid]) -> None:
        try:
            puzzles = generate(brief, 1, self._progress, beside)
        except _Cancelled:
            self.state = {"cards": []}
        except KameleoError as error:
            self.state = refusal(error)
        else:
            found = map(Card.of, fresh_ids(ids, len(puzzles)), puzzles)
            cards = [CardForm.of(card)._replace(level="") for card in found]
            self.state = {"cards": [card._asdict() for card in cards]}

    def _progress(self, doing: str, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise _Cancelled
        self.state = {"done": done, "total": total}
