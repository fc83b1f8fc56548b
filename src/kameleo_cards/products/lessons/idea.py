"""A chapter's idea on one large board. The answer is below a dashed line, so that it can be covered."""

from kameleo_cards.art.board import BoardLayout, draw_grid, draw_piece, draw_ring
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.legend import Symbol, draw_legend, legend_height
from kameleo_cards.art.outlines import circle, line, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import draw_pencil_grid, pencil_extent
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.lessons.examples import IdeaExample, example_for
from kameleo_cards.products.lessons.failure import FailurePicture
from kameleo_cards.products.lessons.page import draw_chapter_heading
from kameleo_cards.products.lessons.stop_names import NamedBoard
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.rules.grid import Side, Stop
from kameleo_cards.wording.words import Words

_ANSWER = 102.0
_LARGEST_CELL = 36.0
_TALLEST_GRID = 84.0
_STOP_RADIUS = 3.8
_REACH = 7.0
_PIECE = 24.0
_NAME_SIZE = 11
_SOLVED_CELL = 16.0
_SMALL_NAME_SIZE = 9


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
    layout = BoardLayout(shape, (0, 0), min(_LARGEST_CELL, _TALLEST_GRID / shape.rows), _REACH)

    def draw(pen: Pen) -> None:
        draw_grid(pen, layout, card.grid)
        draw_ring(pen, layout, 1.2, 4)
        for stop in shape.stops:
            if stop != start:
                pen.draw(circle(*layout.stop_point(stop), _STOP_RADIUS), WHITE, pen.colours.ink, 0.6)
        if start:
            draw_piece(pen, layout, start, _PIECE)

    depths = {stop: _PIECE if stop == start else _REACH + _STOP_RADIUS + 0.5 for stop in shape.stops}
    NamedBoard(layout, depths, shape.stops, _NAME_SIZE).draw(pen, box, words, draw)


def _draw_answer(pen: Pen, box: Box, example: IdeaExample, chapter: Chapter, words: Words) -> None:
    if chapter.signs:
        entries = _legend_of(example, chapter)
        legend, box = box.split_bottom(legend_height(entries, box.width) + 1)
        draw_legend(pen, legend.without_top(1), entries, words)
    losing, winning = (panel.inset(1.5, 0) for panel in box.without_bottom(0.5).inset(-1.3, 0).tiles(2))
    title = words("lesson_starts_title" if example.failed_starts else "lesson_try_title")
    picture = _draw_panel(pen, losing, title, example.why_it_fails)
    FailurePicture(example.failure, chapter, example.failed_starts).draw(pen, picture, words)
    picture = _draw_panel(pen, winning, words("lesson_win_title"), example.how_to_win)
    _draw_solved(pen, picture, example.card, words)


def _legend_of(example: IdeaExample, chapter: Chapter) -> list[Symbol]:
    sure = [Symbol.SURE] if Sign.EMPTY_STOP in chapter.signs else []
    return [Symbol.WALK, *sure, Symbol.MARK, Symbol.START if example.failed_starts else Symbol.BITE]


def _draw_panel(pen: Pen, box: Box, title: str, text: str) -> Box:
    """Returns the room for its picture."""
    pen.draw(rectangle(box, 3), stroke=pen.colours.ink, width=0.4)
    heading, rest = box.inset(3.5, 1.5).split_top(8)
    pen.label(title, heading, Font.HEAVY, 14, align="left")
    caption, picture = rest.split_bottom(19)
    pen.label(text, caption, Font.REGULAR, 11, align="left", most_lines=5)
    return picture.without_bottom(1.5)


def _draw_solved(pen: Pen, box: Box, card: Card, words: Words) -> None:
    """As a pupil would write it. The caption tells of the start, and of the next stop if that is given."""
    shape, start, bites = card.grid.shape, card.solution.start, card.solution.replay(card.grid)
    layout = BoardLayout(shape, (0, 0), _SOLVED_CELL)

    def depth(stop: Stop) -> float:
        extent, grid = pencil_extent(shape, _SOLVED_CELL, start if stop == start else None), layout.box
        return {
            Side.TOP: grid.top - extent.top,
            Side.RIGHT: extent.right - grid.right,
            Side.BOTTOM: extent.bottom - grid.bottom,
            Side.LEFT: grid.left - extent.left,
        }[stop.side]

    def draw(pen: Pen) -> None:
        draw_pencil_grid(
            pen, card.grid, pencil_extent(shape, _SOLVED_CELL, start), start, bites, _SOLVED_CELL
        )

    named = [start, bites[1].stop] if card.given_start else [start]
    board = NamedBoard(layout, {stop: depth(stop) for stop in shape.stops}, named, _SMALL_NAME_SIZE)
    board.draw(pen, box, words, draw)
