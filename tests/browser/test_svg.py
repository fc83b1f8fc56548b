"""Holds the list of what is drawn rightly against Chromium."""

import base64
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from kameleo_cards.theming.svg import known
from kameleo_cards.theming.svg.drawing import read_svg
from tests.theming.drawings import DOUBTFUL, RIGHT, striped
from tests.theming.samples import svg

GROUND = (128, 160, 128, 255)
"""Neither black nor white, so that both show."""
AT_OWN_SIZE = ("outer blur", "outer clip", "outer mask")
"""A browser measures these in the screen's pixels, so they change when the picture is scaled."""


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(viewport={"width": 800, "height": 800})
    yield page
    page.close()


def wrong_share(page, text, width):
    """The share of the pixels that differ from Chromium's, not counting hairlines, and the remarks."""
    picture, remarks = read_svg(text.encode(), "a.svg", read=None, trim=False)
    drawn = picture.pixels(width)
    ours = Image.alpha_composite(Image.new("RGBA", drawn.size, GROUND), drawn).convert("RGB")
    source = f"data:image/svg+xml;base64,{base64.b64encode(text.encode()).decode()}"
    style = f"width:{ours.width}px;height:{ours.height}px;background:rgb{GROUND[:3]}"
    page.set_content(f'<body style="margin:0"><img src="{source}" style="{style}">')
    clip = {"x": 0, "y": 0, "width": ours.width, "height": ours.height}
    theirs = Image.open(BytesIO(page.screenshot(clip=clip))).convert("RGB")
    ours.save(f"ours-{width}.png")
    theirs.save(f"chromium-{width}.png")
    red, green, blue = ImageChops.difference(ours, theirs).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue).filter(ImageFilter.MinFilter(3))
    return sum(worst.histogram()[12:]) / (ours.width * ours.height), remarks


@pytest.mark.parametrize("name", RIGHT)
def test_a_picture_without_a_warning_looks_as_in_chromium(page, name):
    for width in (200,) if name in AT_OWN_SIZE else (150, 400):
        share, remarks = wrong_share(page, RIGHT[name], width)
        assert remarks == []
        assert share < 0.002, width


@pytest.mark.parametrize("name", ["fixed stroke", "own box", "mirrored shadow", "media"])
def test_the_comparison_sees_what_the_warnings_are_for(page, name):
    share, remarks = wrong_share(page, DOUBTFUL[name][0], 400)
    assert remarks
    assert share > 0.01


@pytest.mark.parametrize("width", [150, 400])
def test_a_fine_pattern_has_the_tone_that_it_has_in_chromium(page, width):
    wrong_share(page, svg(striped(1.3)), width)
    ours, theirs = (ImageStat.Stat(Image.open(f"{name}-{width}.png")).mean for name in ("ours", "chromium"))
    assert ours == pytest.approx(theirs, abs=4)


def test_every_name_on_the_list_is_compared():
    text = "".join(RIGHT.values())
    assert [tag for tag in known.ELEMENTS if f"<{tag}" not in text] == []
    names = {*known.PROPERTIES, *known.ATTRIBUTES} - {"lighting-color"}
    assert [name for name in names if f"{name}=" not in text and f"{name}:" not in text] == []
