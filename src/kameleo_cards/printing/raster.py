"""Pictures. Each is a PDF page turned into pixels, so pictures and sheets cannot drift apart."""

from functools import partial
from io import BytesIO

import pypdfium2
from PIL import Image

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.pictures import INCH
from kameleo_cards.art.style import Style
from kameleo_cards.printing.document import Document

MOST_PIXELS = 50_000_000

Pixels = tuple[int, int]


def draw_on_ground(pen: Pen, drawing: Drawing, size: Size) -> None:
    pen.draw(rectangle(Box.around((0, 0), *size.grown(1))), pen.colours.ground)
    drawing(pen)


def picture(drawing: Drawing, size: Size, pixels: Pixels, style: Style) -> Image.Image:
    """A drawing round the origin, on the cards' ground. Not safe in threads."""
    on_ground = partial(draw_on_ground, drawing=drawing, size=size)
    return rasterise(_one_page(on_ground, size, pixels, style), 0, pixels)


def cut_out_picture(drawing: Drawing, size: Size, pixels: Pixels, style: Style) -> Image.Image:
    """A drawing round the origin, with nothing behind it. Not safe in threads."""
    return rasterise(_one_page(drawing, size, pixels, style), 0, pixels, is_transparent=True)


def _one_page(drawing: Drawing, size: Size, pixels: Pixels, style: Style) -> bytes:
    """A PDF whose embedded pictures are just fine enough for these pixels."""
    across, _ = pixels
    document = Document(style, dpi=across / size.width * INCH)
    with document.page(size) as pen:
        drawing(pen)
    return document.finish()


def rasterise(pdf: bytes, page_index: int, pixels: Pixels, is_transparent: bool = False) -> Image.Image:
    channels = pypdfium2.raw.FPDFBitmap_BGRA if is_transparent else pypdfium2.raw.FPDFBitmap_BGR
    with pypdfium2.PdfDocument(pdf) as document:
        # The plain render call takes a scale and rounds the size up, which misses exact sizes by a pixel.
        bitmap = pypdfium2.PdfBitmap.new_native(*pixels, channels)
        bitmap.fill_rect((255, 255, 255, 0 if is_transparent else 255), 0, 0, *pixels)
        page = document[page_index]
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        image: Image.Image = bitmap.to_pil()
        return image


def page_png(pdf: bytes, index: int, width: int) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        across, down = document.get_page_size(range(len(document))[index])
    return png(rasterise(pdf, index, (width, round(width * down / across))))


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", dpi=(dpi, dpi) if dpi else None)
    return buffer.getvalue()
