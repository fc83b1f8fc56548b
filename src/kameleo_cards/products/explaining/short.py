"""The short explanation as a PDF of one page or two."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.legend import Symbol, draw_legend, legend_height
from kameleo_cards.art.pen import Drawing, Pen, paragraph_height
from kameleo_cards.art.style import Style
from kameleo_cards.art.try_picture import TryPicture
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.press import Press
from kameleo_cards.products.explaining.parts import (
    GAP,
    PADDING,
    draw_text_panel,
    head_block,
    heading_block,
    page_and_columns,
    route_block,
    title_of,
)
from kameleo_cards.products.flow import Block, column_width, flow, one_sided, text_block
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.wording.short_explanation import Paragraph, ShortExplanation, Stage, heading_of

_MOST_PAGES = 2
_LARGEST_PICTURE = 0.56
"""As a share of a column's width."""

Pictures = Mapping[Paragraph, TryPicture]


class _Scale(NamedTuple):
    """The side of a cell in a try and in the route, and the size of the type."""

    cell: float
    route_cell: float
    text: float


_COMFORTABLE = (_Scale(7.2, 11, 10.5), _Scale(6.6, 10, 10), _Scale(6, 9, 9.5), _Scale(5.5, 8, 9.5))
_TIGHT = (_Scale(5.1, 7, 9), _Scale(4.7, 6.5, 8.5))


def _pictures_of(short: ShortExplanation) -> dict[Paragraph, TryPicture]:
    """One for each paragraph that tells a try. If it is about several starts, they all get a flag."""
    return {
        paragraph: TryPicture(paragraph.failure, paragraph.first_number, paragraph.starts)
        for paragraph in short.paragraphs
        if paragraph.failure
    }


def short_pdf(short: ShortExplanation, name: str | None, press: Press, style: Style) -> Pdf:
    page, columns = page_and_columns(press)
    title = title_of(name, style)

    def pages_at(scale: _Scale, pictures: Pictures) -> list[Drawing]:
        head = head_block(title, short.grid, _opening(short, pictures, page, scale, style), page, style)
        blocks = _blocks(short, pictures, column_width(page, columns), scale, style)
        return flow([head], list(blocks), page, columns, balanced=True)

    # Of the layouts with the fewest pages, `min` takes the first, which has the largest pictures.
    pictures = _pictures_of(short)
    pages = min((pages_at(scale, pictures) for scale in _COMFORTABLE), key=len)
    if len(pages) > _MOST_PAGES:
        pages = min((pages, *(pages_at(scale, pictures) for scale in _TIGHT)), key=len)
    while len(pages) > _MOST_PAGES and columns > 1 and pictures:  # small paper takes more pages instead
        pictures.popitem()
        pages = pages_at(_TIGHT[-1], pictures)
    return one_sided(pages, press, style, title)


def _opening(
    short: ShortExplanation, pictures: Pictures, page: Box, scale: _Scale, style: Style
) -> list[Block]:
    width = column_width(page, 2)
    blocks = [text_block(style, short.paragraphs[0].text, width, scale.text + 0.5)]
    if entries := _symbols_in(pictures, has_route=short.solution is not None):
        draw = partial(draw_legend, entries=entries, words=style.words)
        blocks += [Block(2, lambda pen, box: None), Block(legend_height(entries, width), draw)]
    return blocks


def _symbols_in(pictures: Pictures, has_route: bool) -> list[Symbol]:
    tries = [picture.failure for picture in pictures.values()]
    is_used = {
        Symbol.MISSED: any(sighting and sighting.sign is Sign.OUT_OF_REACH for _, _, sighting in tries),
        Symbol.BITE: has_route or any(failure.bites for failure in tries),
        Symbol.EATEN: any(picture.first_number > 1 for picture in pictures.values()),
        Symbol.START: any(picture.starts for picture in pictures.values()),
    }
    return [symbol for symbol in Symbol if is_used.get(symbol, bool(pictures))]


def _blocks(
    short: ShortExplanation, pictures: Pictures, width: float, scale: _Scale, style: Style
) -> Iterator[Block]:
    """All but the first paragraph, which is in the head."""
    paragraphs = short.paragraphs
    for before, paragraph, after in zip(paragraphs, paragraphs[1:], [*paragraphs[2:], None], strict=False):
        if paragraph.part is not before.part:
            yield heading_block(heading_of(paragraph.part, style.words))
        if short.solution and paragraph.part is Stage.ROUTE:
            yield route_block(
                short.grid, short.solution, paragraph.text, width, scale.route_cell, scale.text, style
            )
        elif paragraph in pictures:
            yield _pictured(paragraph.text, pictures[paragraph], width, scale, style)
        elif paragraph.is_trap or paragraph.failure:
            yield _in_a_panel(paragraph.text, width, scale, style)
        else:
            block = text_block(style, paragraph.text, width, scale.text, above=0.4)
            yield block._replace(leads=after is not None and after.is_trap)


def _pictured(text: str, picture: TryPicture, width: float, scale: _Scale, style: Style) -> Block:
    size = picture.size(min(scale.cell, _LARGEST_PICTURE * width / picture.size(1).width))
    indent = size.width + 1
    text_height = paragraph_height(style, text, width - indent - 2 * PADDING, scale.text)

    def draw(pen: Pen, box: Box) -> None:
        left, beside = draw_text_panel(pen, box).split_left(indent)
        picture.draw(pen, Box.around(left.at(0.475, 0.5), *size))
        pen.paragraph(text, beside.without_top((beside.height - text_height) / 2), scale.text)

    return Block(max(size.height + PADDING, text_height + 2 * PADDING) + GAP, draw)


def _in_a_panel(text: str, width: float, scale: _Scale, style: Style) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.paragraph(text, draw_text_panel(pen, box), scale.text)

    return Block(paragraph_height(style, text, width - 2 * PADDING, scale.text) + 2 * PADDING + GAP, draw)
