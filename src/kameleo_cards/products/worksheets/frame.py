"""What surrounds a pupil's sheet: lines for name and date above, and what the sheet is below."""

import hashlib
from collections.abc import Iterable

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Pen
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.press import Press
from kameleo_cards.support.errors import named
from kameleo_cards.wording.words import Words

_HEAD = 12.5
_FOOT = 4.0
_LABEL_WIDTH = 25.0
_CODE_LETTERS = "34679ACDEFHJKMNPRTUVWXY"
"""None of them looks like another on a poor copy."""
_CODE_LENGTH = 4


def sheet_page(press: Press, what: str, least: Size) -> Box:
    """The box that a frame fills on this paper. Raises FitError about `what` if there is too little room."""
    if not press.has_room_for(least):
        cure = f"a {named('margin')} that is no wider than needed"
        raise press.too_large(what, least, cure)
    return press.inside_margins.inset(1.5, 0.2)


def inside_frame(page: Box) -> Box:
    """The room that `draw_frame` leaves free."""
    return page.without_top(_HEAD).without_bottom(_FOOT)


def draw_frame(pen: Pen, page: Box, words: Words, foot: str, label: str = "", title: str = "") -> None:
    """Lines for name and date, a short `label` such as the set in the top corner, and the `foot`.

    A `title` takes the place of the two lines, for a key that is laid out as its sheet is.
    """
    head = page.top_strip(_HEAD)
    blanks, corner = head.split_left(head.width - (_LABEL_WIDTH if label else 0))
    if title:
        pen.label(title, blanks.inset(0, 1), Font.HEAVY, 16, align="left", most_lines=2)
    else:
        name, date = blanks.split_left(0.62 * blanks.width)
        for key, box in (("sheet_name", name), ("sheet_date", date)):
            draw_blank(pen, words(key), (box.left, box.bottom - 2), box.right - 4, 11)
    if label:
        pen.label(label, corner.inset(0, 1), Font.HEAVY, 18, align="right")
    pen.label(foot, page.bottom_strip(_FOOT - 0.6), Font.REGULAR, 7.5, pen.colours.soft_ink)


def draw_blank(pen: Pen, word: str, start: Point, right: float, size: float) -> None:
    """A word, and after it a line to write on."""
    left, y = start
    pen.text(word, (left, y - 1.4), Font.BOLD, size, align="left")
    begins = left + pen.width_of(word, Font.BOLD, size) + 2
    pen.draw(line((begins, y), (right, y)), stroke=pen.colours.ink, width=0.3)


def code_of(cards: Iterable[Card]) -> str:
    """Four characters that stand for these ids, grids and given starts, to match a sheet with its key."""
    puzzles = "\n".join(f"{card.id} {card.grid} {card.given_start or ''}" for card in cards)
    digest = hashlib.sha256(puzzles.encode()).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:_CODE_LENGTH])
