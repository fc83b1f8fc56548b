"""What the kit's pages share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from kameleo_cards.art.colours import LOW_INK_EDGE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.words import Words
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.press import Press
from kameleo_cards.support.errors import named

PAGE = Size(186, 254)
"""What both A4 and Letter have room for."""
HEADING = 27.0
BODY_SIZE = 9.5


@dataclass(frozen=True, slots=True)
class Order:
    """What a kit is made for. `stock` is the thickness of one sheet."""

    deck: Deck
    style: Style
    press: Press
    stock: float

    @property
    def words(self) -> Words:
        return self.style.words

    def page_for(self, what: str, size: Size) -> Box:
        """A centred box of at least this size, and of the usual size where the paper allows."""
        if not self.press.has_room_for(size):
            raise self.press.too_large(what, size, f"name only the other parts with {named('part')}")
        room = self.press.printable().size
        width, height = (
            max(need, min(usual, most)) for need, usual, most in zip(size, PAGE, room, strict=True)
        )
        return Box.around((0, 0), width, height)


def draw_heading(pen: Pen, page: Box, title: str, text: str) -> Box:
    """A title and a few lines under it, and what is left of the page."""
    heading, rest = page.split_top(HEADING)
    banner, lines = heading.split_top(11)
    pen.draw(rectangle(banner.inset(0.1), 3), pen.colours.brand.main, LOW_INK_EDGE)
    pen.label(title, banner.inset(4, 0), Font.HEAVY, 17, pen.colours.brand.lettering, "left")
    pen.paragraph(text, lines.inset(1, 0).split_top(1.8)[1], BODY_SIZE)
    return rest


def back_to_back(pages: Sequence[Drawing]) -> list[Leaf]:
    return [Leaf(front, back) for front, back in zip_longest(pages[::2], pages[1::2])]
