"""A puzzle book: cover, rules, the guide to thinking, puzzles by chapter or level, hints, solutions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.art.cover import draw_cover, draw_parade
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line, rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.booklet import PAGES_PER_SHEET, booklet_page, booklets_pdf, reading_copies_pdf
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.products.colophon import colophon_pages, credit_fits, draw_credit
from kameleo_cards.products.kit.hints import hints_on
from kameleo_cards.products.page import dotted, draw_banner
from kameleo_cards.products.worksheets.example import SMALLEST_PAGE, draw_example
from kameleo_cards.products.worksheets.frame import draw_blank
from kameleo_cards.products.worksheets.layout import lay_out
from kameleo_cards.products.worksheets.page_order import BookPage, in_order
from kameleo_cards.products.worksheets.puzzles import draw_puzzle_page, puzzles_per_page
from kameleo_cards.products.worksheets.signs import sign_pages, signs_in_hints, words_for
from kameleo_cards.products.worksheets.solutions import book_solutions
from kameleo_cards.products.worksheets.spec import WorksheetSpec
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.workers import Progress, no_progress

_FOOT = 5.0
_MOST_IN_SMALL_BOOK = 12
_CREDIT_SIZE, _CREDIT_LINES = 7.5, 4


class Books(NamedTuple):
    pdf: Pdf
    lengths: list[int]
    """The pages that a reader turns, for each book in the file."""


def book_pdf(
    spec: WorksheetSpec,
    copies: int = 1,
    progress: Progress = no_progress,
    *,
    reading_order: bool = False,
    solutions: bool = True,
) -> Books:
    """One book for each set. A copy in reading order has the same pages, with the same numbers."""
    press = spec.press
    page = booklet_page(press)
    if not SMALLEST_PAGE.fits_in(page.size):
        raise FitError(
            f"a page of a book takes {SMALLEST_PAGE}, but half of paper of {press.paper} has {page.size} "
            f"inside its margins: choose a larger {named('paper')}, or a smaller {named('margin')}",
            causes=press.in_the_way_of(Size(SMALLEST_PAGE.height, 2 * SMALLEST_PAGE.width)),
        )
    binding = (
        "" if reading_order else spec.style.words("book_binding", edge=spec.style.words(f"edge_{press.flip}"))
    )
    books = copies * [_book(spec, number, page, solutions, binding) for number in spec.numbers]
    lengths = [len(book) for book in books]
    if reading_order:
        return Books(reading_copies_pdf(books, press, spec.style, progress), lengths)
    press.check_offset(press.inside_margins.inset(2))
    return Books(booklets_pdf(books, press, spec.style, progress), lengths)


def _book(spec: WorksheetSpec, number: int, whole: Box, solutions: bool, binding: str) -> list[Drawing]:
    style = spec.style
    pages: list[Drawing] = [partial(_draw_front, page=whole, label=spec.label(number), style=style)]
    contents: dict[str, int] = {}
    for name, drawing in _inner_pages(spec, spec.cards(number), whole, solutions):
        pages.append(partial(_draw_numbered, drawing=drawing, page=whole, name=name, number=len(pages) + 1))
        if name:
            contents.setdefault(name, len(pages))
    imprint = dotted(spec.imprint, spec.label(number))
    back = partial(_draw_back, page=whole, contents=contents, binding=binding, imprint=imprint, style=style)
    return [*pages, back]


def _inner_pages(spec: WorksheetSpec, cards: Sequence[Card], whole: Box, solutions: bool) -> list[BookPage]:
    """A small book departs from the usual order only as far as that saves a sheet."""
    page = whole.without_bottom(_FOOT)
    used_signs = signs_in_hints(cards)
    words = words_for(used_signs, spec.style.words)
    style = replace(spec.style, words=words)

    def section(key: str, drawings: Sequence[Drawing]) -> list[BookPage]:
        return [BookPage(words(key), drawing) for drawing in drawings]

    by_section = sorted(cards, key=_section)
    rules = section("rules_title", [partial(draw_example, page=page, words=words, cards=by_section)])
    signs = section("signs_title", sign_pages(used_signs, page, style))
    puzzles = []
    for (_, key), of_section in groupby(by_section, _section):
        puzzles += section(key, _puzzles(list(of_section), page, spec))
    answers = [section("guide_hints", drawings) for drawings in hints_on(page, cards, style)]
    if solutions:
        answers.append(section("book_solutions", book_solutions(by_section, page, style)))
    notes = BookPage("", partial(_draw_notes, page=page, style=style))

    orders = [in_order([*rules, *signs, *puzzles], answers, notes)]
    if len(cards) <= _MOST_IN_SMALL_BOOK:
        orders.append(in_order([*rules, *puzzles], answers, notes, divider=signs))
        if lay_out(cards, page, spec.per_page or 1):
            together = section("book_puzzles", _puzzles(by_section, page, spec))
            orders.append(in_order([*rules, *signs, *together], answers, notes))
            orders.append(in_order([*rules, *together], answers, notes, divider=signs))
    if not credit_fits(style, _credit_box(whole), _CREDIT_SIZE, _CREDIT_LINES):
        colophon = section("credits_title", colophon_pages(page, style))
        orders = [_ending_with(colophon, order, notes) for order in orders]
    return min(orders, key=len)


def _ending_with(colophon: Sequence[BookPage], pages: Sequence[BookPage], notes: BookPage) -> list[BookPage]:
    """The colophon takes the place of the last pages for notes, and adds sheets only if there are too few."""
    kept = list(pages)
    while kept[-1] is notes:
        kept.pop()
    spare = (len(pages) - len(kept) - len(colophon)) % PAGES_PER_SHEET
    return [*kept, *[notes] * spare, *colophon]


def _credit_box(page: Box) -> Box:
    """On the back cover, above the imprint."""
    return page.inset(8, 4).without_bottom(4).bottom_strip(14)


def _section(card: Card) -> tuple[int, str]:
    """Where a card comes in a book, and the key of that section's name: chapters first, then levels."""
    if card.course_chapter:
        return card.course_chapter, f"chapter_{card.course_chapter}"
    return len(Chapter) + card.level.rank, f"level_{card.level}"


def _puzzles(cards: Sequence[Card], page: Box, spec: WorksheetSpec) -> list[Drawing]:
    draw = partial(draw_puzzle_page, room=page, words=spec.style.words)
    return [
        partial(draw, cards=batch) for batch in batched(cards, puzzles_per_page(cards, page, spec.per_page))
    ]


def _draw_numbered(pen: Pen, drawing: Drawing, page: Box, name: str, number: int) -> None:
    drawing(pen)
    foot = page.bottom_strip(_FOOT - 1.4)
    pen.label(str(number), foot, Font.BOLD, 9, align="right" if number % 2 else "left")
    if name:
        pen.label(name, foot.inset(12, 0), Font.REGULAR, 7.5, pen.colours.soft_ink)


def _draw_front(pen: Pen, page: Box, label: str, style: Style) -> None:
    owner, cover = page.split_bottom(20)
    draw_cover(pen, cover, dotted(style.subtitle, label))
    draw_blank(pen, style.words("sheet_name"), (owner.left + 4, owner.bottom - 4), owner.right - 4, 12)


def _draw_back(
    pen: Pen, page: Box, contents: dict[str, int], binding: str, imprint: str, style: Style
) -> None:
    words = style.words
    foot, rest = page.inset(8, 4).split_bottom(4)
    credit = _credit_box(page)
    instructions, rest = rest.without_bottom(credit.height).split_bottom(26)
    parade, rest = rest.split_top(0.16 * rest.height)
    blurb, rest = rest.split_top(0.2 * rest.height)
    draw_parade(pen, parade.inset(4, 1))
    pen.label(words("box_blurb"), blurb, Font.BOLD, 14, pen.colours.brand.dark, most_lines=4)
    rows = rest.inset(12, 3).tiles(1, max(8, len(contents)))
    for (name, number), row in zip(contents.items(), rows, strict=False):
        page_number = words("guide_page", page=number)
        name_box = row.left_strip(row.width - pen.width_of(page_number, Font.BOLD, 12) - 2)
        pen.label(name, name_box, Font.REGULAR, 12, align="left", most_lines=2)
        pen.label(page_number, row, Font.BOLD, 12, align="right")
    if binding:
        pen.draw(rectangle(instructions, 2.5), stroke=pen.colours.guide, width=0.3)
        title, text = instructions.inset(3, 1.5).split_top(5.5)
        pen.label(words("book_binding_title"), title, Font.BOLD, 10, align="left")
        pen.label(binding, text, Font.REGULAR, 9, align="left", most_lines=6)
    draw_credit(pen, style, credit, _CREDIT_SIZE, _CREDIT_LINES)  # the contents list any colophon
    pen.label(imprint, foot, Font.REGULAR, 7.5, pen.colours.soft_ink)


def _draw_notes(pen: Pen, page: Box, style: Style) -> None:
    rest = draw_banner(pen, page, style.words("book_notes"))
    for row in rest.tiles(1, int(rest.height / 10)):
        pen.draw(line(row.at(0, 0.95), row.at(1, 0.95)), stroke=pen.colours.guide, width=0.2)
