"""Web fonts, colour fonts, licences and very wide fonts, each built on the spot."""

from io import BytesIO
from pathlib import Path

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

import kameleo_cards
from kameleo_cards.theming.reader import read_theme
from tests.paper import images, read_pages
from tests.theming.samples import LATIN, disc, font, saved, theme

FROG = "\N{FROG FACE}"


def opened(data):
    return TTFont(BytesIO(data))


def packed(face, flavour=None):
    face.flavor = flavour
    face.save(buffer := BytesIO())
    return buffer.getvalue()


def deck(title):
    text = f"theme: look\ncards: [{{grid: AB/BA, title: '{title}'}}]"
    Path("deck.yaml").write_text(text, encoding="utf-8")
    return "deck.yaml"


def printed(title):
    return kameleo_cards.export(deck(title), "cards.pdf").read_bytes()


def problems():
    return read_theme(Path("look").resolve()).problems


@pytest.mark.parametrize("kind", ["ttf", "otf", "variable"])
def test_a_web_font_prints_as_the_font_inside_it(kind):
    theme("fonts: {bold: plain.font}", plain_font=font(LATIN, kind))
    plain = images(printed("In bars"), 60)
    for flavour in ("woff", "woff2"):
        theme(f"fonts: {{bold: {flavour}}}", **{flavour: packed(opened(font(LATIN, kind)), flavour)})
        assert images(printed("In bars"), 60) == plain, flavour


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_a_web_font_that_is_cut_short_or_unpacks_too_large_is_refused(flavour):
    data = packed(opened(font(LATIN)), flavour)
    huge = data[:16] + (2**31).to_bytes(4, "big") + data[20:]
    theme("fonts: {regular: short.font, bold: huge.font}", short_font=data[:150], huge_font=huge)
    assert [problem.code for problem in problems()] == ["bad-font", "too-large"]


def emoji_font(kind, characters=FROG):
    """The characters' own glyph fills nothing: their picture is in a table of this kind."""
    face = opened(font(characters))
    for table in face["cmap"].tables:
        table.cmap.update(dict.fromkeys(table.cmap, "space"))
    if kind.startswith("COLR"):
        solid = {"Format": 10, "Glyph": "bar", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
        face["COLR"] = buildCOLR({"space": solid if kind == "COLRv1" else [("bar", 0)]})
        face["CPAL"] = buildCPAL([[(0, 1, 0, 1)]])
    elif kind == "SVG":
        face["SVG "] = newTable("SVG ")
        face["SVG "].docList = [SVGDocument(disc("green"), 1, 1)]
    elif kind == "sbix":
        strike = Strike(ppem=8)
        picture = saved(Image.new("RGB", (8, 8), "green"), "PNG")
        strike.glyphs["space"] = Glyph(glyphName="space", graphicType="png ", imageData=picture)
        face["sbix"] = newTable("sbix")
        face["sbix"].strikes = {8: strike}
        bounds = TTGlyphPen(None)
        bounds.moveTo((0, 0))
        bounds.lineTo((800, 800))
        bounds.closePath()
        face["glyf"]["space"] = bounds.glyph()
    return packed(face)


@pytest.mark.parametrize("kind", ["COLRv0", "COLRv1", "SVG", "sbix"])
def test_a_colour_emoji_is_a_missing_glyph(run, kind):
    theme("fonts: {fallback: [emoji.ttf]}", emoji_ttf=emoji_font(kind))
    result = run("validate", deck(f"A {FROG}"), "--json")
    assert result.exit_code == 1
    assert '"missing-glyph"' in result.stdout
    assert "U+1F438" in result.stdout


def test_a_font_of_bitmaps_alone_is_refused_by_name():
    face = opened(font(FROG))
    del face["glyf"], face["loca"]
    face["CBDT"] = DefaultTable("CBDT")
    face["CBDT"].data = b"\0\3\0\0"
    theme("fonts: {fallback: [emoji.ttf]}", emoji_ttf=packed(face))
    (problem,) = problems()
    assert problem.code == "bad-font"
    assert "'emoji.ttf' has no outlines" in problem.message


def test_a_character_with_no_outline_comes_from_the_next_font_that_has_one():
    files = {"emoji_ttf": emoji_font("COLRv0", f"{FROG}7"), "plain_ttf": font(FROG), "space_ttf": font("")}
    theme("fonts: {bold: space.ttf, fallback: [plain.ttf]}", **files)
    without_emoji = images(printed(f"7 {FROG}"), 60)
    theme("fonts: {bold: emoji.ttf, fallback: [plain.ttf]}")
    assert images(printed(f"7 {FROG}"), 60) == without_emoji


@pytest.mark.parametrize("space", [" ", "\N{IDEOGRAPHIC SPACE}", "\N{BRAILLE PATTERN BLANK}"])
def test_a_space_needs_no_outline_and_keeps_its_width(space):
    face = opened(font("YZ", width=500))
    for table in face["cmap"].tables:
        table.cmap[ord(space)] = "space"
    face["hmtx"]["space"] = 2000, 0
    theme("fonts: {bold: a.ttf}", a_ttf=packed(face))
    front, _ = read_pages(printed(f"Y{space}Z"))
    (title,) = [label for label in front.labels if label.text.startswith("Y")]
    left, _, right, _ = title.box
    assert (right - left) / (title.size * 25.4 / 72) == pytest.approx(2.6, abs=0.05)


@pytest.mark.parametrize(
    ("bits", "told"),
    [
        (0x100, ["only a part"]),
        (0x200, ["outlines"]),
        (0x304, ["only a part of it or its outlines"]),
        (8, []),
    ],
)
def test_a_licence_that_forbids_what_a_pdf_does_gets_one_warning(bits, told):
    face = opened(font(LATIN, "variable"))
    face["OS/2"].fsType = bits
    theme("fonts: {regular: a.ttf}", a_ttf=packed(face))
    for problem, words in zip(problems(), told, strict=True):
        assert (problem.severity, problem.code, problem.line) == ("warning", "font-licence", 1)
        assert problem.message.startswith("'a.ttf' ")
        assert words in problem.message


@pytest.mark.parametrize("role", ["regular", "bold", "heavy"])
def test_a_very_wide_font_is_named_and_our_phrases_are_not_blamed(run, role):
    theme(f"fonts: {{{role}: wide.ttf}}", wide_ttf=font(LATIN, width=3000))
    Path("deck.yaml").write_text("theme: look\ncards: [{grid: AB/BA}]")
    result = run("game", "deck.yaml")
    assert result.exit_code == 1
    assert "the font 'wide.ttf' is so wide" in result.stderr
    assert "shorten" not in result.stderr


def test_a_phrase_too_long_for_any_font_is_still_to_be_shortened(run):
    theme(f"fonts: {{bold: a.ttf}}\nwords: {{solution: {'long' * 30}}}", a_ttf=font(LATIN, width=600))
    assert "shorten it" in run("export", deck("Short")).stderr
