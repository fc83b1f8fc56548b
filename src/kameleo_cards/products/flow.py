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


_Placed = list[tuple[Block, Box]]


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


def flow(
    head: Sequence[Block], blocks: Sequence[Block], page: Box, columns: int = 1, balanced: bool = False
) -> list[Drawing]:
    """The pages that the blocks fill, column by column. `head` spans the top of the first page.

    If `balanced`, the columns of the last page end about level.
    """
    heading, body = [], page
    for block in head:
        box, body = body.split_top(block.height)
        heading.append((block, box))
    pages = _fill(blocks, body, page, columns)
    if balanced:
        last = [block for block, _ in pages[-1]]
        pages[-1] = _balance(last, body if len(pages) == 1 else page, page, columns)
    pages[0] = heading + pages[0]
    return [partial(_draw_blocks, placed=placed) for placed in pages if placed or len(pages) == 1]


def _fill(blocks: Sequence[Block], first: Box, page: Box, columns: int) -> list[_Placed]:
    """`first` is the room on the first page."""
    pages: list[_Placed] = [[]]
    free = _columns(first, columns)
    for index, block in enumerate(blocks):
        needed = _height_with_followers(blocks[index:])
        while needed > free[0].height and free[0].height < page.height:
            del free[0]
            if not free:
                free = _columns(page, columns)
                pages.append([])
        box, free[0] = free[0].split_top(block.height)
        pages[-1].append((block, box))
    return pages


def _height_with_followers(blocks: Sequence[Block]) -> float:
    """Of the first block, and of those that must stay in its column."""
    first, *others = blocks
    return first.height + (_height_with_followers(others) if first.leads and others else 0)


def _balance(blocks: Sequence[Block], room: Box, page: Box, columns: int) -> _Placed:
    """Blocks that fit in the room, in the shortest columns that hold them."""
    for height in range(int(sum(block.height for block in blocks) / columns), int(room.height), 2):
        placed, *overflow = _fill(blocks, room.top_strip(height), page, columns)
        if not overflow:
            return placed
    return _fill(blocks, room, page, columns)[0]


def _columns(body: Box, count: int) -> list[Box]:
    return [column.inset(GUTTER / 2, 0) for column in body.inset(-GUTTER / 2, 0).tiles(count)]


def _draw_blocks(pen: Pen, placed: _Placed) -> None:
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
