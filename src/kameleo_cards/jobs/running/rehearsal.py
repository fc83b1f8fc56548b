"""A game that is drawn and thrown away, to find the user's phrases that are too long for it."""

from collections.abc import Sequence
from dataclasses import replace

from kameleo_cards.art.own_phrases import PhraseMisfit, in_english, longer_than_english
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.jobs.options.kit import KitOptions
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.game import game_pdf
from kameleo_cards.support.errors import FitError


class _Drawn(Exception):
    """Ends a rehearsal before the pictures are stored, which is the slow part."""


def _stop_after_last_page(doing: str, done: int, total: int) -> None:
    if done == total:
        raise _Drawn


def overlong_phrases(deck: Deck, style: Style) -> list[Problem]:
    """A warning for each phrase that would stop `game` with its usual options, in the order of the files."""
    if not longer_than_english(style.words, style.theme.typeface[Font.REGULAR]):
        return []
    sample = replace(deck, cards=_one_of_each_sort(deck.cards))
    warnings = []
    while misfit := _first_misfit(sample, style):
        warnings.append(misfit.warning)
        style = replace(style, words=style.words.but({misfit.key: in_english(misfit.key)}))
    return sorted(warnings, key=lambda warning: (warning.file, warning.line))


def _first_misfit(deck: Deck, style: Style) -> PhraseMisfit | None:
    kit = KitOptions()
    try:
        game_pdf(kit.spec(deck, style, PressOptions().press), kit.parts(), _stop_after_last_page)
    except PhraseMisfit as misfit:
        return misfit
    except (_Drawn, FitError):  # what no phrase is to blame for is left to the command that prints
        pass
    return None


def _one_of_each_sort(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A few cards that between them call for the same mats, headings and rules as all."""
    first_with: dict[tuple[str, object], Card] = {}
    for card in cards:
        traits = {
            "shape": card.grid.shape,
            "level": card.level,
            "chapter": None if card.title else card.course_chapter,
            "has a start": card.given_start is not None,
            "has one solution": card.solutions == 1,
        }
        for trait in traits.items():
            first_with.setdefault(trait, card)
    return tuple({card.id: card for card in first_with.values()}.values())
