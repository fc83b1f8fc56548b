"""Print on demand: a picture of each face at a vendor's exact size, and a PDF for any print shop."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.back import check_fit
from kameleo_cards.art.geometry import Size
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.pictures import INCH
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.raster import Pixels, draw_on_ground, picture, png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.text import file_safe
from kameleo_cards.support.workers import Progress, Workers

DPI = 300
_TRIM = Size(2.5 * INCH, 3.5 * INCH)


class Shop(NamedTuple):
    upload: Pixels

    @property
    def page(self) -> Size:
        return Size(*(pixels / DPI * INCH for pixels in self.upload))

    @property
    def bleed(self) -> float:
        return (self.page.width - _TRIM.width) / 2


GAME_CRAFTER = Shop((825, 1125))
MAKE_PLAYING_CARDS = Shop((822, 1122))


def shop_files(deck: Deck, style: Style, shop: Shop, workers: Workers, progress: Progress) -> Iterator[File]:
    style = replace(style, size=_TRIM)
    check_fit(deck.cards, style)
    digits = max(3, len(str(len(deck.cards))))
    faces = {
        f"{position:0{digits}}_{file_safe(card.id)}_{side}.png": face
        for position, card in enumerate(deck.cards, 1)
        for side, face in zip(("front", "back"), card_piece(card, style), strict=True)
    }
    document = Document(style)
    pictures = workers.map(partial(_upload, shop=shop, style=style), faces.values())
    for done, ((name, face), data) in enumerate(zip(faces.items(), pictures, strict=True), 1):
        with document.page(shop.page, shop.bleed) as pen:
            draw_on_ground(pen, face, shop.page)
        yield name, data
        progress("Rasterising", done, len(faces))
    yield "print-shop.pdf", document.finish()


def _upload(face: Drawing, shop: Shop, style: Style) -> bytes:
    return png(picture(face, shop.page, shop.upload, style), DPI)
