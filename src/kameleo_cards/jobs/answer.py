"""Anyone's answer to a card, replayed."""

from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.sets import MOST_SETS, in_set
from kameleo_cards.jobs.decks import FromDeck, read_id
from kameleo_cards.jobs.figures import Json
from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.request import Option
from kameleo_cards.jobs.themes import look_in
from kameleo_cards.jobs.values import read_text, read_whole_number
from kameleo_cards.lettering.answers import read_answer
from kameleo_cards.lettering.retelling import Retell, retelling
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.text import counted


class Marked(NamedTuple):
    card: Card
    wins: bool
    message: str
    bite: int | None = None
    """The one that goes wrong or is missing, from 1."""
    position: Position | None = None
    retell: Retell = str

    def json(self) -> Json:
        return {"wins": self.wins, "bite": self.bite, "message": self.message, "grid": self.card.grid.rows}


class Answer(FromDeck):
    card = Option(read_id, "ID", "The card's id.")
    set = Option(read_whole_number(1, MOST_SETS), "N", "The set of worksheets that it is from.", default=1)
    moves = Option(read_text, "MOVES", "The start and the bites, as in 'bottom 3: B A C F'.")

    def run(self, host: Host) -> Marked:
        deck = self.open_deck(host)
        marked, retell = self._mark(deck), retelling(self.english(deck))
        return marked._replace(message=retell(marked.message), retell=retell)

    def _mark(self, deck: Deck) -> Marked:
        try:
            start, bites = read_answer(self.moves, look_in(deck.theme).spellings if deck.theme else {})
        except NotationError as error:
            raise OptionError(f"{named('moves')}: {error}") from None
        card = in_set(self.set, deck.card(self.card))
        try:
            position = Position.start(card.grid, start)
        except IllegalMove as error:
            return Marked(card, False, f"The start is wrong: {error}.")
        for number, (kind, count) in enumerate(bites, 1):
            if fault := _fault(position, kind, count):
                return Marked(card, False, f"Bite {number} ({kind}) goes wrong: {fault}.", number, position)
            position = position.bite(kind)
        if position.is_won:
            return Marked(card, True, f"It wins, in {counted(len(bites), 'bite')}.", None, position)
        trouble = "gets stuck" if position.is_lost else "stops short"
        left = f"after {counted(len(bites), 'bite')}, with {counted(len(position.remaining), 'insect')} left"
        return Marked(
            card, False, f"It {trouble} {left}: {position.describe_view()}.", len(bites) + 1, position
        )


def _fault(position: Position, kind: Kind, count: int | None) -> str:
    if position.is_won:
        return "every insect is already eaten"
    if not position.prey(kind):
        return position.describe_view()
    if count not in (None, len(position.prey(kind))):
        return f"it takes all of its kind, not {count}, and {position.describe_view()}"
    return ""
