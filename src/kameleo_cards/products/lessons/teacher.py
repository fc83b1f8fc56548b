"""The teacher's page of a lesson: its aim, its plan, questions to ask and mistakes to expect."""

from collections.abc import Iterator
from functools import partial

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Pen, paragraph_height
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.flow import Block
from kameleo_cards.products.lessons.examples import example_for
from kameleo_cards.products.lessons.marks import draw_mark
from kameleo_cards.products.lessons.page import draw_chapter_heading, draw_rule
from kameleo_cards.products.lessons.unit import Lesson, Tier
from kameleo_cards.products.page import dotted
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.wording.words import Words

_MINUTES = {"warm_up": 5, "show": 10, "solve": 20, "swap": 5, "close": 5}
_STAGES_ALIKE_IN_EVERY_LESSON = ("solve", "swap")
_ROWS = (1, 2, 3)
"""Of the questions, and of the mistakes."""
_SIZES = (11, 10.75, 10.5, 10.25, 10, 9.75, 9.5, 9.25, 9, 8.75, 8.5, 8, 7.5, 7)
_GUTTER = 4.0
_PADDING = 0.9
_MOST_AIR = 2.0
_NARROW, _WIDE = 0.14, 0.4
"""The shares of the width that the bold column takes."""


def draw_teachers_page(pen: Pen, page: Box, lesson: Lesson, style: Style) -> None:
    """In the largest type that keeps it to one page."""
    room = draw_chapter_heading(pen, page, lesson.chapter, style.words, style.words("lesson_teacher"))
    for size in _SIZES:
        blocks = list(_blocks(lesson, style, room.width, size))
        spare = room.height - sum(block.height for block in blocks)
        if spare >= 0:
            break
    else:
        raise FitError(
            f"the teacher's page of chapter {lesson.chapter} does not fit on one page: "
            f"shorten its phrases, or give the {named('theme')} a narrower font"
        )
    air = min(_MOST_AIR, spare / len(blocks))
    for block in blocks:
        box, room = room.split_top(block.height + air)
        block.draw(pen, box)


def _blocks(lesson: Lesson, style: Style, width: float, size: float) -> Iterator[Block]:
    words, own = style.words, f"lesson_{lesson.chapter}"
    row = partial(_row, style=style, width=width, size=size)
    yield row(words("lesson_aim"), words(f"{own}_aim"), share=_NARROW, is_ruled=False)
    yield row(words("lesson_prepare"), words("lesson_prepare_text"), share=_NARROW)
    yield Block(11, partial(_draw_tiers, lesson=lesson, words=words))
    answer = "\n".join(example_for(lesson.chapter, words).for_the_teacher)
    yield row(words("lesson_example"), answer, share=_NARROW)
    yield _heading(words("lesson_plan"))
    elapsed = 0
    for stage, minutes in _MINUTES.items():
        when = words("lesson_minutes", first=elapsed, last=elapsed + minutes)
        text = words(f"lesson_{stage}" if stage in _STAGES_ALIKE_IN_EVERY_LESSON else f"{own}_{stage}")
        yield row(f"{when}\n{words(f'lesson_stage_{stage}')}", text, share=_NARROW)
        elapsed += minutes
    yield _heading(words("lesson_questions"))
    for number in _ROWS:
        yield row(words(f"{own}_question_{number}"), words(f"{own}_answer_{number}"), share=_WIDE)
    yield _heading(words("lesson_mistakes"))
    for number in _ROWS:
        yield row(words(f"{own}_mistake_{number}"), words(f"{own}_remedy_{number}"), share=_WIDE)


def _heading(text: str) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.label(text, box.bottom_strip(7), Font.HEAVY, 13, align="left")

    return Block(9, draw)


def _row(
    lead: str, text: str, style: Style, width: float, size: float, share: float, is_ruled: bool = True
) -> Block:
    """Bold words, and plain ones beside them. The bold ones get this `share` of the width."""
    lead_width = share * width
    height = max(
        paragraph_height(style, lead, lead_width, size, Font.BOLD),
        paragraph_height(style, text, width - lead_width - _GUTTER, size),
    )

    def draw(pen: Pen, box: Box) -> None:
        if is_ruled:
            draw_rule(pen, box)
        left, right = box.without_top((box.height - height) / 2).split_left(lead_width)
        pen.paragraph(lead, left, size, Font.BOLD)
        pen.paragraph(text, right.without_left(_GUTTER), size)

    return Block(height + 2 * _PADDING, draw)


def _draw_tiers(pen: Pen, box: Box, lesson: Lesson, words: Words) -> None:
    """What each mark means, which only this page and the key tell."""
    slots = box.without_left(_NARROW * box.width + _GUTTER).tiles(len(Tier))
    for (tier, cards), slot in zip(lesson.tiers.items(), slots, strict=False):
        mark, text = slot.inset(0, 0.8).split_left(10)
        draw_mark(pen, tier, mark.at(0.42, 0.5), 8)
        name, ids = text.tiles(1, 2)
        pen.label(tier_name(tier, words), name, Font.BOLD, 10, align="left")
        span = f"{cards[0].id} – {cards[-1].id}" if len(cards) > 1 else cards[0].id
        pen.label(span, ids, Font.REGULAR, 9.5, align="left")


def tier_name(tier: Tier, words: Words) -> str:
    return dotted(words(f"lesson_mark_{tier}"), words(f"lesson_tier_{tier}"))
