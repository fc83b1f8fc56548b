"""What the pages of the kit, the guide and the lessons share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from kameleo_cards.art.colours import LOW_INK_EDGE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.press import Press
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.wording.words import Words

PAGE = Size(186, 254)
"""What both A4 and Letter have room for."""
BANNER = 11.0
HEADING = 27.0
BODY_SIZE = 9.5

SMALLEST_PAGE = Size(*(0.69 * side for side in PAGE))
"""Any smaller, and its words could not be read."""


@dataclass(frozen=True, slots=True)
class KitSpec:
    """What a kit is made for. `stock` is the thickness of one sheet."""

    deck: Deck
    style: Style
    press: Press
    stock: float
    sleeves: bool = False

    @property
    def words(self) -> Words:
        return self.style.words

    @property
    def usual_page(self) -> Box:
        """Centred, and as much of the usual size as the paper allows."""
        return Box.around((0, 0), *PAGE.at_most(self.press.printable().size))

    def check_offset(self) -> None:
        self.press.check_offset(self.usual_page)

    def too_large(self, what: str, size: Size) -> FitError:
        return self.press.too_large(what, size, f"name only the other parts with {named('part')}")

    def page_for(self, what: str, size: Size) -> Box:
        """A centred box of at least this size, and of the usual size where the paper allows."""
        if not self.press.has_room_for(size):
            raise self.too_large(what, size)
        usual = self.usual_page
        return Box.around((0, 0), max(size.width, usual.width), max(size.height, usual.height))


def roomy_page(press: Press) -> Box:
    """A little more than the usual page, where the paper has it."""
    return Box.around((0, 0), *press.printable().size.at_most(PAGE.grown(4)))


def dotted(*parts: str) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


def draw_heading(pen: Pen, page: Box, title: str, text: str) -> Box:
    """Draw a title and a few lines under it, and return what is left of the page."""
    heading, rest = page.split_top(HEADING)
    lines = draw_banner(pen, heading, title).inset(1, 0.8)
    pen.label(text, lines, Font.REGULAR, BODY_SIZE, align="left", most_lines=5)
    return rest


def draw_banner(pen: Pen, page: Box, title: str) -> Box:
    banner, rest = page.split_top(BANNER)
    pen.draw(rectangle(banner.inset(0.1), 3), pen.colours.brand.main, LOW_INK_EDGE)
    pen.label(title, banner.inset(4, 0), Font.HEAVY, 17, pen.colours.brand.lettering, "left")
    return rest


def shrunk_to_fit(spec: KitSpec, what: str, drawing: Callable[[Pen, Box], None]) -> Drawing:
    """A page laid out for the usual size, scaled to this paper. Not for pieces, whose size matters."""
    room = spec.page_for(what, SMALLEST_PAGE)
    scale = min(have / usual for have, usual in zip(room.size, PAGE, strict=True))

    def draw(pen: Pen) -> None:
        with pen.placed((0, 0), scale):
            drawing(pen, Box.around((0, 0), *PAGE))

    return draw


def back_to_back(pages: Sequence[Drawing]) -> list[Leaf]:
    """Two pages to a sheet."""
    return [Leaf(front, back) for front, back in zip_longest(pages[::2], pages[1::2])]
