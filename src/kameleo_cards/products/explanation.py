"""An explanation as a PDF, with a picture for each step."""

from collections.abc import Iterator, Sequence

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen, paragraph_height
from kameleo_cards.art.sketch import draw_sketch
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.press import Press
from kameleo_cards.products.flow import Block, column_width, flow, one_sided, reading_page, text_block
from kameleo_cards.products.kit.diagrams import draw_stops
from kameleo_cards.products.page import BANNER, draw_banner
from kameleo_cards.puzzles.reasoning.explanation import Case
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Grid
from kameleo_cards.wording.telling import Line, ProofTeller

_TEXT = 9.0
_CELL = 5.3


def explanation_pdf(
    analysis: Analysis, cases: Sequence[Case], name: str | None, press: Press, style: Style
) -> Pdf:
    page, words = reading_page(press, "an explanation", Size(120, 150)), style.words
    grid, columns = analysis.grid, 2 if page.width > 170 else 1
    teller, width = ProofTeller(grid, words), column_width(page, columns)
    title = f"{name} · " * bool(name) + words("tell_title")

    def draw_head(pen: Pen, box: Box) -> None:
        picture, text = draw_banner(pen, box, title).inset(0, 2).split_left(0.5 * box.width)
        draw_stops(pen, picture, grid, words)
        opening, legend = text.inset(3, 1).tiles(1, 2)
        pen.label(teller.opening(analysis), opening, Font.REGULAR, 11, align="left", most_lines=9)
        pen.label(words("tell_legend"), legend, Font.REGULAR, 9, align="left", most_lines=9)

    def blocks() -> Iterator[Block]:
        for heading, lines, closing in teller.passages(cases):
            yield text_block(style, heading, width, 10, Font.BOLD, above=3)
            yield from (_step_block(it, grid, width, style) for it in lines)
            if closing:
                yield text_block(style, closing, width, _TEXT)

    return one_sided(
        flow([Block(BANNER + 66, draw_head)], list(blocks()), page, columns), press, style, title
    )


def _step_block(told: Line, grid: Grid, width: float, style: Style) -> Block:
    picture = Size(grid.shape.columns * _CELL, grid.shape.rows * _CELL).grown(1.2 * _CELL)
    text, indent = f"{told.label} {told.text}", picture.width + 2 + 2 * told.step.is_supposing
    text_height = paragraph_height(style, text, width - indent, _TEXT)

    def draw(pen: Pen, box: Box) -> None:
        left, words = box.split_left(indent)
        draw_sketch(pen, Box(left.left, left.top, *picture), grid, told.start, told.step)
        words = words.split_top(max(0, (picture.height - text_height) / 2))[1]
        pen.paragraph(text, words, _TEXT)
        if told.step.is_supposing:
            bar = line((words.left - 1.8, box.top), (words.left - 1.8, box.bottom))
            pen.draw(bar, stroke=pen.colours.bite, width=0.5, dash=(1.2, 1.2))

    return Block(max(picture.height, text_height) + 1, draw)
