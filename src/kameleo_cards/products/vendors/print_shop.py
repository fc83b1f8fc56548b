"""Print on demand: a picture of each face at a vendor's exact size, and a PDF of one face a page."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.art.back import check_fit
from kameleo_cards.art.geometry import Size
from kameleo_cards.art.inks import Inks
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.pictures import INCH
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.raster import Pixels, draw_on_ground, picture, png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.vendors.autofill import order_files
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.text import file_safe
from kameleo_cards.support.workers import Progress, Workers

DPI = 300
_TRIM = Size(2.5 * INCH, 3.5 * INCH)
_SIDES = "_front", "_back"
_PDF_NAME = "print-shop.pdf"


class Shop(NamedTuple):
    upload: Pixels
    bulk_sides: tuple[str, str] = _SIDES
    """How the names of a front and a back must end, for a bulk upload to pair them."""

    @property
    def page(self) -> Size:
        return Size(*(pixels / DPI * INCH for pixels in self.upload))

    @property
    def bleed(self) -> float:
        return (self.page.width - _TRIM.width) / 2


GAME_CRAFTER = Shop((825, 1125), ("[face,1]", "[back,1]"))
MAKE_PLAYING_CARDS = Shop((822, 1122))


def shop_files(
    deck: Deck, style: Style, shop: Shop, workers: Workers, progress: Progress, bulk_in: Path | None = None
) -> Iterator[File]:
    """If `bulk_in` gives the folder that they go to, the files are named and listed for a bulk upload."""
    style = replace(style, size=_TRIM)
    check_fit(deck.cards, style)
    digits = max(3, len(str(len(deck.cards))))
    sides = shop.bulk_sides if bulk_in else _SIDES
    faces = {
        f"{position:0{digits}}_{file_safe(card.id)}{side}.png": face
        for position, card in enumerate(deck.cards, 1)
        for side, face in zip(sides, card_piece(card, style), strict=True)
    }
    pictures = workers.map(partial(_upload, shop=shop, style=style), faces.values())
    for done, file in enumerate(zip(faces, pictures, strict=True), 1):
        yield file
        progress("Rasterising", done, len(faces))
    yield _PDF_NAME, _face_a_page(faces.values(), Document(style), shop.bleed)
    if bulk_in and shop is MAKE_PLAYING_CARDS:
        yield from order_files([bulk_in / name for name in faces])


def press_files(deck: Deck, style: Style, inks: Inks) -> Iterator[File]:
    style = replace(style, size=_TRIM, inks=inks)
    check_fit(deck.cards, style)
    document = Document(style)
    if inks.profile:
        document.name_output_intent(inks.name, inks.profile)
    faces = (face for card in deck.cards for face in card_piece(card, style))
    yield _PDF_NAME, _face_a_page(faces, document, bleed=INCH / 8)


def _face_a_page(faces: Iterable[Drawing], document: Document, bleed: float) -> bytes:
    for face in faces:
        with document.page(_TRIM.grown(bleed), bleed) as pen:
            draw_on_ground(pen, face, _TRIM.grown(bleed))
    return document.finish()


def _upload(face: Drawing, shop: Shop, style: Style) -> bytes:
    return png(picture(face, shop.page, shop.upload, style), DPI)
