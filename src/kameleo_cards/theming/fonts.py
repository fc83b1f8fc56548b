"""Fonts as people download them. fontTools reads each kind, and the glyphs in use are rebuilt as TrueType."""

import hashlib
import logging
import re
import unicodedata
from functools import cached_property
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, TTLibFileIsCollectionError, newTable
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from reportlab.pdfbase.ttfonts import TTFontFace

from kameleo_cards.lettering.embedding import EmbeddedFont
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.folder import MEGABYTE
from kameleo_cards.theming.refusal import Refusal

MOST_FONT_BYTES = 64 * MEGABYTE
_PACKED_SIGNATURES = (b"wOFF", b"wOF2")
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", *_PACKED_SIGNATURES)
_UNPACKED_SIZE = slice(16, 20)
"""Where the header of a WOFF or WOFF2 states it."""
# The bits of fsType, in which a font states its licence.
_NO_EMBEDDING = 0x2
_OTHER_BANS = {0x100: "only a part of it", 0x200: "its outlines"}
_SAMPLE = "Hamburgefonstiv 0123456789"

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # it would print its doubts about a font


class ThemeFont:
    """One face of a file, and of a variable font the nearest to a weight."""

    def __init__(self, data: bytes, name: str, index: int, weight: int) -> None:
        if not data.startswith(_SIGNATURES):
            raise Refusal(Code.BAD_FONT, "is not a font: use a TTF, OTF, TTC, WOFF or WOFF2 file")
        if (
            data.startswith(_PACKED_SIGNATURES)
            and int.from_bytes(data[_UNPACKED_SIZE], "big") > MOST_FONT_BYTES
        ):
            raise Refusal(
                Code.TOO_LARGE, f"unpacks to over {MOST_FONT_BYTES // MEGABYTE} MB: use a smaller font"
            )
        try:
            self._face = _Face(TTFont(BytesIO(data), fontNumber=index, lazy=True), name, weight)
            self._face.makeSubset([ord(char) for char in _SAMPLE])
        except Refusal:
            raise
        except Exception as error:  # a damaged font can fail in any way
            lacks_face = data.startswith(b"ttcf") and index and isinstance(error, TTLibFileIsCollectionError)
            why = f"has no face {index}: count them from 0" if lacks_face else "is damaged: download it again"
            raise Refusal(Code.BAD_FONT, why) from None
        self.name = name
        self.licence_warning = _licence_warning(self._face.licence_bits)
        self.cap_height = self._face.capHeight / 1000
        self.is_variable = self._face.is_variable
        # The library knows fonts by name, so different ones must never share theirs.
        digest = hashlib.sha256(data[:MEGABYTE] + f"{len(data)} {index} {weight}".encode()).hexdigest()[:6]
        self._face.name += f"-{digest}".encode()

    @cached_property
    def loaded(self) -> EmbeddedFont:
        return EmbeddedFont(self._face.name.decode(), self._face, self._face.lacks_outline)


def _licence_warning(bits: int) -> str | None:
    bans = [what for bit, what in _OTHER_BANS.items() if bits & bit]
    if not bans:
        return None
    return (
        f"does not allow a PDF to hold {' or '.join(bans)}, as ours would: "
        "check its licence before you share what you make, or use another"
    )


def _has_ink(outline: DecomposingRecordingPen) -> bool:
    """Colour fonts often state a picture's bounds with contours of one or two points, which fill nothing."""
    contour: set[tuple[float, float]] = set()
    for operator, points in outline.value:
        contour.update(filter(None, points))
        if len(contour) > 2:
            return True
        if operator in ("closePath", "endPath"):
            contour.clear()
    return False


class _Face(TTFontFace):
    """What reportlab asks of a face, in thousandths of the type size."""

    name: Any
    capHeight: Any
    subfontNameX = b""
    flags = 4  # symbolic: each subset has an encoding of its own
    italicAngle = 0
    stemV = 80
    defaultWidth = 500

    def __init__(self, font: TTFont, file: str, weight: int) -> None:
        if not any(table in font for table in ("glyf", "CFF ", "CFF2")):
            raise Refusal(Code.BAD_FONT, "has no outlines: use a font that is not made of pictures")
        metrics = font.get("OS/2")
        self.licence_bits: int = metrics.fsType if metrics else 0
        if self.licence_bits & 0xF == _NO_EMBEDDING:
            raise Refusal(Code.BAD_FONT, "does not allow itself to be put in a PDF: use another")
        self.is_variable = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
        self.glyphs = font.getGlyphSet(location={"wght": weight} if self.is_variable else None)
        head = font["head"]
        self.filename: Any = file
        self._units = head.unitsPerEm
        self._is_cubic = "glyf" not in font
        self._widths: dict[int, float] = {}
        self.charToGlyph: Any = font.getBestCmap() or {}
        self.name = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "Font")[:40].encode()
        scale = 1000 / self._units
        self.ascent, self.descent = font["hhea"].ascent * scale, font["hhea"].descent * scale
        self.bbox: Any = [round(scale * edge) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
        self.capHeight = scale * getattr(metrics, "sCapHeight", 0) or 700

    def getCharWidth(self, code: int) -> float:
        if code not in self._widths:
            _, width = self._outline(code)
            self._widths[code] = round(width * 1000 / self._units, 2)
        return self._widths[code]

    def lacks_outline(self, code: int) -> bool:
        """Whether it would print as a gap, as a colour emoji would. A space is meant to."""
        if unicodedata.category(chr(code)) == "Zs" or chr(code) == "\N{BRAILLE PATTERN BLANK}":
            return False
        try:
            outline, _ = self._outline(code)
            return not _has_ink(outline)
        except KameleoError:  # a damaged glyph is reported only if it is used
            return False

    def _outline(self, code: int) -> tuple[DecomposingRecordingPen, float]:
        pen = DecomposingRecordingPen(self.glyphs)
        if not code or code not in self.charToGlyph:
            return pen, self._units / 4
        try:
            glyph = self.glyphs[self.charToGlyph[code]]
            glyph.draw(pen)  # which also settles a variable glyph's width
            return pen, float(glyph.width)
        except Exception:
            raise KameleoError(
                f"the font {quoted(self.filename)} is damaged at {quoted(chr(code))}: download it again"
            ) from None

    def makeSubset(self, subset: Any) -> bytes:
        names = [".notdef", *(f"g{number}" for number in range(1, len(subset)))]
        glyphs, metrics = {}, {}
        for name, code in zip(names, subset, strict=True):
            outline, width = self._outline(code)
            pen = TTGlyphPen(None)
            outline.replay(Cu2QuPen(pen, 0.5, reverse_direction=self._is_cubic))
            glyphs[name] = pen.glyph()
            metrics[name] = round(width), min((round(x) for x, _ in glyphs[name].coordinates), default=0)
        builder = FontBuilder(self._units, isTTF=True)
        builder.setupGlyphOrder(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=round(0.8 * self._units), descent=-round(0.2 * self._units))
        builder.setupNameTable({"familyName": "Subset", "styleName": "Regular"})
        builder.setupPost(keepGlyphNames=False)
        builder.updateHead(created=0, modified=0)
        codes = CmapSubtable.newSubtable(6)
        codes.platformID, codes.platEncID, codes.language = 1, 0, 0  # Macintosh, Roman, any
        codes.cmap = dict(enumerate(names))
        builder.font["cmap"] = cmap = newTable("cmap")
        cmap.tableVersion = 0
        cmap.tables = [codes]
        builder.font.recalcTimestamp = False
        builder.save(buffer := BytesIO())
        return buffer.getvalue()
