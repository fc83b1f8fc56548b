"""The theme's typeface as web fonts, with only the characters that the page can show."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from kameleo_cards.lettering.fonts import Font, FontFile, FontStack, Typeface
from kameleo_cards.products.player.kerning import copy_kerning
from kameleo_cards.products.player.pictures import data_url

_WEIGHTS = {Font.REGULAR: 400, Font.BOLD: 700, Font.HEAVY: 900}
_ALWAYS = "".join(map(chr, range(32, 127)))
_COPYRIGHT_AND_LICENCE = [0, 13, 14]


def font_rules(typeface: Typeface, text: str, *, is_local: bool = False) -> Iterator[str]:
    """The CSS of the family "Player". What no font of the theme has is left to the browser's own.

    A page that never leaves this machine gets the bundled fonts whole, since cutting them down is slow.
    """
    characters = sorted({*_ALWAYS, *text, *text.upper()})
    for font, weight in _WEIGHTS.items():
        stack = typeface[font]
        for file, own in _characters_by_file(stack, characters).items():
            if file not in stack.bundled.files:
                url = data_url("font/woff2", _theme_subset(file, own))
            elif is_local:
                url = data_url("font/ttf", Path(file.loaded.face.filename).read_bytes())
            else:
                url = data_url("font/woff2", _bundled_subset(file, own))
            yield (
                f'@font-face {{ font-family: "Player"; font-weight: {weight}; '
                f"size-adjust: {stack.shrink:.0%}; "
                f"unicode-range: {','.join(f'U+{ord(character):X}' for character in own)}; "
                f"src: url({url}); }}"
            )


def _characters_by_file(stack: FontStack, characters: list[str]) -> dict[FontFile, str]:
    by_file: dict[FontFile, str] = defaultdict(str)
    for character in characters:
        if character >= " " and (file := stack.file_for(character)):
            by_file[file] += character
    return by_file


@lru_cache(maxsize=len(_WEIGHTS))
def _bundled_subset(file: FontFile, characters: str) -> bytes:
    options = Options(hinting=False, layout_features=["kern", "tnum"])
    options.name_IDs += _COPYRIGHT_AND_LICENCE
    subsetter = Subsetter(options)
    subsetter.populate(text=characters)
    with TTFont(file.loaded.face.filename, recalcTimestamp=False, lazy=True) as font:
        subsetter.subset(font)
        return _woff2(font)


def _theme_subset(file: FontFile, characters: str) -> bytes:
    """The glyphs as a PDF gets them, whatever kind of font they are from, and the tables a browser needs."""
    face: Any = file.loaded.face
    codes = [ord(character) for character in characters]
    drawn = [ord(character) for character in characters.replace("\N{NO-BREAK SPACE}", " ")]
    font = TTFont(BytesIO(face.makeSubset([0, *drawn])), recalcTimestamp=False)
    ascent, descent = (
        round(height * font["head"].unitsPerEm / 1000) for height in (face.ascent, face.descent)
    )
    builder = FontBuilder(font=font)
    builder.setupCharacterMap(dict(zip(codes, font.getGlyphOrder()[1:], strict=True)))
    font["hhea"].ascent, font["hhea"].descent = ascent, -abs(descent)
    builder.setupOS2(
        sTypoAscender=ascent,
        sTypoDescender=-abs(descent),
        usWinAscent=abs(ascent),
        usWinDescent=abs(descent),
        fsType=face.licence_bits,
    )
    origins = {
        name: face.charToGlyph[code] for name, code in zip(font.getGlyphOrder()[1:], drawn, strict=True)
    }
    copy_kerning(face.glyphs.font, face.glyphs.location, font, origins)
    return _woff2(font)


def _woff2(font: TTFont) -> bytes:
    buffer = BytesIO()
    font.flavor = "woff2"
    font.save(buffer)
    return buffer.getvalue()
