"""The parts of the kit, bound into one PDF."""

from collections.abc import Collection
from enum import StrEnum

from kameleo_cards.art.geometry import Size
from kameleo_cards.printing.leaves import Pdf, bind
from kameleo_cards.products.kit.box import box_leaves
from kameleo_cards.products.kit.hints import hint_leaves
from kameleo_cards.products.kit.mats import mat_leaves
from kameleo_cards.products.kit.playing_pieces import token_leaves
from kameleo_cards.products.kit.rules import rule_leaves
from kameleo_cards.products.page import Order
from kameleo_cards.support.workers import Progress, no_progress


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


def kit_pdf(order: Order, parts: Collection[Part], progress: Progress = no_progress, copies: int = 1) -> Pdf:
    press = order.press
    press.check_offset(order.page_for("the kit", Size(0, 0)))
    leaves = [leaf for part in Part if part in parts for leaf in _MAKERS[part](order)]
    return bind(leaves, press, order.style, progress, copies)
