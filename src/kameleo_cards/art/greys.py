"""Colours and pictures in DeviceGray, for low ink. A copier may count black in RGB as a page in colour."""

import math
import zlib
from functools import cache
from typing import Any

from PIL import Image, ImageColor
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

from kameleo_cards.art.pictures import INCH, Picture


@cache
def grey_operand(hexadecimal: str) -> str:
    shade: Any = ImageColor.getcolor(f"#{hexadecimal}", "L")
    return f"{shade / 255:.3g}"


def embed_in_grey(document: Any, name: str, picture: Picture, width: float, dpi: float) -> None:
    """For a use `width` millimetres wide."""
    shades, alpha = picture.pixels(max(1, math.ceil(width / INCH * dpi))).convert("LA").split()
    # Readers blend unseen pixels into an edge, where black would show as a fringe.
    shades.paste("white", mask=alpha.point(lambda value: 255 if value == 0 else 0))
    image = _stream(shades)
    if alpha.getextrema() != (255, 255):
        image.dictionary["SMask"] = document.Reference(_stream(alpha))
    document.Reference(image, document.getXObjectName(name))


def _stream(channel: Image.Image) -> Any:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": channel.width,
        "Height": channel.height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName("DeviceGray"),
        "Filter": PDFName("FlateDecode"),
    }
    return PDFStream(PDFDictionary(entries), zlib.compress(channel.tobytes()))
