"""What a published deck needs besides its cards: the rules, the tokens and the mats."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kameleo_cards.art.geometry import Size
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.press import Marks, Press
from kameleo_cards.products.kit.assemble import Part, kit_pdf
from kameleo_cards.products.kit.rules import rule_leaves
from kameleo_cards.products.page import KitSpec
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.errors import FitError

Warn = Callable[[str], None]

_HOME_FOLDER = "print-at-home"
"""Apart, so that whoever uploads everything that is beside the pictures does not send it."""
_PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
_PARTS = Part.RULES, Part.TOKENS, Part.MATS


@contextmanager
def left_out_unless_it_fits(what: str, warn: Warn) -> Iterator[None]:
    """A theme's wording may fit the cards and not the kit. Its cards can still be published."""
    try:
        yield
    except FitError as error:
        warn(f"{what} is left out: {error}")


def home_kit_files(deck: Deck, style: Style, warn: Warn) -> Iterator[File]:
    for name, paper in _PAPERS.items():
        path = f"{_HOME_FOLDER}/kit-{name}.pdf"
        with left_out_unless_it_fits(path, warn):
            yield path, kit_pdf(_spec(deck, style, paper), _PARTS).data


def rules_for_a_screen(deck: Deck, style: Style) -> bytes:
    """A PDF without the ruler, the printing notes and the blank sides."""
    spec = _spec(deck, style, _PAPERS["a4"])
    document = Document(style)
    for leaf in rule_leaves(spec):
        for side in filter(None, (leaf.front, leaf.back)):
            with document.page(spec.press.paper) as pen:
                side(pen)
    return document.finish()


def _spec(deck: Deck, style: Style, paper: Size) -> KitSpec:
    return KitSpec(deck, style, Press(paper, marks=Marks.CORNERS), stock=0)  # only the box needs the stock
