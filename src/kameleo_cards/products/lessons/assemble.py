"""The two files of a unit: the pages in their order, with bookmarks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Pdf, page_for
from kameleo_cards.printing.press import Press
from kameleo_cards.products.lessons.ending import draw_certificate, draw_chart
from kameleo_cards.products.lessons.idea import draw_idea
from kameleo_cards.products.lessons.page import LessonPage, chapter_name, foot_of, page_box, scaled
from kameleo_cards.products.lessons.sheets import PuzzleSheet, checks_of, sheet_pages, sheets_of
from kameleo_cards.products.lessons.teacher import draw_teachers_page, tier_name
from kameleo_cards.products.lessons.unit import Unit
from kameleo_cards.products.page import dotted
from kameleo_cards.support.workers import Progress, no_progress

_STAMP_SCALE = 10
"""A stamp has a limited reach, so a page is stored at a tenth of its size."""


Handout = Sequence[LessonPage]
"""Pages that go to one pupil together, such as the two of a sheet."""


def pupils_handouts(unit: Unit, style: Style, press: Press, copies: int = 1) -> list[Handout]:
    """With `copies`, a class set: every page but the ideas, for that many pupils."""
    page = page_box(press)
    handouts = list(_lessons(unit, style, page, copies))
    if unit.has_ending:
        handouts += _ending(unit, style, page, copies)
    return handouts


def two_sided_ranges(handouts: Sequence[Handout]) -> list[range]:
    """The runs of page numbers that can be printed on both sides without two handouts sharing a leaf."""
    ranges, first = [], 1
    for is_even, lengths in groupby(map(len, handouts), key=lambda length: length % 2 == 0):
        pages = range(first, first + sum(lengths))
        if is_even:
            ranges.append(pages)
        first = pages.stop
    return ranges


def pupils_pdf(
    handouts: Sequence[Handout], style: Style, press: Press, progress: Progress = no_progress
) -> Pdf:
    pages = [page for handout in handouts for page in handout]
    return _bound(pages, style.deck_name, style, press, progress)


def teachers_pdf(unit: Unit, style: Style, press: Press, progress: Progress = no_progress) -> Pdf:
    pages = list(_teachers_pages(unit, style, page_box(press)))
    return _bound(pages, dotted(style.deck_name, style.words("lesson_teacher")), style, press, progress)


def _lessons(unit: Unit, style: Style, page: Box, copies: int) -> Iterator[Handout]:
    words = style.words
    for lesson in unit.lessons:
        idea = partial(draw_idea, chapter=lesson.chapter, words=words)
        yield [LessonPage(scaled(page, foot_of(style), idea), (chapter_name(lesson.chapter, words),))]
        for _, sets in groupby(sheets_of(lesson, unit.sets, words), key=lambda sheet: sheet.tier):
            yield from _dealt([_sheet(sheet, style, page, is_key=False) for sheet in sets], copies)


def _ending(unit: Unit, style: Style, page: Box, copies: int) -> Iterator[Handout]:
    words = style.words
    yield from _dealt([_sheet(check, style, page, is_key=False) for check in checks_of(unit, words)], copies)
    chart = scaled(page, foot_of(style), partial(draw_chart, lessons=unit.lessons, words=words))
    yield from _dealt([[LessonPage(chart, (words("lesson_chart"),))]], copies)
    # The certificate goes home, so it has no foot to say that the lessons are untried.
    certificate = scaled(page, "", partial(draw_certificate, lessons=unit.lessons, style=style))
    yield from _dealt([[LessonPage(certificate, (words("lesson_certificate"),))]], copies)


def _dealt(versions: Sequence[Handout], copies: int) -> Iterator[Handout]:
    """The versions in turn, and each at least once. Only a version's first copy keeps its bookmarks."""
    yield from versions
    for copy in range(len(versions), copies):
        yield [page._replace(bookmarks=()) for page in versions[copy % len(versions)]]


def _teachers_pages(unit: Unit, style: Style, page: Box) -> Iterator[LessonPage]:
    words = style.words
    for lesson in unit.lessons:
        notes = partial(draw_teachers_page, lesson=lesson, style=style)
        foot = dotted(style.deck_name, words("lesson_teacher_untried"))
        yield LessonPage(scaled(page, foot, notes), (chapter_name(lesson.chapter, words),))
        for sheet in sheets_of(lesson, unit.sets, words):
            yield from _sheet(sheet, style, page, is_key=True)
    if unit.has_ending:
        for check in checks_of(unit, words):
            yield from _sheet(check, style, page, is_key=True)


def _sheet(sheet: PuzzleSheet, style: Style, page: Box, is_key: bool) -> list[LessonPage]:
    words = style.words
    bookmarks: tuple[str, ...] = (dotted(sheet.title, sheet.set_name),)
    if sheet.chapter and sheet.tier:
        mark = tier_name(sheet.tier, words) if is_key else words(f"lesson_mark_{sheet.tier}")
        bookmarks = (chapter_name(sheet.chapter, words), dotted(mark, sheet.set_name))
    first, *others = sheet_pages(sheet, page, style, is_key)
    return [LessonPage(first, bookmarks), *(LessonPage(drawing, ()) for drawing in others)]


def _bound(pages: Sequence[LessonPage], title: str, style: Style, press: Press, progress: Progress) -> Pdf:
    document = Document(style, title)
    document.ask_for_duplex(None)
    uses = Counter(page.drawing for page in pages)
    for number, (drawing, bookmarks) in enumerate(pages, 1):
        with page_for(document, press, is_back=False) as pen:
            if uses[drawing] > 1:  # a class set is then little larger than one copy
                pen.stamp(_shrunk, drawing, at=(0, 0), scale=_STAMP_SCALE)
            else:
                drawing(pen)
            if bookmarks:
                document.bookmark(bookmarks[-1], level=len(bookmarks) - 1)
        progress("Drawing", number, len(pages))
    return Pdf(document.finish(), len(pages))


def _shrunk(pen: Pen, drawing: Drawing) -> None:
    with pen.placed((0, 0), 1 / _STAMP_SCALE):
        drawing(pen)
