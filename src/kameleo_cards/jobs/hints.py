"""A hint for a player alone."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.telling import first_hint
from kameleo_cards.lettering.words import Words
from kameleo_cards.puzzles.solver import winning_bites
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.text import with_plain_spaces


class Hint(NamedTuple):
    text: str
    is_reason: bool = False


def hint_for(card: Card, history: Sequence[Position], words: Words, owes_reason: bool) -> Hint:
    """The first for a card with one solution is something to think about, and later ones are the next
    move.
    """
    position = history[-1] if history else None
    bites = winning_bites(position) if position else []
    if position and not bites:
        return Hint("this position is already lost. Try undo or restart.")
    if (
        owes_reason
        and card.solutions == 1
        and (reason := first_hint(card.grid, card.solution.start, words, position))
    ):
        return Hint(with_plain_spaces(reason), is_reason=True)
    if not position:
        return Hint(f"start at {card.solution.start}.")
    printed = card.solution.eat[len(history) - 1 :][:1]
    return Hint(f"bite {words(f'the_{next((kind for kind in printed if kind in bites), bites[0])}')}.")
