"""A puzzle book: cover, rules, the guide to thinking, puzzles by level, hints, then solutions."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from kameleo_cards.art.cover import draw_cover, draw_parade
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.booklet import PAGES_PER_SHEET, booklet_page, booklets_pdf
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.products.kit.hints import hints_on
from kameleo_cards.products.kit.thinking import small_thinking_pages
from kameleo_cards.products.page import dotted, draw_banner
from kameleo_cards.products.worksheets.example import SMALLEST_PAGE, draw_example
from kameleo_cards.products.worksheets.frame import draw_blank
from kameleo_cards.products.worksheets.puzzles import arrange, draw_puzzles
from kameleo_cards.products.worksheets.sheets import WorksheetSpec
from kameleo_cards.products.worksheets.solutions import book_solutions
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.workers import Progress, no_progress

_FOOT = 5.0


def book_pdf(spec: WorksheetSpec, copies: int = 1, progress: Progress = no_progress) -> Pdf:
    """One book for each set."""
    press = spec.press
    page = booklet_page(press)
    if not SMALLEST_PAGE.fits_in(page.size):
        raise FitError(
            f"a page of a book takes {SMALLEST_PAGE}, but half of paper of {press.paper} has {page.size} "
            f"inside its margins: choose a larger {named('paper')}, or a smaller {named('margin')}",
            causes=press.in_the_way_of(Size(SMALLEST_PAGE.height, 2 * SMALLEST_PAGE.width)),
        )
    press.check_offset(press.inside_margins.inset(2))
    books = [_book(spec, number, page) for number in spec.numbers]
    return booklets_pdf(copies * books, press, spec.style, progress)


def _book(spec: WorksheetSpec, number: int, whole: Box) -> list[Drawing]:
    style, words = spec.style, spec.style.words
    page = whole.without_bottom(_FOOT)
    cards = sorted(spec.cards(number), key=lambda card: card.level.rank)
    chapters: dict[str, Sequence[Drawing]] = {
        words("rules_title"): [partial(draw_example, page=page, words=words)],
        words("signs_title"): small_thinking_pages(page, style),
    }
    for level, of_level in groupby(cards, lambda card: card.level):
        chapters[words(f"level_{level}")] = _puzzles(list(of_level), page, spec)
    hints = hints_on(page, spec.cards(number), style, spec.give_start)
    answers = [(words("guide_hints"), drawings) for drawings in hints]
    answers.append((words("book_solutions"), book_solutions(cards, page, style)))

    pages: list[Drawing] = [partial(_draw_front, page=whole, label=spec.label(number), style=style)]
    contents: dict[str, int] = {}

    def add(name: str, drawing: Drawing) -> None:
        pages.append(partial(_draw_numbered, drawing=drawing, page=whole, name=name, number=len(pages) + 1))

    def add_chapter(name: str, drawings: Sequence[Drawing]) -> None:
        if name and drawings:
            contents.setdefault(name, len(pages) + 1)
        for drawing in drawings:
            add(name, drawing)

    notes = partial(_draw_notes, page=page, style=style)
    for name, drawings in chapters.items():
        add_chapter(name, drawings)
    for name, drawings in answers:
        # Later hints and the solutions begin on a left-hand page, so that no earlier hint faces them.
        if drawings is not hints[0] and len(pages) % 2 == 0:
            add("", notes)
        add_chapter(name, drawings)
    while (len(pages) + 1) % PAGES_PER_SHEET:  # the back cover must end a sheet
        add("", notes)
    return [*pages, partial(_draw_back, page=whole, contents=contents, style=style)]


def _puzzles(cards: Sequence[Card], page: Box, spec: WorksheetSpec) -> list[Drawing]:
    slots = arrange(cards, page, spec.per_page)
    draw = partial(draw_puzzles, slots=slots, give_start=spec.give_start, words=spec.style.words)
    return [partial(draw, cards=batch) for batch in batched(cards, len(slots))]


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


def _draw_back(pen: Pen, page: Box, contents: dict[str, int], style: Style) -> None:
    words = style.words
    credit, rest = page.inset(8, 4).split_bottom(14)
    parade, rest = rest.split_top(0.2 * rest.height)
    blurb, rest = rest.split_top(0.27 * rest.height)
    draw_parade(pen, parade.inset(4))
    pen.label(words("box_blurb"), blurb, Font.BOLD, 14, pen.colours.brand.dark, most_lines=4)
    for (name, number), row in zip(contents.items(), rest.inset(12, 6).tiles(1, 8), strict=False):
        page_number = words("guide_page", page=number)
        name_box = row.left_strip(row.width - pen.width_of(page_number, Font.BOLD, 12) - 2)
        pen.label(name, name_box, Font.REGULAR, 12, align="left", most_lines=2)
        pen.label(page_number, row, Font.BOLD, 12, align="right")
    pen.label(style.credit, credit, Font.REGULAR, 7.5, pen.colours.soft_ink, most_lines=4)


def _draw_notes(pen: Pen, page: Box, style: Style) -> None:
    rest = draw_banner(pen, page, style.words("book_notes"))
    for row in rest.tiles(1, int(rest.height / 10)):
        pen.draw(line(row.at(0, 0.95), row.at(1, 0.95)), stroke=pen.colours.guide, width=0.2)
