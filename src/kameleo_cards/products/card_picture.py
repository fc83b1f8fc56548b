"""One card as a PNG."""

from enum import StrEnum

from PIL import Image

from kameleo_cards.art.back import check_fit
from kameleo_cards.art.pictures import INCH
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.printing.raster import MOST_PIXELS, picture, png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.support.errors import FitError, named


class Faces(StrEnum):
    FRONT = "front"
    BACK = "back"
    BOTH = "both"


def card_png(card: Card, side: Faces, dpi: float, style: Style) -> bytes:
    """One face, or both side by side."""
    front, back = card_piece(card, style)
    faces = {Faces.FRONT: [front], Faces.BACK: [back], Faces.BOTH: [front, back]}[side]
    finest = int(INCH * (MOST_PIXELS / (len(faces) * style.size.width * style.size.height)) ** 0.5)
    if dpi > finest:
        raise FitError(
            f"this picture would be too large, at over {MOST_PIXELS // 10**6} million pixels: "
            f"choose a {named('dpi')} of {finest} or less"
        )
    if side is not Faces.FRONT:
        check_fit([card], style)
    width, height = (max(1, round(length / INCH * dpi)) for length in style.size)
    image = Image.new("RGB", (width * len(faces), height))
    for index, face in enumerate(faces):
        image.paste(picture(face, style.size, (width, height), style), (index * width, 0))
    return png(image, dpi)
