"""A sheet of puzzles and its key. One function draws both, so that they cannot differ in layout."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.lessons.marks import draw_mark
from kameleo_cards.products.lessons.page import draw_chapter_number, foot_of
from kameleo_cards.products.lessons.unit import Lesson, Tier, Unit
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.example import draw_reminder, reminder_height
from kameleo_cards.products.worksheets.frame import code_of, draw_frame, inside_frame
from kameleo_cards.products.worksheets.puzzles import draw_puzzle_page, puzzles_per_page
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.support.batches import batched
from kameleo_cards.wording.words import Words

_HEADING = 14.0


class PuzzleSheet(NamedTuple):
    """The check has no chapter and no tier."""

    cards: Sequence[Card]
    """As they are in its set."""
    set_name: str
    title: str
    tip: str
    key_tip: str
    chapter: Chapter | None = None
    tier: Tier | None = None


def sheets_of(lesson: Lesson, sets: int, words: Words) -> list[PuzzleSheet]:
    chapter = lesson.chapter
    title, tip = words(f"chapter_{chapter}"), words(f"lesson_{chapter}_tip")
    return [
        PuzzleSheet(
            [in_set(number, card) for card in cards],
            words("sheet_set", number=number) if sets > 1 else "",
            title,
            tip,
            tip,
            chapter,
            tier,
        )
        for tier, cards in lesson.tiers.items()
        for number in range(1, sets + 1)
    ]


def check_of(unit: Unit, words: Words) -> PuzzleSheet:
    return PuzzleSheet(
        [in_set(unit.check_set, card) for card in unit.check_cards],
        words("sheet_set", number=unit.check_set),
        words("lesson_check"),
        words("lesson_check_text"),
        words("lesson_check_key"),
    )


def sheet_pages(sheet: PuzzleSheet, page: Box, style: Style, is_key: bool) -> list[Drawing]:
    _, _, room = _parts(page)
    shares = batched(sheet.cards, puzzles_per_page(sheet.cards, room))
    draw = partial(_draw_page, sheet=sheet, page=page, style=style, is_key=is_key)
    return [
        partial(draw, cards=cards, position=f"{number} / {len(shares)}" if len(shares) > 1 else "")
        for number, cards in enumerate(shares, 1)
    ]


def _parts(page: Box) -> tuple[Box, Box, Box]:
    """The room for the heading, for the reminder of the rules, and for the puzzles."""
    heading, rest = inside_frame(page).split_top(_HEADING)
    reminder, room = rest.split_top(reminder_height(page))
    return heading, reminder, room.without_top(1)


def _draw_page(
    pen: Pen, sheet: PuzzleSheet, cards: Sequence[Card], position: str, page: Box, style: Style, is_key: bool
) -> None:
    words = style.words
    heading, reminder, room = _parts(page)
    foot = foot_of(style, words("sheet_code", code=code_of(cards)), position)
    tier = words(f"lesson_tier_{sheet.tier}") if sheet.tier else ""
    draw_frame(pen, page, words, foot, sheet.set_name, dotted(words("key_title"), tier) if is_key else "")
    _draw_heading(pen, heading.inset(0, 1.2), sheet, sheet.key_tip if is_key else sheet.tip)
    draw_reminder(pen, reminder, words, cards)
    draw_puzzle_page(pen, cards, room, words, solved=is_key, captions=False)


def _draw_heading(pen: Pen, box: Box, sheet: PuzzleSheet, tip: str) -> None:
    if sheet.chapter:
        box = draw_chapter_number(pen, sheet.chapter, box)
    if sheet.tier:
        box, mark = box.split_left(box.width - box.height)
        draw_mark(pen, sheet.tier, mark.centre, 10.5)
    title, below = box.split_top(0.58 * box.height)
    pen.label(sheet.title, title, Font.HEAVY, 16, align="left")
    pen.label(tip, below, Font.BOLD, 10.5, align="left", most_lines=2)
