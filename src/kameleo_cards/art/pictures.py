"""Pictures made of pixels. A PDF stores each once, at the resolution that its largest use needs."""

import struct
import zlib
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
_CHANNELS = {"DeviceGray": 1, "DeviceRGB": 3, "DeviceCMYK": 4}


class Picture(Hashable, Protocol):
    @property
    def aspect(self) -> float:
        """Width over height."""

    def pixels(self, width: int) -> Image.Image:
        """An RGBA image about this many pixels wide, or narrower if the original is."""


def embed(document: Any, name: str, picture: Picture, width: int, inks: "Inks | None", in_grey: bool) -> None:
    """Store a picture in a PDF under this name, `width` pixels wide."""
    size, colours, alpha = _compressed(picture, width, inks, in_grey)
    if in_grey:
        image = _stream(size, colours, "DeviceGray", is_png=False)
    else:
        image = _stream(size, colours, "DeviceCMYK" if inks else "DeviceRGB", is_png=True)
    if alpha:
        image.dictionary["SMask"] = document.Reference(_stream(size, alpha, "DeviceGray", is_png=not in_grey))
    document.Reference(image, document.getXObjectName(name))


@lru_cache(maxsize=64)  # every PNG of a deck is a PDF of its own, with the same pictures
def _compressed(
    picture: Picture, width: int, inks: "Inks | None", in_grey: bool
) -> tuple[tuple[int, int], bytes, bytes | None]:
    """The size, the colours, and the alpha channel unless the picture is opaque."""
    image = picture.pixels(width)
    colours, alpha = image.convert("L" if in_grey else "RGB"), image.getchannel("A")
    # Readers blend unseen pixels into an edge, where black would show as a fringe.
    colours.paste("white", mask=alpha.point(lambda value: 255 if value == 0 else 0))
    if inks and not in_grey:  # a PNG has no CMYK, but four channels pack alike whatever they mean
        colours = Image.frombytes("RGBA", image.size, inks.separated(colours).tobytes())
    compress = _plain_rows if in_grey else _png_rows
    is_opaque = alpha.getextrema() == (255, 255)
    return image.size, compress(colours), None if is_opaque else compress(alpha)


def _plain_rows(image: Image.Image) -> bytes:
    return zlib.compress(image.tobytes())


def _png_rows(image: Image.Image) -> bytes:
    """The compressed rows of a PNG, which a PDF can hold as they are."""
    buffer = BytesIO()
    image.save(buffer, "PNG")
    data, rows = buffer.getvalue(), b""
    at = 8  # past the signature
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            rows += data[at + 8 : at + 8 + length]
        at += length + 12
    return rows


def _stream(size: tuple[int, int], rows: bytes, space: str, is_png: bool) -> Any:
    width, height = size
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(space),
        "Filter": PDFName("FlateDecode"),
    }
    if is_png:
        entries["DecodeParms"] = PDFDictionary(
            {"Predictor": 15, "Colors": _CHANNELS[space], "Columns": width}
        )
    return PDFStream(PDFDictionary(entries), rows)
