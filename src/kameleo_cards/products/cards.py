"""A deck as sheets of cards."""

from collections.abc import Sequence
from functools import partial

from kameleo_cards.art.back import check_fit, draw_back
from kameleo_cards.art.front import draw_front
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.printing.leaves import Leaf, Pdf, bind, in_section
from kameleo_cards.printing.pieces import Piece, cut_size, lay_out
from kameleo_cards.printing.press import Press
from kameleo_cards.printing.sheet import plan_sheet
from kameleo_cards.support.batches import batched
from kameleo_cards.support.workers import Progress, no_progress


def card_piece(card: Card, style: Style) -> Piece:
    return Piece(partial(draw_front, card=card, style=style), partial(draw_back, card=card, style=style))


def card_leaves(cards: Sequence[Card], press: Press, style: Style, copies: int = 1) -> list[Leaf]:
    """Copies share sheets, so that many copies of a few cards waste no paper."""
    sheet = plan_sheet(press, cut_size(style.size, press.layout))
    check_fit(cards, style)
    leaves = lay_out(copies * [card_piece(card, style) for card in cards], sheet, press)
    batches = batched(copies * list(cards), sheet.capacity)
    return [leaf._replace(contents=_span(batch)) for leaf, batch in zip(leaves, batches, strict=True)]


def _span(cards: Sequence[Card]) -> str:
    first, last = cards[0].id, cards[-1].id
    return first if first == last else f"{first}\N{EN DASH}{last}"


def deck_pdf(
    deck: Deck, press: Press, style: Style, progress: Progress = no_progress, copies: int = 1
) -> Pdf:
    leaves = card_leaves(deck.cards, press, style, copies)
    return bind(in_section(style.words("guide_cards"), leaves), press, style, progress)
