"""Jobs that print a deck. When one fails, it finds every option that is at fault."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Self

from kameleo_cards.catalogue.deck import Deck, SelectionError
from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Takes
from kameleo_cards.jobs.running.culprits import CHOOSING_CARDS, culprits
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob
from kameleo_cards.support.errors import FitError, KameleoError, OptionError, together

# Of two that do not fit together, the later is blamed: people have their paper, and can change the rest.
_TAKING_ROOM = (
    "paper",
    "layout",
    "cutter",
    "card_size",
    "per_page",
    "sleeves",
    "stock",
    "bleed",
    "scale",
    "margin",
    "back_offset",
)


class _LaidOut(Exception):
    """Ends a trial at its first page, when every page has been planned."""


def _stop_drawing(*progress: object) -> None:
    raise _LaidOut


class DeckJob(PdfJob):
    catalogue = Takes(DeckOptions)

    def select(self, whole: Deck) -> Deck:
        """The cards that were asked for."""
        return self.catalogue.select(whole)

    def make_from(self, whole: Deck, host: Host) -> Made:
        """The result for a checked deck, whose cards are yet to be selected."""
        raise NotImplementedError

    def quickened(self) -> Self:
        """For trials: the job without any part that takes long to lay out."""
        return self

    def make(self, host: Host) -> Made:
        whole = self.catalogue.open_whole(host)
        try:
            return self.make_from(whole, host)
        except (SelectionError, OptionError, FitError) as error:
            errors = self.quickened()._errors_with(whole) or self._misfits(whole) or [error]
            raise together(errors) from None

    def foreseen_errors(self, host: Host) -> list[KameleoError]:
        if not any(name in self.given for name in (*CHOOSING_CARDS, *_TAKING_ROOM)):
            return []
        return self.quickened()._errors_with(self.catalogue.open_whole(host))

    def _errors_with(self, whole: Deck) -> list[KameleoError]:
        errors = culprits(self, CHOOSING_CARDS, lambda job: job.select(whole))
        if not errors:
            return self._misfits(whole)
        # Which cards were meant is not known, but whatever has no room for the smallest is wrong.
        any_cards = self.but(**{name: None for name in CHOOSING_CARDS if name in self.given})
        return errors + any_cards._misfits(_smallest_card_of(whole))

    def _misfits(self, whole: Deck) -> list[KameleoError]:
        return culprits(self, _TAKING_ROOM, lambda job: job._lay_out(whole))

    def _lay_out(self, whole: Deck) -> None:
        with suppress(_LaidOut):
            self.make_from(whole, Host(progress=lambda: nullcontext(_stop_drawing)))


def _smallest_card_of(deck: Deck) -> Deck:
    """With a chapter if it can be, since a lesson takes no other."""
    cards = sorted(deck.cards, key=lambda card: card.grid.shape.area)
    return replace(deck, cards=(next((card for card in cards if card.chapter), cards[0]),))
