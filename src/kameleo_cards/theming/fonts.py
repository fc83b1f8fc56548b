"""Fonts as people download them. fontTools reads each kind, and the glyphs in use are rebuilt as TrueType."""

import hashlib
import logging
import re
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
from kameleo_cards.theming.folder import MEGABYTE, Refusal

MOST_BYTES = 64 * MEGABYTE
_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_NO_EMBEDDING = 2
_SAMPLE = "Hamburgefonstiv 0123456789"

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # it would print its doubts about a font


class ThemeFont:
    """One face of a file, and of a variable font the nearest to a weight."""

    def __init__(self, data: bytes, name: str, index: int, weight: int) -> None:
        if not data.startswith(_SIGNATURES):
            raise Refusal(Code.BAD_FONT, "is not a font: use a TTF, OTF or TTC file")
        try:
            self._face = _Face(TTFont(BytesIO(data), fontNumber=index, lazy=True), name, weight)
            self._face.makeSubset([ord(char) for char in _SAMPLE])
        except Refusal:
            raise
        except Exception as error:  # a damaged font can fail in any way
            lacks_face = data.startswith(b"ttcf") and index and isinstance(error, TTLibFileIsCollectionError)
            why = f"has no face {index}: count them from 0" if lacks_face else "is damaged: download it again"
            raise Refusal(Code.BAD_FONT, why) from None
        self.cap_height, self.is_variable = self._face.capHeight / 1000, self._face.is_variable
        # The library knows fonts by name, so different ones must never share theirs.
        digest = hashlib.sha256(data[:MEGABYTE] + f"{len(data)} {index} {weight}".encode()).hexdigest()[:6]
        self._face.name += f"-{digest}".encode()

    @cached_property
    def loaded(self) -> EmbeddedFont:
        return EmbeddedFont(self._face.name.decode(), self._face)


class _Face(TTFontFace):
    """What reportlab asks of a face, in thousandths of the type size."""

    name: Any
    capHeight: Any

    def __init__(self, font: TTFont, file: str, weight: int) -> None:
        if not any(table in font for table in ("glyf", "CFF ", "CFF2")):
            raise Refusal(Code.BAD_FONT, "has no outlines: use a font that is not made of pictures")
        metrics = font.get("OS/2")
        if metrics and metrics.fsType & 0xF == _NO_EMBEDDING:
            raise Refusal(Code.BAD_FONT, "does not allow itself to be put in a PDF: use another")
        self.is_variable = (
            any(axis.axisTag == "wght" for axis in font["fvar"].axes) if "fvar" in font else False
        )
        self._glyphs = font.getGlyphSet(location={"wght": weight} if self.is_variable else None)
        self._file, self._units, self._is_cubic = file, font["head"].unitsPerEm, "glyf" not in font
        self._widths: dict[int, float] = {}
        self.charToGlyph: Any = font.getBestCmap() or {}
        self.name = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "Font")[:40].encode()
        self.filename, self.subfontNameX, self.flags, self.italicAngle, self.stemV = file, b"", 4, 0, 80
        head, scale = font["head"], 1000 / self._units
        self.ascent, self.descent = font["hhea"].ascent * scale, font["hhea"].descent * scale
        self.bbox: Any = [round(scale * it) for it in (head.xMin, head.yMin, head.xMax, head.yMax)]
        self.capHeight, self.defaultWidth = scale * getattr(metrics, "sCapHeight", 0) or 700, 500

    def getCharWidth(self, code: int) -> float:
        if code not in self._widths:
            self._widths[code] = round(self._outline(code)[1] * 1000 / self._units, 2)
        return self._widths[code]

    def _outline(self, code: int) -> tuple[DecomposingRecordingPen, float]:
        pen = DecomposingRecordingPen(self._glyphs)
        if not code or code not in self.charToGlyph:
            return pen, self._units / 4
        try:
            glyph = self._glyphs[self.charToGlyph[code]]
            glyph.draw(pen)  # which also settles a variable glyph's width
            return pen, float(glyph.width)
        except Exception:
            raise KameleoError(
                f"the font {quoted(self._file)} is damaged at {quoted(chr(code))}: download it again"
            ) from None

    def makeSubset(self, subset: Any) -> bytes:
        names, glyphs, metrics = [".notdef", *(f"g{at}" for at in range(1, len(subset)))], {}, {}
        for name, code in zip(names, subset, strict=True):
            (outline, width), pen = self._outline(code), TTGlyphPen(None)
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
        codes.platformID, codes.platEncID, codes.language, codes.cmap = 1, 0, 0, dict(enumerate(names))
        builder.font["cmap"] = cmap = newTable("cmap")
        cmap.tableVersion, cmap.tables = 0, [codes]
        builder.font.recalcTimestamp = False
        builder.save(buffer := BytesIO())
        return buffer.getvalue()
