"""One page on the four ways of thinking, each with a step from a real explanation."""

from functools import partial

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.sketch import draw_sketch
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_number
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.telling import Teller
from kameleo_cards.products.page import Order, draw_banner, shrunk_to_fit
from kameleo_cards.puzzles.explanation import explain
from kameleo_cards.puzzles.proof import Idea
from kameleo_cards.puzzles.solver import analyse
from kameleo_cards.rules.grid import Grid, Side, Stop

_GRID = Grid(("FFC.", "...A", "FCA."))
_WAYS = {
    Idea.ONLY_STOP: Stop(Side.LEFT, 1),
    Idea.TOGETHER: Stop(Side.BOTTOM, 3),
    Idea.SURE_BITE: Stop(Side.RIGHT, 1),
    Idea.DEAD_END: Stop(Side.RIGHT, 1),
}


def thinking_pages(order: Order) -> list[Drawing]:
    return [shrunk_to_fit(order, "the guide to thinking", partial(draw_thinking, style=order.style))]


def draw_thinking(pen: Pen, page: Box, style: Style) -> None:
    words = style.words
    opening, rest = draw_banner(pen, page, words("think_title")).split_top(23)
    pen.label(words("think_opening"), opening.inset(1), Font.REGULAR, 11.5, align="left", most_lines=4)
    legend, rest = rest.split_bottom(11)
    pen.label(words("tell_legend"), legend.inset(1, 0), Font.REGULAR, 9.5, align="left", most_lines=3)
    for number, (idea, box) in enumerate(zip(_WAYS, rest.inset(-1.5, 0).tiles(2, 2), strict=True), 1):
        _draw_way(pen, box.inset(1.6), number, idea, style)


def _draw_way(pen: Pen, box: Box, number: int, idea: Idea, style: Style) -> None:
    words, key, brand = style.words, f"think_{idea.name.lower()}", pen.colours.brand
    (case,) = explain(analyse(_GRID), _WAYS[idea])
    step = next(step for step in case.steps if step.idea is idea)
    pen.draw(rectangle(box, 3), pen.colours.ground, brand.edge, 0.3)
    heading, rest = box.inset(3.5, 2.5).split_top(8)
    draw_number(pen, number, (heading.left + 3, heading.centre[1]), 3, brand)
    pen.label(words(key), heading.split_left(8)[1], Font.HEAVY, 14, brand.dark, "left")
    rule, rest = rest.split_top(16)
    pen.label(words(f"{key}_text"), rule, Font.BOLD, 10.5, align="left", most_lines=3)
    example, picture = rest.split_bottom(26)
    draw_sketch(pen, picture, _GRID, _WAYS[idea], step)
    told = Teller(_GRID, words, citing=False).step(step)
    pen.label(told, example, Font.REGULAR, 9.5, align="left", most_lines=7)
