"""Low ink and worksheets name no colour space but grey, since a copier may charge for black in RGB."""

from pathlib import Path

import pikepdf
import pytest

import kameleo_cards
from tests.theming.samples import flag, saved, theme

_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK", "cs": "other", "sh": "other"}


def colour_spaces(path):
    """Of every fill, stroke and picture, on the pages and in their forms."""
    spaces = set()
    with pikepdf.open(path) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        spaces |= {str(item.ColorSpace) for item in streams if item.get("/Subtype") == "/Image"}
        for content in (*pdf.pages, *(item for item in streams if item.get("/Subtype") == "/Form")):
            instructions = pikepdf.parse_content_stream(content, "g G rg RG k K cs CS sh")
            spaces |= {_SPACES[str(instruction.operator).lower()] for instruction in instructions}
    return spaces


@pytest.fixture
def pictured():
    picture = saved(flag(), "PNG")
    return theme("kinds: {ant: {picture: a.png}, fly: {line_art: a.png}}\nbackdrop: a.png", a_png=picture)


@pytest.mark.parametrize(
    "command",
    [
        "worksheets --cards 2",
        "worksheets --cards 2 --booklet",
        "game --cards 2 --low-ink",
        "export --cards 2 --low-ink --layout fold --cutter silhouette",
        "explain --card 2 --low-ink",
    ],
)
def test_every_pdf_is_grey_alone(run, pictured, command):
    assert run(*command.split(), "--theme", pictured, "-o", "made.pdf").exit_code == 0
    assert set().union(*map(colour_spaces, Path().glob("*.pdf"))) == {"/DeviceGray"}


def test_colour_is_still_there_when_asked_for():
    assert colour_spaces(kameleo_cards.worksheets(cards=2, colour=True)) == {"/DeviceRGB"}


def test_line_art_in_grey_is_black_where_drawn_and_clear_elsewhere():
    ring = flag().convert("RGBA")
    ring.paste((0, 0, 0, 255), (96, 96, 608, 352))
    ring.paste((0, 0, 0, 0), (112, 112, 592, 336))
    theme("kinds: {ant: {line_art: a.png}}", a_png=saved(ring, "PNG"))
    path = kameleo_cards.export(cards=2, theme="look", low_ink=True)
    with pikepdf.open(path) as pdf:
        (stream,) = [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and "/SMask" in item]
        shades, alpha = (
            pikepdf.PdfImage(item).as_pil_image().getchannel(0) for item in (stream, stream.SMask)
        )
    middle = shades.width // 2
    assert (shades.getpixel((middle, 0)), alpha.getpixel((middle, 0))) == pytest.approx((0, 255), abs=40)
    assert alpha.getpixel((middle, shades.height // 2)) == 0
