"""A card as a book or a worksheet has it. Apply these before a set's disguise, so that ties fall alike."""

from dataclasses import replace

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.puzzles.solving.solver import analyse


def on_hinted_route(card: Card) -> Card:
    """The card with the route that hints follow as its solution."""
    return replace(card, solution=hinted_route(card.grid, card.solution, card.given_start))


def with_start_given(card: Card) -> Card:
    """On the hinted route. It keeps its level, but not a chapter that was about finding the start."""
    card = on_hinted_route(card)
    if card.given_start:
        return card
    start = card.solution.start
    solutions = analyse(card.grid, start).solutions
    return replace(card, given_start=start, solutions=solutions, course_chapter=None)
