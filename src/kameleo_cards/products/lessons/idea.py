"""A chapter's idea on one large board. The answer is below a dashed line, so that it can be covered."""

from kameleo_cards.art import symbols
from kameleo_cards.art.board import BoardLayout, draw_grid, draw_piece, draw_ring, draw_stop
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.legend import Symbol, draw_legend, legend_height
from kameleo_cards.art.outlines import circle, line, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import draw_pencil_grid, pencil_extent
from kameleo_cards.art.try_picture import TryPicture
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.lessons.examples import IdeaExample, example_for
from kameleo_cards.products.lessons.page import draw_chapter_heading
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.grid import Side
from kameleo_cards.wording.words import Words

_ANSWER = 98.0
_LARGEST_CELL = 36.0
_STOP_RADIUS = 3.6
_REACH = 6.5
_NAME_SIZE = 10
_SIDE_ROOM = 33.0
"""For the ring, and the names of its stops or the chameleon."""
_END_ROOM = 16.0
_PIECE = 23.0
_SOLVED_CELL = 16.0


def draw_idea(pen: Pen, page: Box, chapter: Chapter, words: Words) -> None:
    example = example_for(chapter, words)
    idea, rest = draw_chapter_heading(pen, page, chapter, words, _signs_of(chapter, words)).split_top(21)
    pen.label(words(f"lesson_{chapter}_idea"), idea, Font.REGULAR, 15, align="left", most_lines=4)
    answer, puzzle = rest.split_bottom(_ANSWER)
    question, board = puzzle.split_bottom(14)
    _draw_large_board(pen, board.inset(0, 1), example.card, words)
    pen.label(example.question, question.without_bottom(3), Font.BOLD, 16, most_lines=2)
    pen.draw(line(answer.at(0, 0), answer.at(1, 0)), stroke=pen.colours.ink, width=0.4, dash=(2, 2))
    _draw_answer(pen, answer.without_top(3), example, chapter, words)


def _signs_of(chapter: Chapter, words: Words) -> str:
    """The name of the one that it teaches, or of all that it uses."""
    names = [words(f"signs_{sign.name.lower()}") for sign in chapter.signs]
    return "\n".join([words("lesson_sign"), names[0]] if chapter.own_sign else names)


def _draw_large_board(pen: Pen, box: Box, card: Card, words: Words) -> None:
    """Every stop has its name beside it, so that a class can talk about it."""
    shape, start = card.grid.shape, card.given_start
    headroom = _PIECE + 1 if start and start.side is Side.TOP else _END_ROOM
    room = box.inset(_SIDE_ROOM, 0).without_top(headroom).without_bottom(_END_ROOM)
    cell = min(_LARGEST_CELL, room.width / shape.columns, room.height / shape.rows)
    layout = BoardLayout(shape, room.centre, cell, _REACH)
    draw_grid(pen, layout, card.grid)
    draw_ring(pen, layout, 1.2, 4)
    for stop in shape.stops:
        if stop == start:
            continue
        pen.draw(circle(*layout.stop_point(stop), _STOP_RADIUS), WHITE, pen.colours.ink, 0.6)
        name = words.stop(stop)
        if stop.side.faces_column:
            place = Box.around(layout.stop_point(stop, _STOP_RADIUS + 3), cell - 1, 5)
            pen.label(name, place, Font.REGULAR, _NAME_SIZE)
        else:
            width = _SIDE_ROOM - _REACH - _STOP_RADIUS - 2
            place = Box.around(layout.stop_point(stop, _STOP_RADIUS + 2 + width / 2), width, 5)
            pen.label(
                name, place, Font.REGULAR, _NAME_SIZE, align="right" if stop.side is Side.LEFT else "left"
            )
    if start:
        draw_piece(pen, layout, start, _PIECE)


def _draw_answer(pen: Pen, box: Box, example: IdeaExample, chapter: Chapter, words: Words) -> None:
    if chapter.signs:
        entries = _legend_of(example)
        legend, box = box.split_bottom(legend_height(entries, box.width) + 1)
        draw_legend(pen, legend.without_top(1), entries, words)
    losing, winning = (panel.inset(1.5, 0) for panel in box.without_bottom(0.5).inset(-1.3, 0).tiles(2))
    title = words("lesson_starts_title" if example.failed_starts else "lesson_try_title")
    picture = _draw_panel(pen, losing, title, example.why_it_fails)
    if chapter.signs:
        TryPicture(example.failure, starts=example.failed_starts).draw(pen, picture)
    else:
        _draw_stuck(pen, picture, example.failure)
    _draw_solved(pen, _draw_panel(pen, winning, words("lesson_win_title"), example.how_to_win), example.card)


def _legend_of(example: IdeaExample) -> list[Symbol]:
    entries = [Symbol.WALK, Symbol.SURE, Symbol.MARK]
    sighting = example.failure.sighting
    if example.failed_starts:
        return [*entries, Symbol.START]
    return [*entries, Symbol.MISSED if sighting and sighting.sign is Sign.OUT_OF_REACH else Symbol.BITE]


def _draw_stuck(pen: Pen, box: Box, failure: Try) -> None:
    """A try that is played to its end. It shows no walk and no sure stop, which later chapters teach."""
    bites, end, _ = failure
    shape = end.grid.shape
    cell = min(box.width / (shape.columns + 2), box.height / (shape.rows + 2.2))
    layout = BoardLayout(shape, box.at(0.5, 0.55), cell, 0.42 * cell)
    numbers = {eaten: number for number, bite in enumerate(bites, 1) for eaten in bite.cells}
    draw_grid(pen, layout, end.grid, numbers=numbers)
    for eaten in sorted(numbers):
        symbols.draw_strike(pen, layout.cell_point(eaten), cell)
    draw_ring(pen, layout, 0.7, 2.6)
    for stop in shape.stops:
        draw_stop(pen, layout.stop_point(stop), 0.15 * cell)
    for number, bite in enumerate(bites, 1):
        symbols.draw_bite_number(pen, number, bite.kind, layout.stop_point(bite.stop), cell)
    draw_piece(pen, layout, end.stop, 1.2 * cell)


def _draw_panel(pen: Pen, box: Box, title: str, text: str) -> Box:
    """Returns the room for its picture."""
    pen.draw(rectangle(box, 3), stroke=pen.colours.ink, width=0.4)
    heading, rest = box.inset(3.5, 1.5).split_top(8)
    pen.label(title, heading, Font.HEAVY, 14, align="left")
    caption, picture = rest.split_bottom(19)
    pen.label(text, caption, Font.REGULAR, 11, align="left", most_lines=5)
    return picture.without_bottom(1.5)


def _draw_solved(pen: Pen, box: Box, card: Card) -> None:
    """As a pupil would write it."""
    start = card.solution.start
    extent = pencil_extent(card.grid.shape, _SOLVED_CELL, start)
    with pen.placed(box.centre, min(1, box.width / extent.width, box.height / extent.height)):
        bites = card.solution.replay(card.grid)
        draw_pencil_grid(pen, card.grid, Box.around((0, 0), *extent.size), start, bites, _SOLVED_CELL)
