"""The pages that a pupil keeps: a progress chart and a certificate."""

import math
from collections.abc import Sequence

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.cover import draw_parade
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.panel import draw_hunter
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.lessons.page import draw_chapter_number, draw_rule
from kameleo_cards.products.lessons.unit import Lesson
from kameleo_cards.products.worksheets.frame import draw_blank
from kameleo_cards.wording.words import Words

_ROW = 32.0
_CIRCLES_IN_A_ROW = 4
_MOST_CIRCLES = 12
_CIRCLE_PITCH = 9.5


def draw_chart(pen: Pen, page: Box, lessons: Sequence[Lesson], words: Words) -> None:
    """It names no card and no mark, so it looks the same whichever sheets a pupil had."""
    head, rest = page.split_top(42)
    text, picture = head.split_left(head.width - 48)
    draw_hunter(pen, picture.inset(2))
    title, name, advice = text.tiles(1, 3)
    pen.label(words("lesson_chart"), title, Font.HEAVY, 28, align="left")
    draw_blank(pen, words("sheet_name"), (name.left, name.bottom - 2), name.right - 6, 13)
    pen.label(words("lesson_chart_text"), advice, Font.REGULAR, 11.5, align="left", most_lines=2)
    headings, rest = rest.split_top(13)
    for key, box in zip(("puzzles", "explain", "check"), _columns(headings)[1:], strict=True):
        pen.label(words(f"lesson_chart_{key}"), box.inset(1), Font.BOLD, 10.5, most_lines=2)
    for lesson in lessons:
        row, rest = rest.split_top(_ROW)
        _draw_chart_row(pen, row, lesson, words)
    draw_rule(pen, rest, 0.5)


def _columns(row: Box) -> list[Box]:
    """For the chapter, the circles, and the two boxes to tick."""
    chapter, rest = row.split_left(row.width - 94)
    circles, ticks = rest.split_left(44)
    return [chapter, circles, *ticks.tiles(2)]


def _draw_chart_row(pen: Pen, row: Box, lesson: Lesson, words: Words) -> None:
    draw_rule(pen, row, 0.5)
    chapter, circles, *ticks = _columns(row)
    beside = draw_chapter_number(pen, lesson.chapter, Box.around(chapter.centre, chapter.width, 12))
    title, claim = Box.around(beside.centre, beside.width, 20).split_top(8)
    pen.label(words(f"chapter_{lesson.chapter}"), title, Font.HEAVY, 14, align="left")
    pen.label(words(f"lesson_{lesson.chapter}_can"), claim, Font.REGULAR, 11.5, align="left", most_lines=2)
    # Any one sheet fills the circles: nobody is left with a blank for a puzzle that they were not given.
    count = min(_MOST_CIRCLES, *map(len, lesson.tiers.values()))
    across, down = min(count, _CIRCLES_IN_A_ROW), math.ceil(count / _CIRCLES_IN_A_ROW)
    block = Box.around(circles.centre, across * _CIRCLE_PITCH, down * _CIRCLE_PITCH)
    for slot in block.tiles(across, down)[:count]:
        pen.draw(circle(*slot.centre, 3.9), WHITE, pen.colours.ink, 0.5)
    for box in ticks:
        pen.draw(rectangle(Box.around(box.centre, 10, 10), 1.5), WHITE, pen.colours.ink, 0.5)


def draw_certificate(pen: Pen, page: Box, lessons: Sequence[Lesson], style: Style) -> None:
    words = style.words
    pen.draw(rectangle(page.inset(1), 7), stroke=pen.colours.ink, width=1.6)
    pen.draw(rectangle(page.inset(3.6), 4.6), stroke=pen.colours.ink, width=0.4)
    title, rest = page.inset(16, 12).split_top(22)
    pen.label(words("lesson_certificate"), title, Font.HEAVY, 46)
    course, rest = rest.split_top(9)
    pen.label(style.deck_name, course, Font.BOLD, 16)
    signatures, rest = rest.split_bottom(20)
    parade, rest = rest.split_bottom(22)
    claims, rest = rest.split_bottom(9 * len(lessons) + 4)
    praise, rest = rest.split_bottom(16)
    name, picture = rest.split_bottom(27)
    draw_hunter(pen, picture.inset(0, 4))
    pen.label(words("lesson_certificate_for"), name.top_strip(8), Font.REGULAR, 14)
    draw_rule(pen, name.inset(12, 0).bottom_strip(0), 0.5)
    pen.label(words("lesson_certificate_text"), praise, Font.REGULAR, 14, most_lines=2)
    for lesson, box in zip(lessons, claims.without_bottom(4).tiles(1, len(lessons)), strict=True):
        pen.label(words(f"lesson_{lesson.chapter}_can"), box, Font.BOLD, 14)
    draw_parade(pen, Box.around(parade.centre, 88, 18))
    boxes = signatures.split_left(0.4 * signatures.width)
    for key, box in zip(("sheet_date", "lesson_certificate_teacher"), boxes, strict=True):
        draw_blank(pen, words(key), (box.left + 2, box.bottom - 3), box.right - 4, 12)
