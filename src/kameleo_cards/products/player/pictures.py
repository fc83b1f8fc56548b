"""The page's pictures and icons, drawn as the cards are."""

from base64 import b64encode
from functools import partial
from io import BytesIO

from PIL import Image

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.panel import draw_hunter
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.piece import draw_pointer
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.printing.raster import cut_out_picture, picture, png
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.json_data import Json

_SQUARE = Size(100, 100)
_FILLED = 97
"""How much of the square a figure takes. The rest is room for its outline."""
_SQUARE_PIXELS = 384
_PORTRAIT_PIXELS = 800
_WEBP_QUALITY = 88
_ICON_FIGURE = 66
"""A launcher may trim an icon to a circle."""


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def pictures_data(style: Style) -> Json:
    """`Pictures` in page/types.d.ts."""
    tiles = {
        kind.value: _square_url(partial(draw_token, kind=kind, at=(0, 0), side=_FILLED), style)
        for kind in Kind
    }
    pictures = {"tiles": tiles, "pawn": _square_url(_draw_pawn, style), "portrait": _portrait_url(style)}
    if style.theme.is_piece_upright:
        pictures["pointer"] = _square_url(partial(draw_pointer, centre=(0, 0), length=_FILLED), style)
    return pictures


def icon_png(style: Style, side: int) -> bytes:
    return png(picture(_draw_icon, _SQUARE, (side, side), style))


def _square_url(drawing: Drawing, style: Style) -> str:
    return _webp_url(cut_out_picture(drawing, _SQUARE, (_SQUARE_PIXELS, _SQUARE_PIXELS), style))


def _portrait_url(style: Style) -> str:
    extent = style.theme.hunter.extent
    scale = _FILLED / max(extent.width, extent.height)
    figure = Size(extent.width * scale, extent.height * scale)
    margin = _SQUARE.width - _FILLED
    size = Size(figure.width + margin, figure.height + margin)
    across, down = (round(length / _SQUARE.width * _PORTRAIT_PIXELS) for length in size)
    drawing = partial(draw_hunter, box=Box.around((0, 0), *figure))
    return _webp_url(cut_out_picture(drawing, size, (across, down), style))


def _webp_url(image: Image.Image) -> str:
    buffer = BytesIO()
    image.save(buffer, "WEBP", quality=_WEBP_QUALITY)
    return data_url("image/webp", buffer.getvalue())


def _draw_pawn(pen: Pen) -> None:
    drawing, extent = pen.theme.piece
    scale = _FILLED / max(extent.width, extent.height)
    pen.stamp(drawing, at=extent.origin_to_centre_in(Box.around((0, 0), *_SQUARE), scale), scale=scale)


def _draw_icon(pen: Pen) -> None:
    pen.draw(rectangle(Box.around((0, 0), *_SQUARE.grown(1))), pen.colours.brand.light)
    draw_hunter(pen, Box.around((0, 0), _ICON_FIGURE, _ICON_FIGURE))
