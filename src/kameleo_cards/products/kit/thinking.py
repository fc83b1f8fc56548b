"""One page on the three signs of a lost game, each with a bite that shows it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.legend import Symbol, draw_legend, legend_height
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.art.try_picture import TryPicture, draw_walk
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.page import KitSpec, draw_banner, shrunk_to_fit
from kameleo_cards.puzzles.reasoning.signs import Sign, sightings
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.puzzles.solving.solver import winning_bites
from kameleo_cards.rules.grid import Grid, Side, Stop
from kameleo_cards.rules.solo import Bite, Position
from kameleo_cards.wording.naming import bite_name
from kameleo_cards.wording.words import Words

_WALK_EXAMPLE = Position.start(Grid(("AC.", "B.F", "A..")), Stop(Side.TOP, 1))
_SIGN_EXAMPLES = {
    Sign.OUT_OF_REACH: Position.start(Grid(("..A", "F.C", "BA.")), Stop(Side.TOP, 1)),
    Sign.EMPTY_STOP: Position.start(Grid(("..A", ".B.", "FCF")), Stop(Side.TOP, 2)),
    Sign.ONE_MEAL: Position.start(Grid(("BC.", "A.F", ".A.")), Stop(Side.TOP, 1)),
}
"""Each has two bites: one wins, and the other shows this sign alone."""
_LEGEND = (Symbol.WALK, Symbol.SURE, Symbol.OPEN, Symbol.BITE, Symbol.MARK, Symbol.MISSED)
_HEADING = 7.5
_RIGHT_MARGIN = 6.0
"""Between the words and the border of their panel."""


class _Example(NamedTuple):
    failure: Try
    winner: Bite


def thinking_pages(spec: KitSpec) -> list[Drawing]:
    return [shrunk_to_fit(spec, "the guide to thinking", partial(_draw_thinking, style=spec.style))]


def _draw_thinking(pen: Pen, page: Box, style: Style) -> None:
    words, size = style.words, 12.5
    room = draw_closing(pen, draw_opening(pen, page, words, size), words, size)
    start, signs = room.split_top(0.315 * room.height)
    draw_start(pen, start, words, size)
    draw_signs(pen, signs, list(Sign), words, size)


def small_thinking_pages(page: Box, style: Style) -> list[Drawing]:
    """The same on two pages of a book."""
    words, size = style.words, 10.5
    first_sign, *other_signs = Sign

    def draw_first(pen: Pen) -> None:
        room = draw_opening(pen, page, words, size)
        start, sign = room.split_top(0.6 * room.height)
        draw_start(pen, start, words, size)
        draw_signs(pen, sign, [first_sign], words, size)

    def draw_second(pen: Pen) -> None:
        draw_signs(pen, draw_closing(pen, page, words, size + 1), other_signs, words, size + 1)

    return [draw_first, draw_second]


def draw_opening(pen: Pen, page: Box, words: Words, size: float) -> Box:
    opening, rest = draw_banner(pen, page, words("signs_title")).split_top(13)
    pen.label(words("signs_opening"), opening.inset(1, 0.5), Font.REGULAR, size, align="left", most_lines=3)
    return rest


def draw_closing(pen: Pen, page: Box, words: Words, size: float) -> Box:
    closing, rest = page.split_bottom(13)
    pen.label(words("signs_closing"), closing.inset(1, 0.5), Font.REGULAR, size, align="left", most_lines=3)
    return rest


def draw_start(pen: Pen, box: Box, words: Words, size: float) -> None:
    """What the walk and a sure stop are."""
    legend, panel = box.split_bottom(legend_height(_LEGEND, box.width) + 2)
    draw_legend(pen, legend.inset(0, 1), _LEGEND, words)
    picture, text = _draw_panel(pen, panel)
    draw_walk(pen, picture, _WALK_EXAMPLE)
    jump = max(_WALK_EXAMPLE.bites, key=lambda bite: len(bite.cells))
    told = {
        "signs_walk": words("signs_walk_text", count=len(_WALK_EXAMPLE.remaining)),
        "signs_sure": words("signs_sure_text", bite=bite_name(jump, words)),
    }
    for (title, sentences), room in zip(told.items(), text.tiles(1, 2), strict=True):
        room = _draw_title(pen, room, words(title), size)
        pen.label(sentences, room, Font.REGULAR, size, align="left", most_lines=8)


def draw_signs(pen: Pen, room: Box, signs: Sequence[Sign], words: Words, size: float) -> None:
    for sign, box in zip(signs, room.tiles(1, len(signs)), strict=True):
        _draw_sign(pen, box, sign, words, size)


def _draw_sign(pen: Pen, box: Box, sign: Sign, words: Words, size: float) -> None:
    key, (failure, winner) = f"signs_{sign.name.lower()}", _example(sign)
    picture, text = _draw_panel(pen, box)
    TryPicture(failure).draw(pen, picture)
    text = _draw_title(pen, text, words(key), size)
    rule, text = text.split_top(0.36 * text.height)
    conclusion, example = text.split_bottom(0.32 * text.height)
    pen.label(words(f"{key}_rule"), rule, Font.BOLD, size, align="left", most_lines=5)
    told = words(f"{key}_example", bite=bite_name(failure.bites[0], words), prey=_marked(failure, words))
    pen.label(told, example, Font.REGULAR, size, align="left", most_lines=6)
    told = words("signs_conclusion", bite=bite_name(winner, words))
    pen.label(told, conclusion, Font.BOLD, size, pen.colours.brand.dark, "left", most_lines=2)


def _example(sign: Sign) -> _Example:
    position = _SIGN_EXAMPLES[sign]
    (winning_kind,) = winning_bites(position)
    trap, winner = sorted(position.bites, key=lambda bite: bite.kind is winning_kind)
    end = position.bite(trap.kind)
    (sighting,) = sightings(end, [sign])
    return _Example(Try((trap,), end, sighting), winner)


def _marked(failure: Try, words: Words) -> str:
    """The name of the insect that the picture frames, if there is one."""
    _, end, sighting = failure
    if not (sighting and sighting.cells):
        return ""
    return bite_name(Bite(end.stop, end.grid.insects[min(sighting.cells)], sighting.cells), words)


def _draw_panel(pen: Pen, box: Box) -> tuple[Box, Box]:
    """Returns the room for a picture, and for the words beside it."""
    panel = box.inset(0.2, 1)
    pen.draw(rectangle(panel, 3), pen.colours.paper, pen.colours.brand.edge, 0.3)
    picture, text = panel.inset(1.5).split_left(min(0.47 * panel.width, max(54, 0.85 * panel.height)))
    text = text.without_left(2)
    text = text._replace(width=panel.right - _RIGHT_MARGIN - text.left)
    return picture, Box.around(text.centre, text.width, min(text.height, 58))


def _draw_title(pen: Pen, box: Box, title: str, size: float) -> Box:
    heading, rest = box.split_top(_HEADING)
    pen.label(title, heading, Font.HEAVY, size + 3, pen.colours.brand.dark, "left")
    return rest
