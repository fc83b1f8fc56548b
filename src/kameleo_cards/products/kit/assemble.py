"""The parts of the kit, bound into one PDF."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from kameleo_cards.art.pen import Drawing
from kameleo_cards.printing.leaves import Leaf, Pdf, bind
from kameleo_cards.printing.press import Layout
from kameleo_cards.products.kit.box import box_leaves
from kameleo_cards.products.kit.hints import hint_pages
from kameleo_cards.products.kit.mats import Shelf, shelve
from kameleo_cards.products.kit.rules import rule_leaves
from kameleo_cards.products.kit.thinking import thinking_pages
from kameleo_cards.products.kit.tokens import TokenSheet, machine_leaf
from kameleo_cards.products.page import Order, back_to_back
from kameleo_cards.support.workers import Progress, no_progress


class Part(StrEnum):
    RULES = "rules"
    TOKENS = "tokens"
    MATS = "mats"
    THINKING = "thinking"
    HINTS = "hints"
    BOX = "box"


def tokens_and_mats(
    order: Order, parts: Collection[Part], spare: Sequence[Shelf] = ()
) -> tuple[list[Leaf], list[Drawing]]:
    """The sheet of tokens, and the pages of those mats that find no room on it or on the `spare` shelves."""
    shapes = [card.grid.shape for card in order.deck.cards] * (Part.MATS in parts)
    if Part.TOKENS not in parts or order.press.cutter:
        tokens = [machine_leaf(order)] if Part.TOKENS in parts else []
        return tokens, [page.draw for page in shelve(shapes, spare, order)]
    sheet = TokenSheet(order)
    sides = [Shelf(sheet.spare, order.words) for _ in range(1 if order.press.layout is Layout.FOLD else 2)]
    pages = shelve(shapes, [*sides, *spare], order)
    return [sheet.leaf(*(side.draw for side in sides if side.shapes))], [page.draw for page in pages]


def leaves_of(part: Part, order: Order, parts: Collection[Part]) -> list[Leaf]:
    """For the rules, the box, or the hints, which share their sheets with the guide to thinking."""
    if part is Part.HINTS:
        makers = {Part.THINKING: thinking_pages, Part.HINTS: hint_pages}
        return back_to_back([page for it, make in makers.items() if it in parts for page in make(order)])
    return {Part.RULES: rule_leaves, Part.BOX: box_leaves}[part](order) if part in parts else []


def kit_pdf(order: Order, parts: Collection[Part], progress: Progress = no_progress, copies: int = 1) -> Pdf:
    order.check_offset()
    rules, hints, box = (leaves_of(part, order, parts) for part in (Part.RULES, Part.HINTS, Part.BOX))
    tokens, mats = tokens_and_mats(order, parts)
    return bind(
        [*rules, *tokens, *back_to_back(mats), *hints, *box], order.press, order.style, progress, copies
    )
