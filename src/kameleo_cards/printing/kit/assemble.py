"""The parts of the kit, bound into one PDF."""

from collections.abc import Collection
from enum import StrEnum

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.kit.box import box_leaves
from kameleo_cards.printing.kit.hints import hint_leaves
from kameleo_cards.printing.kit.mats import mat_leaves
from kameleo_cards.printing.kit.page import Order
from kameleo_cards.printing.kit.playing_pieces import token_leaves
from kameleo_cards.printing.kit.rules import rule_leaves
from kameleo_cards.printing.leaves import Pdf, bind
from kameleo_cards.printing.options import Look, Press, check_range
from kameleo_cards.printing.sheet import check_offset, printable
from kameleo_cards.support.workers import Progress, no_progress

USUAL_STOCK = 0.3


class Part(StrEnum):
    RULES = "rules"
    TOKENS = "tokens"
    MATS = "mats"
    HINTS = "hints"
    BOX = "box"


_MAKERS = {
    Part.RULES: rule_leaves,
    Part.TOKENS: token_leaves,
    Part.MATS: mat_leaves,
    Part.HINTS: hint_leaves,
    Part.BOX: box_leaves,
}


def kit_pdf(
    deck: Deck,
    press: Press,
    look: Look,
    parts: Collection[Part] = tuple(Part),
    stock: float = USUAL_STOCK,
    progress: Progress = no_progress,
) -> Pdf:
    check_range("the stock's thickness", stock, 0.05, 2, "mm")
    check_offset(press.back_offset, press.paper, printable(press.paper))
    order = Order(deck, look.style(deck), press, stock)
    leaves = [leaf for part in Part if part in parts for leaf in _MAKERS[part](order)]
    return bind(leaves, press, order.style, progress)
