"""The pages of a book: two to a side in the order that folds, or one by one in the order that is read."""

from collections.abc import Sequence

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.style import Style
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Pdf, page_for
from kameleo_cards.printing.press import Press
from kameleo_cards.printing.sheet import Placement
from kameleo_cards.support.workers import Progress, no_progress

PAGES_PER_SHEET = 4


def booklet_page(press: Press) -> Box:
    """What can be printed of a page, round its own centre. The fold gets the same margin as the edge."""
    inside = press.inside_margins
    return Box.around((0, 0), inside.height - press.paper.height / 2, inside.width).inset(0.2)


def booklets_pdf(
    books: Sequence[Sequence[Drawing]], press: Press, style: Style, progress: Progress = no_progress
) -> Pdf:
    """Each half of a sheet is a leaf that turns over left to right, just as a card does.

    Seen with the fold upright, the outermost sheet has the last page and the first on its front.
    """
    document = Document(style)
    document.ask_for_duplex(press.flip)
    quarter = press.paper.height / 4
    left, right = Placement(0, -quarter, 90), Placement(0, quarter, 90)
    sides = []
    for pages in books:
        for first in range(0, len(pages) // 2, 2):
            sides.append({left: pages[-1 - first], right: pages[first]})
            sides.append({left.overleaf(): pages[-2 - first], right.overleaf(): pages[first + 1]})
    for index, side in enumerate(sides):
        with page_for(document, press, is_back=bool(index % 2)) as pen:
            for place, drawing in side.items():
                with pen.placed(place.at, angle=place.angle):
                    drawing(pen)
        progress("Drawing", index + 1, len(sides))
    return Pdf(document.finish(), len(sides))


def reading_copies_pdf(
    books: Sequence[Sequence[Drawing]], press: Press, style: Style, progress: Progress = no_progress
) -> Pdf:
    """Each page upright and alone, on half the paper. Nothing is corrected for a printer."""
    document = Document(style)
    pages = [drawing for book in books for drawing in book]
    for number, drawing in enumerate(pages, 1):
        with document.page(Size(press.paper.height / 2, press.paper.width)) as pen:
            drawing(pen)
        progress("Drawing", number, len(pages))
    return Pdf(document.finish(), len(pages))
