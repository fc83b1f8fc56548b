"""Sheets of paper, and the order of PDF pages that each kind of printer needs for them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.cuts import Cut
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.marks import draw_cuts, draw_notes
from kameleo_cards.printing.press import Layout, Press
from kameleo_cards.printing.sheet import Placement, back_page
from kameleo_cards.support.workers import Progress, no_progress


class Leaf(NamedTuple):
    """One sheet of paper. Its back is drawn as it is seen when the sheet is turned left to right."""

    front: Drawing
    back: Drawing | None = None
    notes_at_sides: bool = False
    cuts: tuple[Cut, ...] = ()
    """They are marked on the front alone: on the back they would betray the drift."""


class Pdf(NamedTuple):
    data: bytes
    pages: int


def bind(
    leaves: Sequence[Leaf],
    press: Press,
    style: Style,
    progress: Progress = no_progress,
) -> Pdf:
    if press.layout is Layout.FOLD:  # one side only, so a back is a sheet of its own
        leaves = [side for leaf in leaves for side in _one_sided(leaf)]
    document, words = Document(style), style.words
    document.ask_for_duplex(press.flip if press.layout is Layout.DUPLEX else None)
    pages = list(_page_order(len(leaves), press))
    for done, (index, is_back) in enumerate(pages, 1):
        leaf = leaves[index]
        place = back_page(press.flip, press.back_offset) if is_back else Placement(0, 0)
        name = "sheet" if press.layout is Layout.FOLD else "sheet_back" if is_back else "sheet_front"
        with document.page(press.paper) as pen, pen.placed(place.at, angle=place.angle):
            if drawing := leaf.back if is_back else leaf.front:
                drawing(pen)
            else:  # keeps the pages after it on the right sheets
                pen.text(words("blank_side"), (0, 0), Font.REGULAR, 8, pen.colours.guide)
            if not is_back:
                draw_cuts(pen, leaf.cuts, press, leaf.notes_at_sides)
            label = f"{words(name)} {index + 1}/{len(leaves)}"
            draw_notes(pen, press, words, label, leaf.notes_at_sides, is_back)
        progress("Drawing", done, len(pages))
    return Pdf(document.finish(), len(pages))


def _one_sided(leaf: Leaf) -> Iterator[Leaf]:
    yield leaf._replace(back=None)
    if leaf.back:
        yield Leaf(leaf.back, None, leaf.notes_at_sides)


def _page_order(sheets: int, press: Press) -> Iterator[tuple[int, bool]]:
    """Each page's sheet, and whether it is that sheet's back."""
    backwards = press.reverse_backs and press.layout is Layout.BACKS
    for index in reversed(range(sheets)) if backwards else range(sheets):
        if press.layout is not Layout.BACKS:
            yield index, False
        if press.layout in (Layout.DUPLEX, Layout.BACKS):
            yield index, True
