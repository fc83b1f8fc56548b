"""What a theme's pictures look like. `tests/browser/test_svg.py` compares the SVGs with Chromium."""

import gzip
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageStat

import kameleo_cards
from kameleo_cards.theming.bitmaps import read_bitmap
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.theming.svg.drawing import read_svg
from tests.theming.drawings import ARROW, DOUBTFUL, ORANGES, RIGHT, embedded, photo, striped, tiles
from tests.theming.samples import ANT, disc, svg, theme

ORANGE = pytest.approx((232, 89, 12, 255), abs=6)


def picture_of(text, trim=True):
    return read_svg(text.encode(), "a.svg", read=None, trim=trim).picture


def at(image, across, down):
    return image.getpixel((int(across * image.width), int(down * image.height)))


def problems(content, **files):
    return read_theme(Path(theme(ANT, a_svg=content, **files)).resolve()).problems


@pytest.mark.parametrize("way", ['fill="{}"', 'fill="blue" style="fill:blue;fill:{}"'])
def test_every_way_to_write_orange_is_orange(way):
    image = picture_of(svg(tiles(*map(way.format, ORANGES))), trim=False).pixels(100)
    for number, colour in enumerate(ORANGES):
        assert image.getpixel((20 * (number % 5) + 10, 20 * (number // 5) + 10)) == ORANGE, colour


def test_a_colour_that_cannot_be_read_leaves_the_one_before_it():
    text = svg('<rect width="99" height="99" style="fill:#e8590c;fill:color(--hsv 0 1 1)"/>')
    assert at(picture_of(text).pixels(20), 0.5, 0.5) == ORANGE


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["svg", "svgz"])
def test_a_wide_colour_reaches_the_card(pack, classic):
    theme(ANT, a_svg=pack(disc("color(display-p3 0.845 0.39 0.17)").encode()))
    card = Image.open(kameleo_cards.render(classic, 1, theme="look", dpi=50.8)).convert("RGBA")
    assert card.getpixel((63, 105)) == ORANGE


def test_ordinary_pictures_get_no_warning():
    remarks = {name: read_svg(text.encode(), "a.svg", None, False).remarks for name, text in RIGHT.items()}
    assert {name: found for name, found in remarks.items() if found} == {}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_whatever_is_not_known_to_be_right_is_named(name):
    text, words = DOUBTFUL[name]
    (problem,) = problems(text, b_svg=disc("red"))
    assert (problem.severity, problem.code) == ("warning", "svg-feature")
    assert words in problem.message


@pytest.mark.parametrize("width", [30, 200, 900])
@pytest.mark.parametrize("size", ['viewBox="0 0 100 100"', 'width="100" height="100"'])
def test_a_picture_is_mirrored_by_its_outer_element(size, width):
    image = picture_of(svg(ARROW, f'{size} transform="scale(-1 1)"')).pixels(width)
    assert at(image, 0.9, 0.15) == ORANGE
    assert at(image, 0.1, 0.15)[3] == 0


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGB"), ("WEBP", "RGB")]
)
def test_a_photograph_inside_is_upright(kind, mode):
    picture = picture_of(svg(embedded(photo(kind, mode, orientation=6))))
    assert picture.aspect == pytest.approx(2, abs=0.05)
    assert at(picture.pixels(200), 0.25, 0.5) == pytest.approx((220, 30, 30, 255), abs=8)


def test_a_damaged_photograph_inside_is_refused():
    (problem,) = problems(svg(ARROW + embedded(photo("PNG")[:300])))
    assert "is damaged" in problem.message


@pytest.mark.parametrize("width", [40, 500])
@pytest.mark.parametrize("radius", [4, 60])
def test_a_white_page_is_trimmed_and_white_within_the_figure_stays(radius, width):
    figure = f'<circle cx="90" cy="150" r="{radius}" fill="#e8590c"/>'
    figure += f'<circle cx="90" cy="150" r="{radius / 3}" fill="#fff"/>'
    picture = picture_of(
        svg(f'<rect width="210" height="297" fill="#fff"/>{figure}', 'viewBox="0 0 210 297"')
    )
    image = picture.pixels(width)
    assert picture.aspect == pytest.approx(1, abs=0.05)
    assert at(image, 0.03, 0.03)[3] == 0
    assert at(image, 0.1, 0.5) == ORANGE
    assert at(image, 0.5, 0.5) == (255, 255, 255, 255)


def test_a_picture_of_no_stated_size_is_as_large_as_what_it_holds():
    picture = picture_of(svg('<rect x="400" width="600" height="300" fill="oklch(64.7% 0.192 42)"/>', ""))
    assert picture.aspect == pytest.approx(2, abs=0.01)
    assert at(picture.pixels(50), 0.5, 0.5) == ORANGE


@pytest.mark.parametrize("side", [0.01, 1, 7, 100_000])
def test_the_units_of_a_picture_do_not_change_its_shape(side):
    shape = f'<rect x="{side / 10}" width="{side * 0.7}" height="{side * 0.2}" fill="#e8590c"/>'
    image = picture_of(svg(shape, f'viewBox="0 0 {side} {side}"')).pixels(700)
    assert image.size == pytest.approx((700, 200), abs=2)
    assert at(image, 0.02, 0.05) == ORANGE
    assert at(image, 0.98, 0.95) == ORANGE


@pytest.mark.parametrize(
    "body",
    [
        striped(1.5),
        striped(15, 'patternTransform="scale(.1)"'),
        f'<svg width="100" height="100" viewBox="0 0 10 10">{striped(0.15)}</svg>',
        embedded(svg(striped(1.5)).encode()),
    ],
    ids=["plain", "scaled", "in a view", "embedded"],
)
def test_a_fine_pattern_keeps_its_tone(body):
    image = picture_of(svg(body, 'viewBox="0 20 100 8"'), trim=False).pixels(174)  # a strip is enough
    assert ImageStat.Stat(image.getchannel("A")).mean[0] == pytest.approx(127.5, abs=4)


def test_the_first_of_a_repeated_id_counts():
    assert at(picture_of(RIGHT["repeated ids"], trim=False).pixels(100), 0.45, 0.4) == ORANGE


@pytest.mark.parametrize("trim", [False, True])
def test_a_filter_that_runs_off_the_page_has_no_edge_there(trim):
    assert at(picture_of(RIGHT["long filter"], trim).pixels(300), 0.995, 0.5) == ORANGE


def test_text_in_an_embedded_picture_is_said_to_be_left_out():
    text = svg(ARROW + embedded(svg('<text x="10" y="95" font-size="30">Hi</text>').encode()))
    picture, (remark,) = read_svg(text.encode(), "a.svg", read=None, trim=False)
    assert "left out" in remark
    assert picture.pixels(200) == picture_of(svg(ARROW), trim=False).pixels(200)


def test_a_white_figure_is_no_page():
    text = svg('<circle cx="50" cy="50" r="50" fill="#fff"/><circle cx="50" cy="50" r="9"/>')
    assert at(picture_of(text).pixels(200), 0.1, 0.5) == (255, 255, 255, 255)


def png_with_a_clear_colour(depth, clear, other):
    """Eight pixels of each. One channel makes it grey."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    bits = "".join(f"{channel:0{depth}b}" for channel in 8 * clear + 8 * other)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", 16, 1, depth, 0 if len(clear) == 1 else 2, 0, 0, 0))
        + chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear))
        + chunk(b"IDAT", zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8)))
        + chunk(b"IEND", b"")
    )


@pytest.mark.parametrize(
    ("depth", "clear", "other"),
    [
        (1, [1], [0]),
        (1, [0], [1]),
        (2, [2], [1]),
        (4, [9], [3]),
        (4, [15], [0]),
        (8, [9], [153]),
        (16, [40000], [9]),
        (8, [1, 2, 3], [9, 9, 9]),
        (16, [40000, 300, 7], [9, 9, 9]),
    ],
)
def test_a_clear_colour_is_clear_at_every_depth(depth, clear, other):
    image = read_bitmap(png_with_a_clear_colour(depth, clear, other), trim=False).pixels(16)
    assert image.getchannel("A").tobytes() == bytes([0] * 8 + [255] * 8)


def test_a_packed_file_that_is_damaged_or_vast_is_refused():
    assert problems(gzip.compress(disc("red").encode())[:-20])[0].code == "bad-picture"
    assert problems(gzip.compress(b" " * 21 * 1024**2, 1))[0].code == "too-large"


def test_a_linked_file_is_watched():
    folder = Path(theme(ANT, a_svg=svg('<image href="b.svg"/>'))).resolve()
    assert folder / "b.svg" in read_theme(folder).files
