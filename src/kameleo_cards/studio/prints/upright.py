"""Turning a printed page the way that it is read, since folded books and many cards lie on their side."""

import io
import math
from collections import defaultdict

import pypdfium2
from pypdfium2.raw import FPDFText_GetCharAngle


def upright_page(pdf: bytes, index: int) -> tuple[bytes, tuple[float, float]]:
    """A PDF of that page alone, turned so that most of its type is upright, and its size then."""
    with pypdfium2.PdfDocument(pdf) as whole, pypdfium2.PdfDocument.new() as alone:
        alone.import_pages(whole, [index])
        page = alone[0]
        page.set_rotation(-_lean_of(page.get_textpage()) % 360)
        written = io.BytesIO()
        alone.save(written)
        return written.getvalue(), page.get_size()


def _lean_of(text: pypdfium2.PdfTextPage) -> int:
    """In degrees clockwise. Letters count by area, so that the small print at the edge does not decide."""
    areas: defaultdict[int, float] = defaultdict(float)
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index)
        quarters = round(math.degrees(FPDFText_GetCharAngle(text, index)) / 90) % 4
        areas[90 * quarters] += (right - left) * (top - bottom)
    return max(areas, key=areas.__getitem__, default=0)
