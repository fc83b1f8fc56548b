"""A font as a PDF holds it: only the glyphs that are used, and a true map from them back to text."""

from collections.abc import Callable
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTEncoding, TTFont, TTFontFace

from kameleo_cards.support.batches import batched

_LONGEST_BLOCK = 100
"""The PDF standard's limit. reportlab passes it, and some readers then drop the whole map."""


class EmbeddedFont(TTFont):
    def __init__(
        self, name: str, face: TTFontFace, lacks_outline: Callable[[int], bool] = lambda _: False
    ) -> None:
        # The base class would insist on reading the face itself, from a TrueType file.
        self.fontName = name
        self.face = face
        self.encoding = TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = self._shapable = False
        self._face: Any = face
        self._lacks_outline = cache(lacks_outline)
        self.has_ascii = all(self.has(chr(code)) for code in range(32, 127))
        pdfmetrics.registerFont(self)

    def has(self, char: str) -> bool:
        code = _code(char)
        return code in self._face.charToGlyph and not self._lacks_outline(code)

    def width(self, text: str) -> float:
        return float(sum(self._face.getCharWidth(_code(char)) for char in text))

    def addObjects(self, doc: Any) -> None:
        subsets = self.state[doc].subsets
        before = set(doc.idToObject)
        super().addObjects(doc)
        maps = [name for name in doc.idToObject if name not in before and name.startswith("toUnicode")]
        for name, subset in zip(maps, subsets, strict=True):
            stream = doc.idToObject[name]
            stream.content = _with_short_blocks(stream.content, subset)


def _code(char: str) -> int:
    return ord(" " if char == "\N{NO-BREAK SPACE}" else char)


def _with_short_blocks(cmap: str, subset: list[int]) -> str:
    head, tail = cmap[: cmap.index("endcodespacerange")], cmap[cmap.index("endcmap") :]
    entries = [f"<{at:02X}> <{chr(code).encode('utf-16-be').hex()}>" for at, code in enumerate(subset)]
    blocks = (
        f"{len(block)} beginbfchar\n" + "\n".join(block) + "\nendbfchar\n"
        for block in batched(entries, _LONGEST_BLOCK)
    )
    return f"{head}endcodespacerange\n{''.join(blocks)}{tail}"
