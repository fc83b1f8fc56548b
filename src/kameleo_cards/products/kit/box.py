"""A tuck box in one piece, sized for the deck."""

from dataclasses import dataclass

from kameleo_cards.art.cover import draw_cover, draw_parade
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.printing.cuts import Cutout, Fold
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.marks import draw_glue
from kameleo_cards.printing.press import Layout
from kameleo_cards.printing.sheet import Placement
from kameleo_cards.products.page import HEADING, Order, draw_heading

_PLAY = 2.0
"""Room to spare round the cards."""
_THINNEST = 8.0
_GLUE_TAB = 9.0
_TUCK = 13.0
_TAPER = 2.5


@dataclass(frozen=True, slots=True)
class Net:
    """The box laid flat, round the origin: glue tab, back, side, front, side. The lids hinge on the back."""

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, card: Size, stack: float) -> "Net":
        return cls(card.width + _PLAY, card.height + _PLAY, max(_THINNEST, stack + _PLAY))

    @property
    def size(self) -> Size:
        return Size(_GLUE_TAB + 2 * (self.width + self.depth), self.height + 2 * (self.depth + _TUCK))

    @property
    def walls(self) -> list[Box]:
        walls, rest = [], Box.around((0, 0), self.size.width, self.height)
        for width in (_GLUE_TAB, self.width, self.depth, self.width, self.depth):
            wall, rest = rest.split_left(width)
            walls.append(wall)
        return walls

    @property
    def lid(self) -> Box:
        back = self.walls[1]
        return Box(back.left, back.top - self.depth, self.width, self.depth)

    def upper_edge(self) -> list[Point]:
        """The cut from the glue tab to the far side. The lower edge is its reflection."""
        tab, _, side, _, far_side = self.walls
        lid, flap = self.lid, min(self.depth + 4, 0.3 * self.width)
        points = [(tab.left, tab.top + 2 * _TAPER), lid.at(0, 1), lid.at(0, 0)]
        points += [
            (lid.left + 2 * _TAPER, lid.top - _TUCK),
            (lid.right - 2 * _TAPER, lid.top - _TUCK),
            lid.at(1, 0),
        ]
        for wall in (side, far_side):
            top = wall.top - flap
            points += [wall.at(0, 0), (wall.left + _TAPER, top), (wall.right - _TAPER, top), wall.at(1, 0)]
        return points

    def cutout(self) -> Cutout:
        upper = self.upper_edge()
        return Cutout([*upper, *((x, -y) for x, y in reversed(upper))], self.folds(), on_colour=True)

    def folds(self) -> list[Fold]:
        _, back, side, front, far_side = self.walls
        upright = [(wall.at(0, 0), wall.at(0, 1)) for wall in (back, side, front, far_side)]
        hinges = [(panel.at(0, 0), panel.at(1, 0)) for panel in (self.lid, back, side, far_side)]
        return upright + hinges + [((x1, -y1), (x2, -y2)) for (x1, y1), (x2, y2) in hinges]


def box_leaves(order: Order) -> list[Leaf]:
    layers = len(order.deck.cards) * (2 if order.press.layout is Layout.FOLD else 1)
    net = Net.holding(order.style.size, layers * order.stock)
    upright, sideways = (
        Size(size.width, size.height + HEADING + 2) for size in (net.size, net.size.turned())
    )
    turned = not order.press.has_room_for(upright) and order.press.has_room_for(sideways)
    page = order.page_for(f"a box {net.depth:.0f} mm deep", sideways if turned else upright)
    place = Placement(*page.split_top(HEADING)[1].centre, 90 * turned)

    def front(pen: Pen) -> None:
        inside = f"{net.width:g} × {net.height:g} × {net.depth:.0f}"
        draw_heading(pen, page, order.words("box_title", size=inside), order.words("box_text"))
        with pen.placed(place.at, angle=place.angle):
            _draw_panels(pen, net, order)
            _draw_tab(pen, net, order)

    return [Leaf(front, cuts=(net.cutout().placed(place),))]


def _draw_panels(pen: Pen, net: Net, order: Order) -> None:
    _, back, side, front, far_side = net.walls
    lids = [net.lid, net.lid._replace(top=back.bottom)]
    for panel in (back, side, front, far_side, *lids):
        pen.draw(rectangle(panel.inset(-0.05)), pen.colours.brand.main)
    draw_cover(pen, front.inset(3), order.deck.title or order.words("tagline"))
    _draw_blurb(pen, back.inset(3), order)
    name = order.style.deck_name
    for panel, angle in ((side, 90), (far_side, -90), (lids[0], 180), (lids[1], 0)):
        size = panel.size.turned() if angle % 180 else panel.size
        with pen.placed(panel.centre, angle=angle):
            box = Box.around((0, 0), *size).inset(3, 1)
            pen.label(
                name,
                box,
                Font.HEAVY,
                min(20, 0.75 * box.height / POINT),
                pen.colours.brand.lettering,
                most_lines=2,
            )


def _draw_blurb(pen: Pen, box: Box, order: Order) -> None:
    style, words = order.style, order.words
    pen.draw(rectangle(box, 3.2), pen.colours.brand.pale, pen.colours.brand.edge, 0.4)
    parade, rest = box.inset(2.5 * style.unit).split_top(13 * style.unit)
    credit, rest = rest.split_bottom(0.3 * rest.height)
    facts, story = rest.split_bottom(0.25 * rest.height)
    draw_parade(pen, parade)
    pen.label(
        words("box_blurb"), story, Font.BOLD, style.type_size(10.5), pen.colours.brand.dark, most_lines=6
    )
    pen.label(
        words("box_facts", count=len(order.deck.cards)), facts, Font.BOLD, style.type_size(8), most_lines=2
    )
    pen.label(words("credit"), credit, Font.REGULAR, style.type_size(6.5), pen.colours.soft_ink, most_lines=5)


def _draw_tab(pen: Pen, net: Net, order: Order) -> None:
    tab = net.walls[0]
    with pen.placed(tab.centre, angle=-90):
        area = Box.around((0, 0), *tab.size.turned()).inset(2 * _TAPER, 0)
        draw_glue(pen, rectangle(area), area, order.words)
