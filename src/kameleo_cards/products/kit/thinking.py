"""One page on the four ways of thinking, each with a step from a real explanation."""

from functools import partial

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.sketch import draw_sketch
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_number
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.page import KitSpec, draw_banner, shrunk_to_fit
from kameleo_cards.puzzles.reasoning.explanation import explain
from kameleo_cards.puzzles.reasoning.proof import Idea
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, Side, Stop
from kameleo_cards.wording.telling import ProofTeller

_GRID = Grid(("FFC.", "...A", "FCA."))
_WAYS = {
    Idea.ONLY_STOP: Stop(Side.LEFT, 1),
    Idea.TOGETHER: Stop(Side.BOTTOM, 3),
    Idea.SURE_BITE: Stop(Side.RIGHT, 1),
    Idea.DEAD_END: Stop(Side.RIGHT, 1),
}


def thinking_pages(spec: KitSpec) -> list[Drawing]:
    return [shrunk_to_fit(spec, "the guide to thinking", partial(draw_thinking, style=spec.style))]


def draw_thinking(pen: Pen, page: Box, style: Style) -> None:
    _draw_ways(pen, _draw_legend(pen, _draw_opening(pen, page, style, 11.5), style, 9.5), range(4), 2, style)


def small_thinking_pages(page: Box, style: Style) -> list[Drawing]:
    """The same on two pages of a book."""
    return [
        lambda pen: _draw_ways(pen, _draw_opening(pen, page, style, 9), range(2), 1, style),
        lambda pen: _draw_ways(pen, _draw_legend(pen, page, style, 9), range(2, 4), 1, style),
    ]


def _draw_opening(pen: Pen, page: Box, style: Style, size: float) -> Box:
    opening, rest = draw_banner(pen, page, style.words("think_title")).split_top(2 * size)
    pen.label(style.words("think_opening"), opening.inset(1), Font.REGULAR, size, align="left", most_lines=5)
    return rest


def _draw_legend(pen: Pen, page: Box, style: Style, size: float) -> Box:
    legend, rest = page.split_bottom(1.3 * size)
    pen.label(style.words("tell_legend"), legend.inset(1, 0), Font.REGULAR, size, align="left", most_lines=4)
    return rest


def _draw_ways(pen: Pen, room: Box, which: range, columns: int, style: Style) -> None:
    for index, box in zip(which, room.inset(-1.5, 0).tiles(columns, 2), strict=True):
        _draw_way(pen, box.inset(1.6), index + 1, list(_WAYS)[index], style)


def _draw_way(pen: Pen, box: Box, number: int, idea: Idea, style: Style) -> None:
    words, key, brand = style.words, f"think_{idea.name.lower()}", pen.colours.brand
    (case,) = explain(analyse(_GRID), _WAYS[idea])
    step = next(step for step in case.steps if step.idea is idea)
    pen.draw(rectangle(box, 3), pen.colours.paper, brand.edge, 0.3)
    heading, rest = box.inset(3.5, 2.5).split_top(8)
    draw_number(pen, number, (heading.left + 3, heading.centre[1]), 3, brand)
    pen.label(words(key), heading.split_left(8)[1], Font.HEAVY, 14, brand.dark, "left")
    is_wide = box.width > box.height
    rule, rest = rest.split_top(11 if is_wide else 16)
    pen.label(words(f"{key}_text"), rule, Font.BOLD, 10.5, align="left", most_lines=3)
    example, picture = rest.tiles(2)[::-1] if is_wide else rest.split_bottom(26)
    draw_sketch(pen, picture, _GRID, _WAYS[idea], step)
    told = ProofTeller(_GRID, words, citing=False).step(step)
    pen.label(told, example, Font.REGULAR, 9.5, align="left", most_lines=12)
