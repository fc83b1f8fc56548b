"""Numbered sets of the same puzzles. Set 1 is the deck itself, and a card's versions depend on it alone."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.solving.disguises import Disguise, versions
from kameleo_cards.support.text import counted, shortened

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


def repeat_warnings(cards: Iterable[Card], sets: int) -> tuple[str, ...]:
    """One warning if some card has fewer versions than there are sets, or else none."""
    if sets == 1:  # which spares working out every card's versions
        return ()
    scarce = [card for card in cards if distinct_sets(card) < sets]
    if not scarce:
        return ()
    scarcest = min(scarce, key=distinct_sets)
    fewest = distinct_sets(scarcest)
    warning = (
        f"card {shortened(scarcest.id)} has only {counted(fewest, 'distinct version')}, "
        f"so set {fewest + 1} repeats set 1"
    )
    if others := len(scarce) - 1:
        warning += f", and sets repeat for {counted(others, 'more card')}"
    return (warning,)
