"""A sheet of puzzles and its key. One function draws both, so that they cannot differ in layout."""

from collections.abc import Sequence
from functools import partial
from itertools import count, islice, product
from string import ascii_uppercase
from typing import NamedTuple

from kameleo_cards.art.board import BoardLayout
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.pencil import draw_pencil_grid, pencil_extent
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.lessons.key_notes import draw_asked_marks, draw_reason, guide_to_key
from kameleo_cards.products.lessons.layout import PlacedPuzzle, SheetPage, lay_out_sheet
from kameleo_cards.products.lessons.marks import draw_mark
from kameleo_cards.products.lessons.page import draw_chapter_number, draw_rule, foot_of
from kameleo_cards.products.lessons.unit import Lesson, Tier, Unit
from kameleo_cards.products.page import dotted
from kameleo_cards.products.worksheets.example import draw_reminder, reminder_height
from kameleo_cards.products.worksheets.frame import code_of, draw_frame, inside_frame
from kameleo_cards.products.worksheets.puzzles import start_note
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.support.text import one_line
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


def checks_of(unit: Unit, words: Words) -> list[PuzzleSheet]:
    cards = unit.check_cards
    return [
        PuzzleSheet(
            [in_set(number, card) for card in cards],
            words("sheet_set", number=number),
            words("lesson_check"),
            words("lesson_check_text"),
            words("lesson_check_key"),
        )
        for number in unit.check_sets
    ]


def sheet_pages(sheet: PuzzleSheet, page: Box, style: Style, is_key: bool) -> list[Drawing]:
    _, _, room = _parts(page)
    pages = lay_out_sheet(sheet.cards, room)
    draw = partial(_draw_page, sheet=sheet, page=page, style=style, is_key=is_key)
    return [
        partial(draw, layout=layout, position=f"{number} / {len(pages)}" if len(pages) > 1 else "")
        for number, layout in enumerate(pages, 1)
    ]


def _parts(page: Box) -> tuple[Box, Box, Box]:
    """The room for the heading, for the reminder of the rules, and for the puzzles."""
    heading, rest = inside_frame(page).split_top(_HEADING)
    reminder, room = rest.split_top(reminder_height(page))
    return heading, reminder, room.without_top(1)


def _draw_page(
    pen: Pen, sheet: PuzzleSheet, layout: SheetPage, position: str, page: Box, style: Style, is_key: bool
) -> None:
    words = style.words
    heading, reminder, _ = _parts(page)
    cards = [puzzle.card for puzzle in layout.puzzles]
    foot = foot_of(style, words("sheet_code", code=code_of(cards)), position)
    tier = words(f"lesson_tier_{sheet.tier}") if sheet.tier else ""
    draw_frame(pen, page, words, foot, sheet.set_name, dotted(words("key_title"), tier) if is_key else "")
    _draw_heading(pen, heading.inset(0, 1.2), sheet, sheet.key_tip if is_key else sheet.tip)
    if is_key:
        guide = guide_to_key(sheet.chapter, words)
        pen.label(guide, reminder.inset(0, 0.5), Font.REGULAR, 9, align="left", most_lines=6)
    else:
        draw_reminder(pen, reminder, words, cards)
    for puzzle in layout.puzzles:
        _draw_label(pen, puzzle, words, is_key)
        if is_key and puzzle.is_spare:
            draw_reason(pen, puzzle.place.body, puzzle.card, style)
            continue
        board = _draw_board(pen, puzzle.card, puzzle.place.board, layout.cell, is_solved=is_key)
        if is_key and sheet.chapter:
            draw_asked_marks(pen, board, puzzle.card, sheet.chapter)


def _draw_board(pen: Pen, card: Card, room: Box, cell: float, is_solved: bool) -> BoardLayout:
    """Returns where it lies, with a reach to the outer edge of the stops."""
    shape = card.grid.shape
    extent = pencil_extent(shape, cell, card.given_start)
    made = card.solution.replay(card.grid) if is_solved else ()
    draw_pencil_grid(pen, card.grid, Box.around(room.centre, *extent.size), card.given_start, made, cell)
    rim = (pencil_extent(shape, cell).width - shape.columns * cell) / 2
    return BoardLayout(shape, extent.origin_to_centre_in(room), cell, rim)


def _draw_label(pen: Pen, puzzle: PlacedPuzzle, words: Words, is_key: bool) -> None:
    """Pupils see only a letter, since a card's id or title could tell how hard its sheet is."""
    position, card, is_spare, place = puzzle
    draw_rule(pen, place.heading, 0.4)
    letter = _letter(position)
    name, rest = place.heading.without_top(0.8).split_left(pen.width_of(letter, Font.HEAVY, 14) + 2.5)
    pen.text(letter, (name.left, name.top + 3.1), Font.BOLD if is_spare else Font.HEAVY, 14, align="left")
    if is_spare:
        note = words("lesson_key_why" if is_key else "sheet_spare")
    elif is_key:
        note = dotted(card.id, one_line(card.title or ""), start_note(card, words))
    else:
        note = start_note(card, words)
    if note:
        pen.label(note, rest, Font.REGULAR, 9.5, align="left", most_lines=4)


def _letter(position: int) -> str:
    """A to Z, and then AA."""
    names = (letters for length in count(1) for letters in product(ascii_uppercase, repeat=length))
    return "".join(next(islice(names, position, None)))


def _draw_heading(pen: Pen, box: Box, sheet: PuzzleSheet, tip: str) -> None:
    if sheet.chapter:
        box = draw_chapter_number(pen, sheet.chapter, box)
    if sheet.tier:
        box, mark = box.split_left(box.width - box.height)
        draw_mark(pen, sheet.tier, mark.centre, 10.5)
    title, below = box.split_top(0.58 * box.height)
    pen.label(sheet.title, title, Font.HEAVY, 16, align="left")
    pen.label(tip, below, Font.BOLD, 10.5, align="left", most_lines=2)
