"""The objects of a Tabletop Simulator save, and the files that they name.

The fields follow the "Save File Format" page of the game's knowledge base. `Hands` and `CustomPDF` are as
other tools write them.
"""

import hashlib
import re
from collections.abc import Callable, Generator
from typing import NamedTuple

from PIL import Image

from kameleo_cards.printing.raster import png
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.json_data import Json

Address = Callable[[str], str]
"""From a file's name to its URL."""

SQUARE, CIRCLE, ROUNDED = 0, 2, 3
"""The game's numbers for the shapes of a tile."""

_TILE_SIDE = 2.0
"""In the table's units, for a square picture at a scale of 1."""
_BB_CODE = re.compile(r"\[(?=(/?(b|i|u|s|c|sub|sup|url[^]]*)|-|[0-9a-f]{2,8})\])", re.IGNORECASE)


class Spot(NamedTuple):
    """In the table's units: x is to the player's right, and z is away from the player."""

    x: float
    z: float


def tile(name: str, face: str, reverse: str, shape: int, at: Spot, side: float) -> Json:
    """Its pictures must be square."""
    form = {"Type": shape, "Thickness": 0.15, "Stackable": False, "Stretch": True}
    image = {"ImageURL": face, "ImageSecondaryURL": reverse, "WidthScale": 0.0, "CustomTile": form}
    return {**table_object("Custom_Tile", name, at, side / _TILE_SIDE), "CustomImage": image}


def book(name: str, url: str, at: Spot, scale: float) -> Json:
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return {**table_object("Custom_PDF", name, at, scale), "CustomPDF": pdf}


def table_object(kind: str, nickname: str, at: Spot, scale: float = 1) -> Json:
    """Face up, since a card's back is its solution."""
    position = {"posX": round(at.x, 2), "posY": 1.5, "posZ": round(at.z, 2)}
    scales = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {
        "Name": kind,
        "Nickname": plain(nickname),
        "Transform": {**position, "rotX": 0, "rotY": 180, "rotZ": 0, **scales},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def image_file(stem: str, image: Image.Image, address: Address) -> Generator[File, None, str]:
    return named_by_content(stem, "png", png(image), address)


def named_by_content(stem: str, suffix: str, data: bytes, address: Address) -> Generator[File, None, str]:
    """Yield the file and return its URL. The game caches by URL, so a changed file gets a changed name."""
    name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.{suffix}"
    yield name, data
    return address(name)


def plain(text: str) -> str:
    """The game obeys codes such as [b] in names: an invisible space after the bracket disarms them."""
    return _BB_CODE.sub("[\N{ZERO WIDTH SPACE}", text)
