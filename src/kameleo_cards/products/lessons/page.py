"""What the pages of a unit share: their size, their heading and their foot."""

from collections.abc import Callable
from typing import NamedTuple

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import circle, line
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.printing.press import Press
from kameleo_cards.products.page import PAGE, SMALLEST_PAGE, dotted
from kameleo_cards.products.worksheets.frame import sheet_page
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.wording.words import Words

_FOOT = 6.0
_HEADING = 17.0


class LessonPage(NamedTuple):
    drawing: Drawing
    bookmarks: tuple[str, ...]
    """Its place in the PDF's outline, from the top level down."""


def page_box(press: Press) -> Box:
    """What a page covers on this paper. Raises FitError if its words would be too small to read."""
    return sheet_page(press, "a lesson", SMALLEST_PAGE)


def scaled(page: Box, foot: str, drawing: Callable[[Pen, Box], None]) -> Drawing:
    """A drawing that is given at least the usual page, and is scaled to fill this one above its foot."""
    foot_box, body = page.split_bottom(_FOOT)
    scale = min(body.width / PAGE.width, body.height / PAGE.height)

    def draw(pen: Pen) -> None:
        with pen.placed(body.centre, scale):
            drawing(pen, Box.around((0, 0), body.width / scale, body.height / scale))
        if foot:
            pen.label(foot, foot_box.without_top(0.4), Font.REGULAR, 7.5, most_lines=2)

    return draw


def foot_of(style: Style, *details: str) -> str:
    return dotted(style.deck_name, *details, style.words("lesson_untried"))


def chapter_name(chapter: Chapter, words: Words) -> str:
    return dotted(words("lesson_chapter", number=int(chapter)), words(f"chapter_{chapter}"))


def draw_chapter_number(pen: Pen, chapter: Chapter, box: Box) -> Box:
    """A black disc at the left of the box, and as high. Returns the room beside it."""
    disc, rest = box.split_left(box.height)
    pen.draw(circle(*disc.centre, box.height / 2), pen.colours.ink)
    pen.text(str(chapter), disc.centre, Font.HEAVY, round(0.72 * box.height / POINT), WHITE)
    return rest.without_left(3)


def draw_chapter_heading(pen: Pen, page: Box, chapter: Chapter, words: Words, corner: str = "") -> Box:
    """Returns what is left of the page."""
    heading, rest = page.split_top(_HEADING)
    title = draw_chapter_number(pen, chapter, heading.top_strip(13))
    if corner:
        title, note = title.split_left(title.width - 48)
        pen.label(corner, note, Font.BOLD, 12, align="right", most_lines=3)
    pen.label(words(f"chapter_{chapter}"), title, Font.HEAVY, 26, align="left")
    draw_rule(pen, heading.without_top(15.5), 0.7)
    return rest


def draw_rule(pen: Pen, box: Box, width: float = 0.3) -> None:
    """A line along the top of the box."""
    pen.draw(line(box.at(0, 0), box.at(1, 0)), stroke=pen.colours.ink, width=width)
