"""Numbered sets of the same puzzles. Set 1 is the deck itself, and a card's versions depend on it alone."""

from dataclasses import replace
from functools import lru_cache

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.solving.disguises import Disguise, versions

MOST_SETS = 200

_versions = lru_cache(maxsize=1024)(versions)


def distinct_sets(card: Card) -> int:
    return len(_versions(card.grid))


def disguise_in(number: int, card: Card) -> Disguise:
    return _versions(card.grid)[(number - 1) % distinct_sets(card)] if number > 1 else Disguise()


def in_set(number: int, card: Card) -> Card:
    disguise = disguise_in(number, card)
    shape = card.grid.shape
    return replace(
        card,
        grid=disguise.grid(card.grid),
        solution=disguise.solution(card.solution, shape),
        given_start=card.given_start and disguise.stop(card.given_start, shape),
    )
