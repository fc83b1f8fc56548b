"""A book's guide to thinking, cut down to the signs that its hints ask about."""

from collections.abc import Sequence

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.kit.thinking import (
    draw_closing,
    draw_opening,
    draw_signs,
    draw_start,
    small_thinking_pages,
)
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.wording.paper_hints import hinted_sign
from kameleo_cards.wording.words import Words

_SIZE = 10.5


def signs_in_hints(cards: Sequence[Card]) -> list[Sign]:
    """In the order in which they are taught."""
    used = set()
    for card in cards:
        route = hinted_route(card.grid, card.solution, card.given_start)
        used.add(hinted_sign(card.grid, route, card.given_start is not None, card.signs))
    return [sign for sign in Sign if sign in used]


def words_for(signs: Sequence[Sign], words: Words) -> Words:
    """With no mention of three signs, if a book has fewer."""
    if len(signs) == len(Sign):
        return words
    stand_ins = {"signs_title": "book_signs_title", "hints_first_text": "hints_first_text_plain"}
    if len(signs) == 1:
        stand_ins["signs_opening"] = "book_signs_opening_one"
    return words.but({key: words.phrases[stand_in] for key, stand_in in stand_ins.items()})


def sign_pages(signs: Sequence[Sign], page: Box, style: Style) -> list[Drawing]:
    """No page for no sign, one for one, and two for more."""
    if len(signs) == len(Sign):
        return small_thinking_pages(page, style)
    words = style.words

    def draw_first(pen: Pen) -> None:
        room = draw_opening(pen, page, words, _SIZE)
        if len(signs) == 1:
            room = draw_closing(pen, room, words, _SIZE)
        start, sign = room.split_top(0.6 * room.height)
        draw_start(pen, start, words, _SIZE)
        draw_signs(pen, sign, signs[:1], words, _SIZE)

    def draw_second(pen: Pen) -> None:
        room, _ = page.split_top(0.55 * page.height)
        draw_signs(pen, draw_closing(pen, room, words, _SIZE + 1), signs[1:], words, _SIZE + 1)

    pages: list[Drawing] = [draw_first, draw_second]
    return pages[: len(signs)]
