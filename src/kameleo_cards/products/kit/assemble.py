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
from kameleo_cards.products.page import KitSpec, back_to_back
from kameleo_cards.support.workers import Progress, no_progress


class Part(StrEnum):
    RULES = "rules"
    TOKENS = "tokens"
    MATS = "mats"
    THINKING = "thinking"
    HINTS = "hints"
    BOX = "box"


def tokens_and_mats(
    spec: KitSpec, parts: Collection[Part], spare: Sequence[Shelf] = ()
) -> tuple[list[Leaf], list[Drawing]]:
    """The sheet of tokens, and the pages of those mats that find no room on it or on the `spare` shelves."""
    shapes = [card.grid.shape for card in spec.deck.cards] * (Part.MATS in parts)
    if Part.TOKENS not in parts or spec.press.cutter:
        tokens = [machine_leaf(spec)] if Part.TOKENS in parts else []
        return tokens, [page.draw for page in shelve(shapes, spare, spec)]
    sheet = TokenSheet(spec)
    sides = [Shelf(sheet.spare, spec.words) for _ in range(1 if spec.press.layout is Layout.FOLD else 2)]
    pages = shelve(shapes, [*sides, *spare], spec)
    return [sheet.leaf(*(side.draw for side in sides if side.shapes))], [page.draw for page in pages]


def leaves_of(part: Part, spec: KitSpec, parts: Collection[Part]) -> list[Leaf]:
    """For the rules, the box, or the hints, which share their sheets with the guide to thinking."""
    if part is Part.HINTS:
        makers = {Part.THINKING: thinking_pages, Part.HINTS: hint_pages}
        return back_to_back([page for it, make in makers.items() if it in parts for page in make(spec)])
    return {Part.RULES: rule_leaves, Part.BOX: box_leaves}[part](spec) if part in parts else []


def kit_pdf(spec: KitSpec, parts: Collection[Part], progress: Progress = no_progress, copies: int = 1) -> Pdf:
    spec.check_offset()
    rules, hints, box = (leaves_of(part, spec, parts) for part in (Part.RULES, Part.HINTS, Part.BOX))
    tokens, mats = tokens_and_mats(spec, parts)
    return bind(
        [*rules, *tokens, *back_to_back(mats), *hints, *box], spec.press, spec.style, progress, copies
    )
