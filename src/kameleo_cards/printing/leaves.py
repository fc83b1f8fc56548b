"""Sheets of paper, and the order of PDF pages that each kind of printer needs for them."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.cuts import Cut, CutGrid
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.marks import draw_cuts, draw_notes
from kameleo_cards.printing.press import UNPRINTABLE, Layout, Press
from kameleo_cards.printing.sheet import Placement, back_page
from kameleo_cards.support.workers import Progress, no_progress


class Leaf(NamedTuple):
    """One sheet of paper. Its back is drawn as it is seen when the sheet is turned left to right."""

    front: Drawing
    back: Drawing | None = None
    notes_at_sides: bool = False
    cuts: tuple[Cut, ...] = ()
    """They are marked on the back only on request, since marks there show how far the printer drifts."""


class Pdf(NamedTuple):
    data: bytes
    pages: int
    leaves: Sequence[Leaf] = ()


def bind(
    leaves: Sequence[Leaf], press: Press, style: Style, progress: Progress = no_progress, copies: int = 1
) -> Pdf:
    leaves = sheets_of(leaves, press)
    words = style.words
    document = Document(style)
    document.ask_for_duplex(press.flip if press.layout is Layout.DUPLEX else None)
    pages = copies * list(page_order(len(leaves), press))
    for done, (index, is_back) in enumerate(pages, 1):
        leaf = leaves[index]
        drawing = leaf.back if is_back else leaf.front
        side = "sheet_back" if is_back else "sheet_front"
        name = words("sheet" if press.layout is Layout.FOLD else side)
        with page_for(document, press, is_back) as pen:
            if drawing:
                drawing(pen)
            else:  # keeps the pages after it on the right sheets
                pen.text(words("blank_side"), (0, 0), Font.REGULAR, 8, pen.colours.guide)
            if not is_back:
                draw_cuts(pen, leaf.cuts, press, leaf.notes_at_sides)
            elif press.back_marks:
                grids = [cut.overleaf() for cut in leaf.cuts if isinstance(cut, CutGrid)]
                draw_cuts(pen, grids, press, leaf.notes_at_sides)
            draw_notes(pen, press, words, f"{name} {index + 1}/{len(leaves)}", leaf.notes_at_sides, is_back)
        progress("Drawing", done, len(pages))
    return Pdf(document.finish(), len(pages), leaves)


@contextmanager
def page_for(document: Document, press: Press, is_back: bool) -> Iterator[Pen]:
    """A page on which whatever is drawn comes out of this printer at its true place and size."""
    place = back_page(press.flip, press.back_offset) if is_back else Placement(0, 0)
    with document.page(press.paper) as pen, ExitStack() as within:
        within.enter_context(pen.placed(place.at, angle=place.angle))
        if press.stretch != (1, 1):
            within.enter_context(pen.stretched(*press.stretch))
        if press.margin > UNPRINTABLE:  # otherwise the background may run on into the margin
            within.enter_context(pen.clipped(rectangle(press.inside_margins)))
        yield pen


def sheets_of(leaves: Sequence[Leaf], press: Press) -> Sequence[Leaf]:
    """Where only one side is printed, a back is a sheet of its own."""
    if press.layout is not Layout.FOLD:
        return leaves
    sheets = []
    for leaf in leaves:
        sheets.append(leaf._replace(back=None))
        if leaf.back:
            sheets.append(Leaf(leaf.back, None, leaf.notes_at_sides))
    return sheets


def page_order(sheets: int, press: Press) -> Iterator[tuple[int, bool]]:
    """Each page's sheet, and whether it is that sheet's back."""
    backwards = press.reverse_backs and press.layout is Layout.BACKS
    for index in reversed(range(sheets)) if backwards else range(sheets):
        if press.layout is not Layout.BACKS:
            yield index, False
        if press.layout in (Layout.DUPLEX, Layout.BACKS):
            yield index, True
