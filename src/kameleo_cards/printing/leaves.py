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
from kameleo_cards.printing.marks import draw_cuts, draw_notes, print_instructions
from kameleo_cards.printing.press import UNPRINTABLE, Layout, Press
from kameleo_cards.printing.sheet import Placement, back_page
from kameleo_cards.support.workers import Progress, no_progress
from kameleo_cards.wording.words import Words, sentence


class Leaf(NamedTuple):
    """One sheet of paper. Its back is drawn as it is seen when the sheet is turned left to right."""

    front: Drawing
    back: Drawing | None = None
    notes_at_sides: bool = False
    cuts: tuple[Cut, ...] = ()
    """They are marked on the back only on request, since marks there show how far the printer drifts."""
    section: str | None = None
    """The bookmark that it shares with the sheets beside it."""
    contents: str | None = None
    """Its own bookmark, under that of its section."""

    @property
    def has_folds(self) -> bool:
        return any(cut.folds for cut in self.cuts)

    @property
    def is_for_machine(self) -> bool:
        return any(isinstance(cut, CutGrid) and cut.for_machine for cut in self.cuts)


class Pdf(NamedTuple):
    data: bytes
    pages: int
    leaves: Sequence[Leaf] = ()


def bind(
    leaves: Sequence[Leaf], press: Press, style: Style, progress: Progress = no_progress, copies: int = 1
) -> Pdf:
    """The sheets as a PDF for this printer, with their cut marks, margin notes and bookmarks."""
    leaves = sheets_of(leaves, press)
    words = style.words
    document = Document(style)
    document.ask_for_duplex(press.flip if press.layout is Layout.DUPLEX else None)
    # Every copy is numbered from 1, as its guide is.
    pages = copies * list(enumerate(page_order(len(leaves), press), 1))
    section = None
    for done, (number, (index, is_back)) in enumerate(pages, 1):
        leaf = leaves[index]
        drawing = leaf.back if is_back else leaf.front
        starts_sheet = not is_back or press.layout is Layout.BACKS
        with page_for(document, press, is_back) as pen:
            if leaf.section and leaf.section != section:
                document.bookmark(leaf.section)
            section = leaf.section
            if leaf.contents and starts_sheet:
                document.bookmark(leaf.contents, level=1 if section else 0)
            if drawing:
                drawing(pen)
            else:  # keeps the pages after it on the right sheets
                pen.text(words("blank_side"), (0, 0), Font.REGULAR, 8, pen.colours.soft_ink)
            draw_cuts(pen, _marked_cuts(leaf, is_back, press), press, leaf.notes_at_sides)
            names = _page_names(number, f"{index + 1}/{len(leaves)}", is_back, press, words)
            advice = print_instructions(press, words, leaf.has_folds) if starts_sheet else None
            draw_notes(pen, press, style, names, advice, leaf.notes_at_sides)
        progress("Drawing", done, len(pages))
    return Pdf(document.finish(), len(pages), leaves)


def _marked_cuts(leaf: Leaf, is_back: bool, press: Press) -> Sequence[Cut]:
    if not is_back:
        return leaf.cuts
    return [cut.overleaf() for cut in leaf.cuts if isinstance(cut, CutGrid)] if press.back_marks else []


def in_section(title: str, leaves: Sequence[Leaf]) -> list[Leaf]:
    return [leaf._replace(section=title) for leaf in leaves]


def _page_names(number: int, sheet: str, is_back: bool, press: Press, words: Words) -> list[str]:
    """The longest first. Each starts with the number that the guide and a print dialog use."""
    page = sentence(words("guide_page", page=number))
    if press.layout is Layout.FOLD:
        return [page]
    return [f"{page} · {words('sheet_back' if is_back else 'sheet_front')} {sheet}", page]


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
            sheets.append(Leaf(leaf.back, None, leaf.notes_at_sides, section=leaf.section))
    return sheets


def page_order(sheets: int, press: Press) -> Iterator[tuple[int, bool]]:
    """Each page's sheet, and whether it is that sheet's back."""
    backwards = press.reverse_backs and press.layout is Layout.BACKS
    for index in reversed(range(sheets)) if backwards else range(sheets):
        if press.layout is not Layout.BACKS:
            yield index, False
        if press.layout in (Layout.DUPLEX, Layout.BACKS):
            yield index, True
