"""A tuck box, sized for the cards, the tokens and the standee."""

import math

from kameleo_cards.art.cover import draw_cover, draw_parade
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.marks import draw_glue
from kameleo_cards.printing.press import Layout
from kameleo_cards.printing.sheet import Placement
from kameleo_cards.products.colophon import credit_height, draw_credit
from kameleo_cards.products.kit.box_net import TAPER, Net, Wall
from kameleo_cards.products.page import HEADING, KitSpec, draw_heading
from kameleo_cards.rules.grid import MOST_INSECTS
from kameleo_cards.support.batches import batched

_PLAY = 2.0
"""Room to spare round the cards."""
_THINNEST = 8.0
_SLEEVE_RIM, _SLEEVE_THICKNESS = 2.0, 0.25
_FEWEST_TO_SHARE = 20
_CREDIT_SIZE = 6.5
_LONG_CREDIT_SIZES = (8, 7.5, 7, _CREDIT_SIZE)
_LEAST_FOR_BLURB = 27.0
"""The height that the story and the facts keep, however long the credit is."""


def box_leaves(spec: KitSpec) -> list[Leaf]:
    """In one piece if the paper allows, else in two, else as several boxes."""
    cards = spec.deck.cards
    for boxes in range(1, math.ceil(len(cards) / _FEWEST_TO_SHARE) + 1):
        share = math.ceil(len(cards) / boxes)
        net = _net_for(share, spec)
        for pieces in ([net], net.halves()):
            if all(_turn_for(piece, spec) is not None for piece in pieces):
                return [_leaf(piece, len(held), spec) for held in batched(cards, share) for piece in pieces]
    raise spec.too_large("half of the box", _with_heading(net.halves()[0].size))


def _net_for(cards: int, spec: KitSpec) -> Net:
    """The tokens may lie in one pile on the cards, with the flattened standee beside them."""
    press = spec.press
    thickness = spec.stock * (2 if press.layout is Layout.FOLD or press.back_marks else 1)
    rim, sleeve = (_SLEEVE_RIM, _SLEEVE_THICKNESS) if spec.sleeves else (0, 0)
    stack = (cards + MOST_INSECTS) * thickness + cards * sleeve
    width, height = spec.style.size.grown(rim + _PLAY / 2)
    return Net(width, height, max(_THINNEST, stack + _PLAY))


def _with_heading(size: Size) -> Size:
    return Size(size.width, size.height + HEADING + 2)


def _turn_for(net: Net, spec: KitSpec) -> int | None:
    """The angle at which the net fits on the paper, or None if it fits at neither."""
    for turn, size in ((0, net.size), (90, net.size.turned())):
        if spec.press.has_room_for(_with_heading(size)):
            return turn
    return None


def _leaf(net: Net, cards: int, spec: KitSpec) -> Leaf:
    words = spec.words
    turn = _turn_for(net, spec) or 0
    page = spec.page_for("the box", _with_heading(net.size.turned() if turn else net.size))
    place = Placement(*page.without_top(HEADING).centre, turn)

    def front(pen: Pen) -> None:
        title = words("box_title", size=f"{net.width:g} × {net.height:g} × {net.depth:.0f}")
        draw_heading(pen, page, title, words("box_text" if len(net.lids) == 2 else "box_halves"))
        with pen.placed(place.at, angle=place.angle):
            _draw_panels(pen, net, cards, spec)

    return Leaf(front, cuts=(net.cutout().placed(place),))


def _draw_panels(pen: Pen, net: Net, cards: int, spec: KitSpec) -> None:
    (_, tab), *walls = net.panels
    for panel in (*(box for _, box in walls), *map(net.lid, net.lids)):
        pen.draw(rectangle(panel.inset(-0.05)), pen.colours.brand.main)
    for wall, panel in walls:
        if wall is Wall.FRONT:
            draw_cover(pen, panel.inset(3), spec.style.subtitle)
        elif wall is Wall.BACK:
            _draw_blurb(pen, panel.inset(3), cards, spec)
        else:
            _draw_name(pen, spec.style.deck_name, panel, 90)
    for end in net.lids:
        _draw_name(pen, spec.style.deck_name, net.lid(end), 180 if end < 0 else 0)
    with pen.placed(tab.centre, angle=-90):
        area = Box.around((0, 0), *tab.size.turned()).inset(2 * TAPER, 0)
        draw_glue(pen, rectangle(area), area, spec.words)


def _draw_name(pen: Pen, name: str, panel: Box, angle: int) -> None:
    box = Box.around((0, 0), *(panel.size.turned() if angle % 180 else panel.size)).inset(3, 1)
    with pen.placed(panel.centre, angle=angle):
        size = min(20, 0.75 * box.height / POINT)
        pen.label(name, box, Font.HEAVY, size, pen.colours.brand.lettering, most_lines=2)


def _draw_blurb(pen: Pen, box: Box, cards: int, spec: KitSpec) -> None:
    style, words = spec.style, spec.words
    brand = pen.colours.brand
    pen.draw(rectangle(box, 3.2), brand.pale, brand.frame, 0.4)
    parade, rest = box.inset(2.5 * style.unit).split_top(13 * style.unit)
    height, size = _credit_height_and_size(rest, style)
    credit, rest = rest.split_bottom(height)
    facts, story = rest.split_bottom(max(0.25 * rest.height, 4.8))
    draw_parade(pen, parade)
    pen.label(words("box_blurb"), story, Font.BOLD, style.type_size(10.5), brand.dark, most_lines=6)
    pen.label(words("box_facts", count=cards), facts, Font.BOLD, style.type_size(8), most_lines=2)
    draw_credit(pen, style, credit, size, 9, words("credits_in_rules"), "left")


def _credit_height_and_size(box: Box, style: Style) -> tuple[float, float]:
    """A long credit takes height from the blurb, and the largest type at which all of it stands there."""
    usual = max(0.3 * box.height, 15.2) + (4 if style.theme.credit else 0)
    if style.has_long_credit:
        most = max(usual, box.height - _LEAST_FOR_BLURB * max(1, style.unit))
        for size in map(style.type_size, _LONG_CREDIT_SIZES):
            needed = credit_height(style, box.width, size)
            if needed <= most:
                return max(usual, needed), size
    return usual, style.type_size(_CREDIT_SIZE)
