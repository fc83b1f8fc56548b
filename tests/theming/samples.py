"""Pictures and fonts, made on the spot."""

from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageDraw

LATIN = "".join(map(chr, range(33, 127)))
ANT = "kinds: {ant: {picture: a.svg}}"


def theme(text, **files):
    """The folder `look`. In a file's name, an underscore stands for the dot."""
    Path("look").mkdir(exist_ok=True)
    for name, content in {"theme_yaml": text, **files}.items():
        Path("look", name.replace("_", ".")).write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
    return "look"


def svg(body, size='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def disc(colour):
    return svg(f'<circle cx="50" cy="50" r="40" fill="{colour}"/>')


def flag(ground=(0, 0, 0, 0)):
    """Twice as wide as high, dark on the left and grey on the right, off the middle of an empty border."""
    image = Image.new("RGBA", (900, 800), ground)
    ImageDraw.Draw(image).rectangle((96, 96, 351, 351), (40, 40, 40))
    ImageDraw.Draw(image).rectangle((352, 96, 607, 351), (150, 150, 150))
    return image


def saved(image, kind, **options):
    image.save(buffer := BytesIO(), kind, **options)
    return buffer.getvalue()


def font(characters, kind="ttf", width=500):
    """Every glyph is a bar 100 wide. In a variable font it is 400 wide at the greatest weight."""
    builder = FontBuilder(1000, isTTF=kind != "otf")
    names = [".notdef", "space", "bar"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", **dict.fromkeys(map(ord, characters), "bar")})
    pens = {name: T2CharStringPen(width, None) if kind == "otf" else TTGlyphPen(None) for name in names}
    pens["bar"].moveTo((50, 0))
    for point in ((50, 700), (150, 700), (150, 0)):
        pens["bar"].lineTo(point)
    pens["bar"].closePath()
    if kind == "otf":
        builder.setupCFF("Bars", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (width, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=2 if kind == "restricted" else 0)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    buffer = BytesIO()
    if kind == "ttc":
        collection = TTCollection()
        collection.fonts = [builder.font]
        collection.save(buffer)
    else:
        builder.save(buffer)
    return buffer.getvalue()
