"""A hint for a player alone."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.puzzles.solving.solver import analyse, winning_bites
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.support.text import with_plain_spaces
from kameleo_cards.wording.telling import first_hint
from kameleo_cards.wording.words import Words


class Hint(NamedTuple):
    text: str
    is_reason: bool = False


def hint_for(
    grid: Grid, printed: Solution, history: Sequence[Position], words: Words, owes_reason: bool
) -> Hint:
    """The first for a card with one solution is something to think about, and later ones are the next
    move.
    """
    position = history[-1] if history else None
    bites = winning_bites(position) if position else []
    if position and not bites:
        return Hint("this position is already lost. Try undo or restart.")
    if (
        owes_reason
        and analyse(grid).solutions == 1
        and (reason := first_hint(grid, printed.start, words, position))
    ):
        return Hint(with_plain_spaces(reason), is_reason=True)
    if not position:
        return Hint(f"start at {printed.start}.")
    next_bite = printed.eat[len(history) - 1 :][:1]
    return Hint(f"bite {words(f'the_{next((kind for kind in next_bite if kind in bites), bites[0])}')}.")
