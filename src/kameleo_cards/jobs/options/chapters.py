"""Choosing chapters of the course, and what to say of those that a deck lacks."""

from collections.abc import Collection, Iterator

from kameleo_cards.catalogue.deck import Deck, SelectionError
from kameleo_cards.jobs.options.request import Many
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.support.errors import named
from kameleo_cards.support.text import listed, shortened

CHAPTER = Many(read_whole_number(1, len(Chapter)), "N", f"Only this chapter, from 1 to {len(Chapter)}.")


def check_chapters(
    wanted: Collection[int], present: Collection[int], deck: Deck, is_narrowed: bool = False
) -> None:
    """Refuse if none that is wanted is present. `is_narrowed` says that other options left cards out."""
    if not wanted or set(wanted) & set(present):
        return
    if present:
        cure = f"choose {named('chapter')} {listed(sorted(present))}"
    else:
        cure = f"leave out {named('chapter')}, or use the bundled deck course"
    cards = f"{'chosen card' if is_narrowed else 'card'} in {shortened(deck.path.name)}"
    raise SelectionError(f"no {cards} is of chapter {listed(sorted(set(wanted)))}: {cure}")


def missing_chapters(wanted: Collection[int], present: Collection[int], product: str) -> Iterator[str]:
    """A warning, if only some that are wanted are present."""
    if missing := set(wanted) - set(present):
        yield f"no card is of chapter {listed(sorted(missing))}, so there is no {product} for it"
