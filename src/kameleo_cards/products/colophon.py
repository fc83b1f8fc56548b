"""The credits in print: in the room that a page keeps for them, or else on pages of their own."""

from collections.abc import Iterator, Sequence
from functools import partial

from kameleo_cards.art.bare_pen import PARAGRAPH_LEADING, Align
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font, FontStack
from kameleo_cards.lettering.setting import LEADING, fit, wrap
from kameleo_cards.products.page import BANNER, BODY_SIZE, draw_banner
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError

_PITCH = BODY_SIZE * POINT * PARAGRAPH_LEADING
_MARGIN = 3.0


def credit_fits(style: Style, box: Box, size: float, most_lines: int) -> bool:
    """Whether `draw_credit` can set the whole credit. Only a short one may shrink to fit."""
    if style.has_long_credit:
        return credit_height(style, box.width, size) <= box.height + 1e-6
    return _label_fits(style.credit, style, box, size, most_lines)


def credit_height(style: Style, width: float, size: float) -> float:
    return len(_lines(style.credit, style, width, size)) * size * POINT * LEADING


def draw_credit(
    pen: Pen, style: Style, box: Box, size: float, most_lines: int, pointer: str = "", align: Align = "centre"
) -> None:
    """The whole credit if it fits, else the game's and a `pointer` to the rest, else the pointer alone.

    `align` is for the lines of a long credit.
    """
    colour = pen.colours.ink if style.theme.credit else pen.colours.soft_ink
    if not credit_fits(style, box, size, most_lines):
        text = f"{style.words('credit')} {pointer}".strip()
        if not _label_fits(text, style, box, size, most_lines):
            text = pointer
        if text:
            pen.label(text, box, Font.REGULAR, size, colour, most_lines=most_lines)
    elif style.has_long_credit:
        lines = _lines(style.credit, style, box.width, size)
        rows = box.bottom_strip(credit_height(style, box.width, size)).tiles(1, len(lines))
        for line, row in zip(lines, rows, strict=True):
            if line:
                at = row.at(0, 0.5) if align == "left" else row.centre
                pen.text(line, at, Font.REGULAR, size, colour, align)
    else:
        pen.label(style.credit, box, Font.REGULAR, size, colour, most_lines=most_lines)


def _label_fits(text: str, style: Style, box: Box, size: float, most_lines: int) -> bool:
    try:
        fit(text, style.theme.typeface[Font.REGULAR], size, box.width, most_lines, box.height)
    except FitError:
        return False
    return True


def colophon_pages(page: Box, style: Style) -> list[Drawing]:
    """The whole credit at the size of ordinary text, on as many pages as that takes."""
    room = page.without_top(BANNER).inset(_MARGIN)
    text = "\n\n".join(filter(None, [style.theme.credit, style.words("credit")]))
    lines = _lines(text, style, room.width, BODY_SIZE)
    draw = partial(_draw_colophon, page=page, room=room, title=style.words("credits_title"))
    return [partial(draw, lines=batch) for batch in batched(lines, int(room.height / _PITCH))]


def _draw_colophon(pen: Pen, page: Box, room: Box, title: str, lines: Sequence[str]) -> None:
    draw_banner(pen, page, title)
    for index, line in enumerate(lines):
        if line:
            at = room.left, room.top + (index + 0.5) * _PITCH
            pen.text(line, at, Font.REGULAR, BODY_SIZE, align="left")


def _lines(text: str, style: Style, width: float, size: float) -> list[str]:
    font = style.theme.typeface[Font.REGULAR]
    return [piece for line in wrap(text, font, size, width) for piece in _pieces(line, font, size, width)]


def _pieces(line: str, font: FontStack, size: float, width: float) -> Iterator[str]:
    """A line that is still too wide, such as part of an address, is broken anywhere. No hyphen is added."""
    start, used = 0, 0.0
    if font.width_of(line, size) > width:
        for index, character in enumerate(line):
            advance = font.width_of(character, size)
            if used + advance > width:
                yield line[start:index]
                start, used = index, 0.0
            used += advance
    yield line[start:]
