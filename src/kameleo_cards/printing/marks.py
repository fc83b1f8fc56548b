"""Printer's marks: where to cut and fold, and the ruler and instructions in the margin."""

import math
from collections.abc import Sequence

from kameleo_cards.art.colours import WHITE, Colour
from kameleo_cards.art.geometry import Box, Point, towards
from kameleo_cards.art.outlines import Outline, line, polygon, together
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import SMALLEST_SIZE, Font
from kameleo_cards.printing.cuts import Cut, Cutout, Fold
from kameleo_cards.printing.machines import draw_registration
from kameleo_cards.printing.press import Cutter, Layout, Marks, Press
from kameleo_cards.wording.words import Words

MARK_WIDTH = 0.2  # a hairline would vanish on paper
TICK = 5.0
"""How far the cut marks reach past a block of pieces."""

_ARM = 1.8
_FOLD_END = 7.5
_NOTES_HEIGHT = 2.8
_TICK_HEIGHTS = {0: 2.4, 5: 1.6}  # of the ruler's taller ticks, by the last digit of their millimetres


def draw_cuts(pen: Pen, cuts: Sequence[Cut], press: Press, notes_at_sides: bool) -> None:
    for cut in cuts:
        if isinstance(cut, Cutout):
            _draw_folds(pen, cut.folds, cut.on_colour)
            pen.draw(polygon(*cut.outline), stroke=pen.colours.ink, width=1.5 * MARK_WIDTH)
        elif cut.for_machine:
            _draw_folds(pen, _ends(cut.folds), on_colour=False)
            if press.cutter is Cutter.SILHOUETTE:
                draw_registration(pen, press)
        elif cut.marks is not Marks.NONE:
            _draw_folds(pen, _ends(cut.folds), on_colour=pen.colours.ground != pen.colours.paper)
            _draw_cut_marks(pen, cut.trims, cut.marks, press, notes_at_sides)


def _ends(folds: Sequence[Fold]) -> list[Fold]:
    """Only the two ends of each fold, since a long line across a sheet of cards would be taken for a cut."""
    ends = []
    for start, end in folds:
        share = _FOLD_END / math.dist(start, end)
        ends += [(start, towards(start, end, share)), (end, towards(end, start, share))]
    return ends


def _draw_folds(pen: Pen, folds: Sequence[Fold], on_colour: bool) -> None:
    for fold in folds:
        if on_colour:  # or the dashes would not show
            pen.draw(line(*fold), stroke=WHITE, width=0.3)
        pen.draw(line(*fold), stroke=pen.colours.soft_ink, width=MARK_WIDTH, dash=(1.6, 1.3))


def draw_glue(pen: Pen, area: Outline, word_box: Box, words: Words) -> None:
    pen.draw(area, pen.colours.glue)
    pen.label(words("glue"), word_box, Font.BOLD, 8)


def _draw_cut_marks(pen: Pen, trims: Sequence[Box], style: Marks, press: Press, notes_at_sides: bool) -> None:
    """Ticks round the block, and a cross at every corner, since the first cut takes the ticks away."""
    corners = sorted({(round(x, 3), round(y, 3)) for trim in trims for x, y in trim.corners})
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    free = _room_for_marks(press, notes_at_sides)
    left, right = max(xs[0] - TICK, free.left), min(xs[-1] + TICK, free.right)
    top, bottom = max(ys[0] - TICK, free.top), min(ys[-1] + TICK, free.bottom)
    if style is Marks.LINES:
        strokes = [line((x, top), (x, bottom)) for x in xs] + [line((left, y), (right, y)) for y in ys]
    else:
        strokes = [line(*((end, y) for end in _arms(x, xs, left, right))) for x, y in corners]
        strokes += [line(*((x, end) for end in _arms(y, ys, top, bottom))) for x, y in corners]
    if pen.colours.on_ground(pen.colours.soft_ink).full == WHITE.full:  # they cross a dark ground and paper
        pen.draw(together(*strokes), stroke=Colour(WHITE.full, None), width=3 * MARK_WIDTH)
    pen.draw(together(*strokes), stroke=pen.colours.soft_ink, width=MARK_WIDTH)


def _arms(at: float, cuts: list[float], low: float, high: float) -> tuple[float, float]:
    """Where one stroke of a cross begins and ends. At the outermost cuts it runs on, to make the tick."""
    start = low if at == cuts[0] else at - _ARM
    end = high if at == cuts[-1] else at + _ARM
    return start, end


def _room_for_marks(press: Press, notes_at_sides: bool) -> Box:
    """Up to the notes on two sides, and up to the margin on the others."""
    notes, line_end = _NOTES_HEIGHT + 0.2, MARK_WIDTH / 2
    inside = press.inside_margins
    return inside.inset(notes, line_end) if notes_at_sides else inside.inset(line_end, notes)


def feeding_advice(press: Press, words: Words, has_folds: bool = True) -> str:
    has_paper_of_its_own = press.layout is Layout.BACKS and press.back_marks
    if has_paper_of_its_own or (press.layout is Layout.FOLD and not has_folds):
        return words("print_one_side")
    return words(f"print_{press.layout}", edge=words(f"edge_{press.flip}"))


def print_instructions(press: Press, words: Words, has_folds: bool = True) -> str:
    return f"{words('print_scale')} · {feeding_advice(press, words, has_folds)}"


def draw_notes(
    pen: Pen, press: Press, style: Style, names: Sequence[str], advice: str | None, at_sides: bool
) -> None:
    """The advice along one margin, and along the opposite one the first of the page's names that fits.

    A page with advice also gets the ruler.
    """
    inside = press.inside_margins.size
    page = Box.around((0, 0), *(inside.turned() if at_sides else inside)).inset(0.1)
    instructions, foot = page.top_strip(_NOTES_HEIGHT), page.bottom_strip(_NOTES_HEIGHT)
    length = 100 if page.width > 150 else 50
    foot = Box.around(foot.centre, min(foot.width, length + 60), foot.height)
    name, ruler = foot.split_left(foot.width - length - 10)
    font = style.theme.typeface[Font.BOLD]
    label = next((text for text in names if font.width_of(text, SMALLEST_SIZE) < name.width), names[-1])
    with pen.placed((0, 0), angle=-90 if at_sides else 0):
        pen.label(label, name, Font.BOLD, 7, pen.colours.soft_ink, "left")
        if advice:
            pen.label(advice, instructions, Font.REGULAR, 7)
            draw_ruler(pen, (ruler.left, ruler.bottom - 0.2), length)


def draw_ruler(pen: Pen, start: Point, length: int) -> None:
    """Millimetre ticks rise from a line that runs right from `start`."""
    pen.stamp(_ticks, length, at=start)
    x, y = start
    pen.text(f"{length} mm", (x + length + 1, y - 1), Font.REGULAR, 6.5, align="left")


def _ticks(pen: Pen, length: int) -> None:
    ticks = (line((x, 0), (x, -_TICK_HEIGHTS.get(x % 10, 0.9))) for x in range(length + 1))
    pen.draw(together(line((0, 0), (length, 0)), *ticks), stroke=pen.colours.ink, width=0.15)
