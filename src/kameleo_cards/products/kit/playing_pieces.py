"""The sixteen tokens and the chameleon that stands up."""

from dataclasses import replace
from functools import partial

from kameleo_cards.art.board import arrowhead
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import polygon, rectangle
from kameleo_cards.art.panel import draw_hunter
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.tokens import draw_eaten_token, draw_token
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.words import Words
from kameleo_cards.printing.cuts import Cutout
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.marks import draw_glue
from kameleo_cards.printing.pieces import Piece, cut_size, lay_out
from kameleo_cards.printing.press import Layout, Marks
from kameleo_cards.printing.sheet import Sheet
from kameleo_cards.products.page import HEADING, Order, draw_heading
from kameleo_cards.rules.grid import MOST_INSECTS, TOKENS_PER_KIND, Kind

TOKEN = 25.0

# The chameleon is a tent: a glue tab, two sides that meet at the ridge, and a floor.
_LENGTH = 48.0
_TAB, _SIDE, _FLOOR = 9.0, 34.0, 22.0
_NET = Size(_LENGTH, _TAB + 2 * _SIDE + _FLOOR)
_BETWEEN = 14.0
_MOST_BLEED = 0.5


def token_piece(kind: Kind, words: Words) -> Piece:
    return Piece(
        partial(draw_token, kind=kind, at=(0, 0), side=TOKEN - 2.4), partial(_draw_reverse, words=words)
    )


def _draw_reverse(pen: Pen, words: Words) -> None:
    """Small and alike for all, so that drift does no harm."""
    draw_eaten_token(pen, (0, -2.3), 11.5)
    pen.label(words("eaten"), Box.around((0, 6.3), TOKEN - 8, 4), Font.BOLD, 9, pen.colours.soft_ink)


def token_leaves(order: Order) -> list[Leaf]:
    folded = order.press.layout is Layout.FOLD
    columns = 2 if folded else TOKENS_PER_KIND
    piece, bleed = cut_size(Size(TOKEN, TOKEN), order.press.layout), min(order.press.bleed, _MOST_BLEED)
    sheet = Sheet(piece, columns, MOST_INSECTS // columns, bleed)
    width, height = sheet.block.width + _BETWEEN + _NET.width, max(sheet.block.height, _NET.height)
    page = order.page_for("the sheet of tokens", Size(width + 12, HEADING + height + 14))
    block, rest = Box(-width / 2, page.top + HEADING + 8, width, height).split_left(sheet.block.width)
    sheet = replace(sheet, centre=(block.centre[0], block.top + sheet.block.height / 2))
    pieces = [token_piece(kind, order.words) for kind in Kind for _ in range(TOKENS_PER_KIND)]
    marks = Marks.NONE if order.press.marks is Marks.NONE else Marks.LINES  # corners would crowd them
    (tokens,) = lay_out(pieces, sheet, replace(order.press, marks=marks))
    net = Box(rest.left + _BETWEEN, rest.top, *_NET)

    def front(pen: Pen) -> None:
        how = order.words("tokens_fold" if folded else "tokens_cut")
        draw_heading(pen, page, order.words("tokens_title"), f"{how} {order.words('tokens_chameleon')}")
        tokens.front(pen)
        _draw_standee(pen, net, order.words)

    return [tokens._replace(front=front, cuts=(*tokens.cuts, _standee_cutout(net)))]


def _tab_corners(net: Box) -> list[Point]:
    tab = net.split_top(_TAB)[0]
    return [tab.at(0, 1), (tab.left + 4, tab.top), (tab.right - 4, tab.top), tab.at(1, 1)]


def _standee_cutout(net: Box) -> Cutout:
    creases = (net.top + _TAB + sides * _SIDE for sides in range(3))
    folds = [((net.left, y), (net.right, y)) for y in creases]
    return Cutout([*_tab_corners(net), net.at(1, 1), net.at(0, 1)], folds)


def _draw_standee(pen: Pen, net: Box, words: Words) -> None:
    tab, body = net.split_top(_TAB)
    floor, sides = body.split_bottom(_FLOOR)
    far, near = sides.tiles(1, 2)
    pen.draw(rectangle(sides), pen.colours.brand.pale)
    # The far side is the near one reflected in the ridge, so both face the same end.
    for side, is_far in ((near, False), (far, True)):
        with pen.placed(side.centre, angle=180 * is_far, mirrored=is_far):
            lane, perch = Box.around((0, 0), *side.size).inset(2, 1.2).split_bottom(5)
            draw_hunter(pen, perch)
            for across in (0.3, 0.5, 0.7, 0.9):
                pen.stamp(
                    arrowhead, pen.colours.brand.dark, at=lane.at(across, 0.5), scale=0.018 + 0.03 * across
                )
    draw_glue(pen, polygon(*_tab_corners(net)), tab.inset(5, 0), words)
    pen.label(words("tokens_floor"), floor.inset(3), Font.REGULAR, 8, pen.colours.soft_ink, most_lines=3)
