"""A whole game as one PDF: a guide, then what the first game needs, then what can wait."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kameleo_cards.art.pen import Pen
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.printing.leaves import Leaf, Pdf, bind, in_section, sheets_of
from kameleo_cards.printing.pieces import Piece, cut_size
from kameleo_cards.printing.press import Layout, Press
from kameleo_cards.printing.sheet import plan_sheet
from kameleo_cards.products.cards import card_leaves, card_piece
from kameleo_cards.products.guide import SMALLEST_GUIDE, GuideEntry, draw_guide, least_height
from kameleo_cards.products.kit.assemble import Part, hint_leaves, tokens_and_mats
from kameleo_cards.products.kit.box import box_leaves
from kameleo_cards.products.kit.mats import MatShelf
from kameleo_cards.products.kit.rules import credit_leaves, rule_sheet
from kameleo_cards.products.kit.tokens import TokenSheet
from kameleo_cards.products.page import KitSpec, back_to_back, roomy_page
from kameleo_cards.support.workers import Progress, no_progress

STARTER_CARDS = 9
STARTER_PARTS = (Part.RULES, Part.TOKENS, Part.MATS)


class _Section(NamedTuple):
    name: str
    leaves: Sequence[Leaf]
    on_card: bool = False
    can_wait: bool = False
    task: str | None = None


def game_pdf(
    spec: KitSpec, parts: Collection[Part], progress: Progress = no_progress, copies: int = 1
) -> Pdf:
    press = spec.press
    spec.check_offset()
    if not press.has_room_for(SMALLEST_GUIDE):
        raise press.too_large("the guide", SMALLEST_GUIDE, "make the cards alone with export")
    cards = card_leaves(spec.deck.cards, press, spec.style)
    last_card = _card_beside_tokens(spec, parts)
    if last_card:
        cards.pop()
    needed_now = len(cards) if len(spec.deck.cards) <= STARTER_CARDS else 1
    first_cards, more_cards = cards[:needed_now], cards[needed_now:]
    under_guide = _shelf_under_guide(spec, parts)
    tokens, mats = tokens_and_mats(spec, parts, under_guide, last_card)

    def guide(pen: Pen) -> None:
        page = roomy_page(press)
        for shelf in under_guide:
            if shelf.shapes:
                page = page.without_bottom(shelf.box.height + 2)
                shelf.draw(pen)
        draw_guide(pen, page, list(_entries(sections, press)), press, spec.style)

    sections = [
        _Section("mats" if mats or under_guide else "itself", back_to_back([guide, *mats])),
        _Section("rules", rule_sheet(spec) if Part.RULES in parts else []),
        _Section("tokens", tokens, on_card=True, task="guide_tokens_with_card" if last_card else None),
        _Section("first_cards" if more_cards else "cards", first_cards, on_card=True),
        _Section("more_cards", more_cards, on_card=True, can_wait=True),
        _Section("box", box_leaves(spec) if Part.BOX in parts else [], on_card=True, can_wait=True),
        _Section("hints", hint_leaves(spec, parts), can_wait=True),
        _Section("credits", credit_leaves(spec) if Part.RULES in parts else [], can_wait=True),
    ]
    leaves = [
        leaf
        for section in sections
        for leaf in in_section(spec.words(f"guide_{section.name}"), section.leaves)
    ]
    return bind(leaves, press, spec.style, progress, copies)


def _card_beside_tokens(spec: KitSpec, parts: Collection[Part]) -> Piece | None:
    """A starter's last card, if it would have a sheet to itself and there is room for it by the tokens."""
    cards = spec.deck.cards
    if Part.TOKENS not in parts or len(cards) > STARTER_CARDS:
        return None
    capacity = plan_sheet(spec.press, cut_size(spec.style.size, spec.press.layout)).capacity
    is_alone = (len(cards) - 1) % capacity == 0
    return card_piece(cards[-1], spec.style) if is_alone and TokenSheet(spec).has_room_for_card else None


def starter_of(spec: KitSpec) -> KitSpec:
    """The same kit with only the easiest cards, passing over any whose mat would need a fifth sheet."""
    ranked = sorted(spec.deck.cards, key=lambda card: card.level.rank)
    chosen: list[Card] = []
    for card in ranked:
        if len(chosen) < STARTER_CARDS and _mats_fit(_with_cards(spec, [*chosen, card])):
            chosen.append(card)
    chosen += [card for card in ranked[: 2 * STARTER_CARDS] if card not in chosen]
    return _with_cards(spec, [card for card in spec.deck.cards if card in chosen[:STARTER_CARDS]])


def _with_cards(spec: KitSpec, cards: Sequence[Card]) -> KitSpec:
    return replace(spec, deck=replace(spec.deck, cards=tuple(cards)))


def _mats_fit(spec: KitSpec) -> bool:
    """Judged as if printed on both sides, so that a starter has the same cards in every layout."""
    spec = replace(spec, press=replace(spec.press, layout=Layout.DUPLEX))
    return _mat_pages(spec, [_shelf(spec)]) <= 1


def _mat_pages(spec: KitSpec, spare: Sequence[MatShelf]) -> int:
    """How many pages the mats need besides the sheet of tokens and these shelves."""
    _, pages = tokens_and_mats(spec, STARTER_PARTS, spare)
    return len(pages)


def _shelf(spec: KitSpec, lists_credits: bool = False) -> MatShelf:
    """The room that a starter's guide leaves on its page, if it has no picture."""
    guide = least_height(entries=5, sections=2) if lists_credits else least_height(entries=4, sections=1)
    return MatShelf(roomy_page(spec.press).without_top(guide + 2), spec.words)


def _shelf_under_guide(spec: KitSpec, parts: Collection[Part]) -> list[MatShelf]:
    """A starter's guide is short, and gives up its picture to a mat if that saves a sheet."""
    if len(spec.deck.cards) > STARTER_CARDS or set(parts) != set(STARTER_PARTS):
        return []
    sides = 1 if spec.press.layout is Layout.FOLD else 2
    lists_credits = bool(credit_leaves(spec))
    saves_a_sheet = _mat_pages(spec, [_shelf(spec, lists_credits)]) // sides < _mat_pages(spec, []) // sides
    return [_shelf(spec, lists_credits)] if saves_a_sheet else []


def _entries(sections: Sequence[_Section], press: Press) -> Iterator[GuideEntry]:
    page = 1
    for name, leaves, on_card, can_wait, task in sections:
        count = len(sheets_of(leaves, press)) * (2 if press.layout is Layout.DUPLEX else 1)
        if count:
            yield GuideEntry(name, range(page, page + count), on_card, can_wait, task)
            page += count
