"""A deck as sheets of cards."""

from functools import partial

from kameleo_cards.art.back import check_fit, draw_back
from kameleo_cards.art.front import draw_front
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.printing.leaves import Pdf, bind
from kameleo_cards.printing.pieces import Piece, cut_size, lay_out
from kameleo_cards.printing.press import Press
from kameleo_cards.printing.sheet import plan_sheet
from kameleo_cards.support.workers import Progress, no_progress


def card_piece(card: Card, style: Style) -> Piece:
    return Piece(partial(draw_front, card=card, style=style), partial(draw_back, card=card, style=style))


def deck_pdf(deck: Deck, press: Press, style: Style, progress: Progress = no_progress) -> Pdf:
    sheet = plan_sheet(press, cut_size(style.size, press.layout))
    check_fit(deck.cards, style)
    leaves = lay_out([card_piece(card, style) for card in deck.cards], sheet, press)
    return bind(leaves, press, style, progress)
