"""The decks, words and pictures of a page, in the shapes of page/types.d.ts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.products.player.marks import start_number
from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.products.player.pictures import pictures_data
from kameleo_cards.products.player.steps import explanation_steps
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe
from kameleo_cards.support.workers import Progress, Workers
from kameleo_cards.wording.words import Words


class TitledDeck(NamedTuple):
    deck: Deck
    titles: Mapping[str, str]
    """By language code."""


class PdfLink(NamedTuple):
    """A ready-made PDF that the project's own site offers."""

    product: str
    """The end of the keys of the phrases that name and describe it."""
    language: str
    paper: str
    sides: tuple[int, ...]
    """It suits a printer that prints one of these numbers of sides."""
    path: str


def page_data(
    decks: Sequence[TitledDeck],
    styles: Sequence[Style],
    workers: Workers,
    progress: Progress,
    links: Sequence[PdfLink] = (),
) -> Json:
    """There is one style a language. The first is the default, and gives the pictures."""
    chapters = sorted(
        {card.course_chapter for deck, _ in decks for card in deck.cards if card.course_chapter}
    )
    languages = [style.words for style in styles]
    return {
        "decks": [_deck_data(deck, titles, languages, workers, progress) for deck, titles in decks],
        "languages": [language_data(style, chapters) for style in styles],
        "pictures": pictures_data(styles[0]),
        "links": [link._asdict() for link in links],
    }


def _deck_data(
    deck: Deck, titles: Mapping[str, str], languages: Sequence[Words], workers: Workers, progress: Progress
) -> Json:
    cards = []
    for card in workers.map(partial(card_data, languages=languages), deck.cards):
        cards.append(card)
        progress("Explaining", len(cards), len(deck.cards))
    return {"name": file_safe(deck.path.stem), "titles": dict(titles), "cards": cards}


def card_data(card: Card, languages: Sequence[Words]) -> Json:
    return {
        "id": card.id,
        "title": card.title or "",
        "grid": list(card.grid.rows),
        "level": str(card.level),
        "givenStart": start_number(card.grid, card.given_start),
        "chapter": card.course_chapter,
        "signs": [sign.name.lower() for sign in card.signs],
        "solution": {
            "start": start_number(card.grid, card.solution.start),
            "eat": [kind.value for kind in card.solution.eat],
        },
        "explanations": {words.language: explanation_steps(card, words) for words in languages},
    }
