"""The parts of the kit, bound into one PDF."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from kameleo_cards.art.pen import Drawing
from kameleo_cards.printing.leaves import Leaf, Pdf, bind, in_section
from kameleo_cards.printing.pieces import Piece
from kameleo_cards.printing.press import Layout
from kameleo_cards.products.kit.box import box_leaves
from kameleo_cards.products.kit.hints import hint_pages
from kameleo_cards.products.kit.mats import MatShelf, shelve
from kameleo_cards.products.kit.rules import credit_leaves, rule_sheet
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
    spec: KitSpec, parts: Collection[Part], spare: Sequence[MatShelf] = (), card: Piece | None = None
) -> tuple[list[Leaf], list[Drawing]]:
    """The sheet of tokens, and the pages of those mats that find no room on it or on the `spare` shelves."""
    shapes = [card.grid.shape for card in spec.deck.cards] if Part.MATS in parts else []
    if Part.TOKENS not in parts or spec.press.cutter:
        tokens = [machine_leaf(spec)] if Part.TOKENS in parts else []
        return tokens, [page.draw for page in shelve(shapes, spare, spec)]
    sheet = TokenSheet(spec, card)
    sides = [MatShelf(sheet.spare, spec.words) for _ in range(1 if spec.press.layout is Layout.FOLD else 2)]
    pages = shelve(shapes, [*sides, *spare], spec)
    return [sheet.leaf(*(side.draw for side in sides if side.shapes))], [page.draw for page in pages]


def hint_leaves(spec: KitSpec, parts: Collection[Part]) -> list[Leaf]:
    """The guide to thinking and the hints, which share their sheets."""
    thinking = thinking_pages(spec) if Part.THINKING in parts else []
    hints = hint_pages(spec) if Part.HINTS in parts else []
    return back_to_back([*thinking, *hints])


def kit_pdf(spec: KitSpec, parts: Collection[Part], progress: Progress = no_progress, copies: int = 1) -> Pdf:
    spec.check_offset()
    rules = rule_sheet(spec) if Part.RULES in parts else []
    hints = hint_leaves(spec, parts)
    box = box_leaves(spec) if Part.BOX in parts else []
    tokens, mats = tokens_and_mats(spec, parts)
    sections = {
        "guide_rules": rules,
        "guide_tokens": tokens,
        "mats_title": back_to_back(mats),
        "guide_hints": hints,
        "guide_box": box,
        "guide_credits": credit_leaves(spec) if Part.RULES in parts else [],
    }
    leaves = [leaf for title, part in sections.items() for leaf in in_section(spec.words(title), part)]
    return bind(leaves, spec.press, spec.style, progress, copies)
