"""Pictures made of pixels. A PDF stores each once, with as many as its largest use there needs."""

import math
import struct
from collections.abc import Hashable
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, Protocol

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream

if TYPE_CHECKING:
    from kameleo_cards.art.inks import Inks

PRINT_DPI = 300
INCH = 25.4


class Picture(Hashable, Protocol):
    @property
    def aspect(self) -> float:
        """Width over height."""

    def pixels(self, width: int) -> Image.Image:
        """In RGBA, about this wide, or as wide as it has pixels for."""


def embed(document: Any, name: str, picture: Picture, width: float, dpi: float, inks: "Inks | None") -> None:
    """For a use `width` millimetres wide."""
    size, colours, alpha = _packed(picture, max(1, math.ceil(width / INCH * dpi)), inks)
    image = _stream(size, colours, "DeviceCMYK", 4) if inks else _stream(size, colours, "DeviceRGB", 3)
    if alpha:
        image.dictionary["SMask"] = document.Reference(_stream(size, alpha, "DeviceGray", 1))
    document.Reference(image, document.getXObjectName(name))


@lru_cache(maxsize=64)
def _packed(picture: Picture, width: int, inks: "Inks | None") -> tuple[tuple[int, int], bytes, bytes | None]:
    image = picture.pixels(width)
    colours, alpha = image.convert("RGB"), image.getchannel("A")
    # Readers blend unseen pixels into an edge, where black would show as a fringe.
    colours.paste("white", mask=alpha.point(lambda value: 255 * (value == 0)))
    if inks:  # a PNG has no CMYK, but four channels pack alike whatever they mean
        colours = Image.frombytes("RGBA", image.size, inks.separated(colours).tobytes())
    return image.size, _rows(colours), None if alpha.getextrema() == (255, 255) else _rows(alpha)


def _rows(image: Image.Image) -> bytes:
    """A PDF can hold a PNG's packed rows as they are."""
    buffer = BytesIO()
    image.save(buffer, "PNG")
    data, at, rows = buffer.getvalue(), 8, b""
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        rows += data[at + 8 : at + 8 + length] * (kind == b"IDAT")
        at += length + 12
    return rows


def _stream(size: tuple[int, int], rows: bytes, space: str, channels: int) -> Any:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(space),
        "Filter": PDFName("FlateDecode"),
        "DecodeParms": PDFDictionary({"Predictor": 15, "Colors": channels, "Columns": size[0]}),
    }
    return PDFStream(PDFDictionary(entries), rows)
