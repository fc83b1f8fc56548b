"""Pages to be read and not cut: blocks that flow down columns, bound one page after another."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing, Pen, paragraph_height
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Pdf, page_for
from kameleo_cards.printing.press import Press
from kameleo_cards.products.page import roomy_page
from kameleo_cards.support.workers import Progress, no_progress

GUTTER = 6.0


class Block(NamedTuple):
    height: float
    draw: Callable[[Pen, Box], None]
    leads: bool = False
    """A heading, which must not end a column."""


def reading_page(press: Press, what: str, least: Size) -> Box:
    if not press.has_room_for(least):
        raise press.too_large(what, least, "read it on the screen")
    return roomy_page(press)


def text_block(
    style: Style, text: str, width: float, size: float, font: Font = Font.REGULAR, above: float = 0
) -> Block:
    """Bold text is a heading."""

    def draw(pen: Pen, box: Box) -> None:
        pen.paragraph(text, box.without_top(above), size, font)

    return Block(above + paragraph_height(style, text, width, size, font) + 1, draw, font is not Font.REGULAR)


def column_width(page: Box, columns: int) -> float:
    return (page.width + GUTTER) / columns - GUTTER


def flow(head: Sequence[Block], blocks: Sequence[Block], page: Box, columns: int = 1) -> list[Drawing]:
    """The pages that the blocks fill, column by column. `head` spans the top of the first page."""
    pages: list[list[tuple[Block, Box]]] = [[]]
    body = page
    for block in head:
        box, body = body.split_top(block.height)
        pages[0].append((block, box))
    free = _columns(body, columns)
    for index, block in enumerate(blocks):
        needed = block.height
        if block.leads and index + 1 < len(blocks):
            needed += blocks[index + 1].height
        while needed > free[0].height and free[0].height < page.height:
            del free[0]
            if not free:
                free = _columns(page, columns)
                if pages[-1]:
                    pages.append([])
        box, free[0] = free[0].split_top(block.height)
        pages[-1].append((block, box))
    return [partial(_draw_blocks, placed=placed) for placed in pages]


def _columns(body: Box, count: int) -> list[Box]:
    return [column.inset(GUTTER / 2, 0) for column in body.inset(-GUTTER / 2, 0).tiles(count)]


def _draw_blocks(pen: Pen, placed: Sequence[tuple[Block, Box]]) -> None:
    for block, box in placed:
        block.draw(pen, box)


def one_sided(
    pages: Sequence[Drawing],
    press: Press,
    style: Style,
    title: str,
    progress: Progress = no_progress,
    numbered: bool = True,
) -> Pdf:
    document = Document(style, title)
    for number, drawing in enumerate(pages, 1):
        with page_for(document, press, is_back=False) as pen:
            drawing(pen)
            if numbered and len(pages) > 1:
                at = (0, press.inside_margins.bottom - 1.6)
                pen.text(f"{number} / {len(pages)}", at, Font.REGULAR, 8, pen.colours.soft_ink)
        progress("Drawing", number, len(pages))
    return Pdf(document.finish(), len(pages))
