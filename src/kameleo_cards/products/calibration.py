"""One sheet that measures a printer.

The front bears a cross through the centre of the page, and a dot. The back bears numbered marks,
each as far from the centre as its number says. If the back lands d too far right, the mark
numbered -d lies on the cross: the very offset that cancels the drift, whichever way the sheet turned.
"""

from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import circle, line, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.marks import draw_ruler, print_instructions
from kameleo_cards.printing.press import Flip, Press
from kameleo_cards.wording.words import Words

_AREA = Box.around((0, 0), 172, 232)
_INTERVAL = 0.5
_MARKS_EACH_WAY = 12
_LINE = 0.3
_DOT_X, _DOT_Y = -50.0, -64.0
_DOT_SEEN_FROM_BEHIND = {Flip.LONG: (-_DOT_X, _DOT_Y), Flip.SHORT: (_DOT_X, -_DOT_Y)}
_TEXT_WIDTH = 64
_X_SCALE_PITCH, _Y_SCALE_PITCH = 3.4, 6.7
"""The marks of X run down the page and those of Y across it, so that each has room for its number."""


def calibration_pdf(press: Press, style: Style, paper_name: str = "a4") -> Pdf:
    words = style.words
    if not press.has_room_for(_AREA.size):
        raise press.too_large("the calibration sheet", _AREA.size, "calibrate on A4 or Letter")
    press.check_offset(_AREA)
    document = Document(style, words("calibrate_title"))
    document.ask_for_duplex(press.flip)
    with document.page(press.paper) as pen:
        _draw_front(pen, press, words)
    with document.page(press.paper) as pen:
        _draw_back(pen, press, words, paper_name)
    return Pdf(document.finish(), 2)


def _draw_front(pen: Pen, press: Press, words: Words) -> None:
    title, rest = _AREA.split_top(9)
    pen.label(words("calibrate_title"), title, Font.HEAVY, 20, align="left")
    pen.paragraph(print_instructions(press, words), rest, 10)
    cross = together(line((0, -96), (0, 92)), line((-83, 0), (83, 0)))
    pen.draw(cross, stroke=pen.colours.ink, width=_LINE)
    pen.draw(circle(_DOT_X, _DOT_Y, 6), pen.colours.ink)
    draw_ruler(pen, (-50, 100), 100)
    with pen.placed((_AREA.right, 100), angle=-90):
        draw_ruler(pen, (3, 0), 100)
    pen.paragraph(words("calibrate_scale"), _AREA.bottom_strip(14), 9)


def _draw_back(pen: Pen, press: Press, words: Words, paper_name: str) -> None:
    pen.label(words("calibrate_hold"), _AREA.top_strip(9), Font.BOLD, 11, most_lines=2)
    for flip, (x, y) in _DOT_SEEN_FROM_BEHIND.items():
        is_right = flip is press.flip
        verdict = words("calibrate_flip_right") if is_right else words("calibrate_flip_wrong", flip=flip)
        pen.draw(circle(x, y, 15), stroke=pen.colours.soft_ink, width=0.6, dash=() if is_right else (2, 2))
        pen.paragraph(verdict, Box(x - _TEXT_WIDTH / 2, y + 18, _TEXT_WIDTH, 30), 10, Font.BOLD)
    width = _TEXT_WIDTH + 4
    rest = pen.paragraph(words("calibrate_flip"), Box(_AREA.left, -92, width, 80), 10)
    pen.paragraph(words("calibrate_x"), rest.without_top(4), 10)
    rest = pen.paragraph(words("calibrate_y"), Box(_AREA.right - width, 16, width, 80), 10)
    pen.paragraph(words("calibrate_rulers"), rest.without_top(4), 10)
    _draw_scales(pen, press.back_offset)
    command, instruction = _AREA.bottom_strip(13).split_bottom(8)
    pen.label(words("calibrate_type"), instruction, Font.REGULAR, 10, align="left")
    blanks = "--back-offset ____,____ --scale ____,____"
    typed = f"kameleo-cards printer --paper {paper_name} --flip {press.flip} {blanks}"
    pen.label(typed, command, Font.BOLD, 11, align="left")


def _draw_scales(pen: Pen, centre: Point) -> None:
    """The scales are centred on the offset in use, so that a reading is the whole offset to type."""
    centre_x, centre_y = centre
    pen.text("X", (centre_x + 10, -97), Font.HEAVY, 16)
    pen.text("Y", (_AREA.left + 4, centre_y + 10), Font.HEAVY, 16)
    for mark in range(-_MARKS_EACH_WAY, _MARKS_EACH_WAY + 1):
        right, down = (round(middle + mark * _INTERVAL, 2) + 0.0 for middle in centre)  # never -0
        font = Font.REGULAR if mark % 2 else Font.BOLD
        y = -58 + mark * _X_SCALE_PITCH
        pen.draw(line((right, y - 1.3), (right, y + 1.3)), stroke=pen.colours.ink, width=_LINE)
        outward = -1 if mark <= 0 else 1  # numbers keep clear of the line from the front
        pen.text(f"{right:g}", (right + 4.2 * outward, y), font, 7.5)
        x = mark * _Y_SCALE_PITCH
        pen.draw(line((x - 2.6, down), (x + 2.6, down)), stroke=pen.colours.ink, width=_LINE)
        pen.text(f"{down:g}", (x, down + 2.6 * outward), font, 7.5)
