"""What the short explanation and the proof share: the page, its head, headings, and the route."""

from collections.abc import Sequence

from kameleo_cards.art.back import draw_route, route_size
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line, rectangle
from kameleo_cards.art.pen import Pen, paragraph_height
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.press import Press
from kameleo_cards.products.flow import GUTTER, Block, column_width, reading_page
from kameleo_cards.products.kit.diagrams import draw_stops
from kameleo_cards.products.page import BANNER, dotted, draw_banner
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Solution

PADDING = 2.0
"""Inside a panel."""
GAP = 1.6
"""Below a block."""

_WIDE_PAGE = 150.0
_HEADING = 10.0


def page_and_columns(press: Press) -> tuple[Box, int]:
    page = reading_page(press, "an explanation", Size(120, 150))
    return page, 2 if page.width >= _WIDE_PAGE else 1


def title_of(name: str | None, style: Style) -> str:
    return dotted(name or "", style.words("tell_title"))


def head_block(title: str, grid: Grid, beside: Sequence[Block], page: Box, style: Style) -> Block:
    """The banner, over the grid with its stops named. `beside` are blocks of half the page's width."""
    text_height = sum(block.height for block in beside)
    height = max(text_height, min(9.5 * grid.shape.rows + 17, 58))

    def draw(pen: Pen, box: Box) -> None:
        picture, text = draw_banner(pen, box, title).inset(0, 3).split_left(column_width(page, 2))
        draw_stops(pen, picture, grid, style.words)
        text = text.without_left(GUTTER).without_top((height - text_height) / 2)
        for block in beside:
            room, text = text.split_top(block.height)
            block.draw(pen, room)

    return Block(BANNER + height + 6, draw)


def heading_block(text: str) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        room = box.without_top(1.6).without_bottom(GAP + 0.4)
        pen.label(text, room, Font.HEAVY, 13, pen.colours.brand.dark, "left")
        pen.draw(line(room.at(0.003, 1), room.at(0.997, 1)), stroke=pen.colours.brand.edge, width=0.4)

    return Block(_HEADING, draw, leads=True)


def draw_text_panel(pen: Pen, box: Box) -> Box:
    """Draw a pale panel, and return the room inside it."""
    panel = box.without_bottom(GAP)
    pen.draw(rectangle(panel.inset(0.1), 2.5), pen.colours.paper, pen.colours.brand.frame)
    return panel.inset(PADDING)


def route_block(
    grid: Grid, solution: Solution, text: str, width: float, cell: float, size: float, style: Style
) -> Block:
    """The numbered route, as on the card's back, under its words."""
    text_height = paragraph_height(style, text, width - 2 * PADDING - 2, size)
    picture_height = route_size(grid, solution, cell).height + 2

    def draw(pen: Pen, box: Box) -> None:
        room = pen.paragraph(text, draw_text_panel(pen, box).inset(1, 0), size)
        draw_route(pen, grid, solution, room.inset(0, 1))

    return Block(text_height + picture_height + 2 * PADDING + GAP, draw)
