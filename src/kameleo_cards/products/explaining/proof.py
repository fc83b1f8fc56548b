"""The whole proof as a PDF, with a picture for each step."""

from collections.abc import Iterator, Sequence

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen, paragraph_height
from kameleo_cards.art.sketch import draw_sketch, sketch_size
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.press import Press
from kameleo_cards.products.explaining.parts import head_block, page_and_columns, route_block, title_of
from kameleo_cards.products.flow import Block, column_width, flow, one_sided, text_block
from kameleo_cards.puzzles.reasoning.explanation import Case, Ending
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Solution
from kameleo_cards.wording.reasons import whole_route
from kameleo_cards.wording.telling import Line, Passage, ProofTeller

_TEXT = 9.0
_CELL = 5.3
_ROUTE_CELL = 8.5


def proof_pdf(
    analysis: Analysis,
    cases: Sequence[Case],
    solution: Solution | None,
    name: str | None,
    press: Press,
    style: Style,
) -> Pdf:
    """The win comes first. If the proof stops at a choice on the way, `solution` is drawn after it."""
    page, columns = page_and_columns(press)
    grid, title, half = analysis.grid, title_of(name, style), column_width(page, 2)
    teller, width = ProofTeller(grid, style.words), column_width(page, columns)
    beside = [
        text_block(style, teller.opening(analysis), half, 11),
        text_block(style, style.words("tell_legend"), half, _TEXT, above=3),
    ]
    blocks: list[Block] = []
    if solution:
        cases = sorted(cases, key=lambda case: solution.start not in case.starts)
    for index, passage in enumerate(teller.passages(cases)):
        blocks += _blocks(passage, grid, solution, width, style)
        if index == 0 and solution and not any(told.step.ending is Ending.WON for told in passage.lines):
            text = whole_route(solution.replay(grid), style.words)
            blocks.append(route_block(grid, solution, text, width, _ROUTE_CELL, _TEXT, style))
    pages = flow([head_block(title, grid, beside, page, style)], blocks, page, columns)
    return one_sided(pages, press, style, title)


def _blocks(
    passage: Passage, grid: Grid, solution: Solution | None, width: float, style: Style
) -> Iterator[Block]:
    """The picture of a step that wins is the whole route."""
    yield text_block(style, passage.heading, width, 10, Font.BOLD, above=3)
    for told in passage.lines:
        if solution and told.step.ending is Ending.WON:
            route = solution if told.start == solution.start else hinted_route(grid, solution, told.start)
            yield route_block(grid, route, f"{told.label} {told.text}", width, _ROUTE_CELL, _TEXT, style)
        else:
            yield _step_block(told, grid, width, style)
    if passage.closing:
        yield text_block(style, passage.closing, width, _TEXT)


def _step_block(told: Line, grid: Grid, width: float, style: Style) -> Block:
    picture, text = sketch_size(grid.shape, _CELL), f"{told.label} {told.text}"
    indent = picture.width + (4 if told.step.is_supposing else 2)
    text_height = paragraph_height(style, text, width - indent, _TEXT)

    def draw(pen: Pen, box: Box) -> None:
        left, beside = box.split_left(indent)
        draw_sketch(pen, Box(left.left, left.top, *picture), grid, told.start, told.step)
        beside = beside.without_top(max(0, (picture.height - text_height) / 2))
        pen.paragraph(text, beside, _TEXT)
        if told.step.is_supposing:
            bar = line((beside.left - 1.8, box.top), (beside.left - 1.8, box.bottom))
            pen.draw(bar, stroke=pen.colours.bite, width=0.5, dash=(1.2, 1.2))

    return Block(max(picture.height, text_height) + 1, draw)
