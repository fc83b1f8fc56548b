"""A hunter with only a side view stays upright, and a pointer shows where it faces."""

from base64 import b64decode
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from kameleo_cards.art.board import BoardLayout, draw_piece
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pencil import draw_pencil_grid
from kameleo_cards.art.piece import draw_lone_piece
from kameleo_cards.art.try_picture import TryPicture
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.raster import draw_on_ground
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.kit.standee import NET, draw_standee
from kameleo_cards.products.player.pictures import pictures_data
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.grid import Grid, Shape, Side, Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.wording.words import languages, words_in
from tests.art.test_start_on_the_front import STARTS, card_from
from tests.making import PLAIN, kit_of, press_for
from tests.paper import page_image, read_pages
from tests.theming.samples import LATIN, font, svg, theme

DPI = 127
PIXELS_PER_MM = 5
CABIN, HULL = "00ff00", "0000ff"
SHIP = svg(f'<path d="M0 0h40v25H0z" fill="#{CABIN}"/><path d="M0 25h100v25H0z" fill="#{HULL}"/>')
"""Twice as wide as high, with its cabin at the top left."""
POINTER = PLAIN.theme.palette.bite.full
INWARD = {Side.TOP: (0, 1), Side.RIGHT: (-1, 0), Side.BOTTOM: (0, -1), Side.LEFT: (1, 0)}


def style_with(hunter="picture: ship.svg", **changes):
    folder = theme(f'ground: "#101838"\nhunter: {{{hunter}}}', ship_svg=SHIP)
    return replace(PLAIN, theme=read_theme(Path(folder).resolve()).theme, **changes)


def pdf_of(drawing, size, style):
    document = Document(style)
    with document.page(size) as pen:
        draw_on_ground(pen, drawing, size)
    return document.finish()


def printed(drawing, size, style):
    return page_image(pdf_of(drawing, size, style), DPI).convert("RGB")


def area_of(image, colour):
    """The box round all that has this colour, in millimetres."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, f"#{colour}"))
    red, green, blue = difference.split()
    mask = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value < 6))
    left, top, right, bottom = (pixel / PIXELS_PER_MM for pixel in mask.getbbox())
    return Box(left, top, right - left, bottom - top)


def assert_upright(image):
    cabin, hull = area_of(image, CABIN), area_of(image, HULL)
    assert cabin.bottom == pytest.approx(hull.top, abs=0.5)
    assert cabin.left == pytest.approx(hull.left, abs=0.5)
    assert cabin.right < hull.centre[0]


def assert_points(image, direction):
    """The pointer lies wholly beyond the picture, in this direction."""
    cabin, hull, pointer = (area_of(image, colour) for colour in (CABIN, HULL, POINTER))
    gaps = {
        (0, -1): cabin.top - pointer.bottom,
        (0, 1): pointer.top - hull.bottom,
        (-1, 0): hull.left - pointer.right,
        (1, 0): pointer.left - hull.right,
    }
    assert [way for way, gap in gaps.items() if gap > 0] == [direction]


@pytest.mark.parametrize("start", STARTS)
def test_it_is_upright_and_large_on_both_faces_and_on_a_sheet(start):
    style, card = style_with(), card_from(start)
    front, back = (printed(face, style.size, style) for face in card_piece(card, style))
    room = Box.around((0, 0), 110, 110)
    grid = partial(draw_pencil_grid, grid=card.grid, box=room, start=card.given_start)
    sheet = printed(grid, room.size, style)
    for image, least_width in ((front, 7.5), (back, 6.5), (sheet, 7.5)):
        assert_upright(image)
        assert area_of(image, HULL).width > least_width
    assert_points(back, INWARD[card.given_start.side])


@pytest.mark.parametrize("side", Side)
def test_a_lone_piece_is_upright_and_points(side):
    image = printed(partial(draw_lone_piece, length=20, side=side), Size(22, 22), style_with())
    assert_upright(image)
    assert_points(image, INWARD[side])


@pytest.mark.parametrize("side", Side)
def test_the_pointer_is_solid_black_in_low_ink(side):
    layout = BoardLayout(Shape(3, 3), (0, 0), 10, 3)
    drawing = partial(draw_piece, layout=layout, stop=Stop(side, 2), length=13)
    image = printed(drawing, Size(60, 60), style_with(low_ink=True))
    at = tuple(round((30 - 16.8 * step) * PIXELS_PER_MM) for step in INWARD[side])
    assert image.getpixel(at) == (0, 0, 0)


@pytest.mark.parametrize("start", STARTS)
def test_on_a_back_the_first_number_lies_between_the_pointer_and_the_picture(start):
    style, card = style_with(), card_from(start)
    image = printed(card_piece(card, style).back, style.size, style)
    cabin, hull, pointer = (area_of(image, colour) for colour in (CABIN, HULL, POINTER))
    assert cabin.width / hull.width == pytest.approx(0.4, abs=0.05)  # no number hides a part of it
    gaps = (
        cabin.top - pointer.bottom,
        pointer.top - hull.bottom,
        hull.left - pointer.right,
        pointer.left - hull.right,
    )
    assert max(gaps) > 2.5


def test_a_view_from_above_is_still_turned_and_has_no_pointer():
    style = style_with("picture: ship.svg, piece: ship.svg")
    image = printed(card_piece(card_from("top 3"), style).back, style.size, style)
    assert area_of(image, CABIN).top > area_of(image, HULL).top
    assert "pointer" not in pictures_data(style)


def sides_of_standee(style):
    """Each as it is seen when the tent stands."""
    image = printed(partial(draw_standee, net=Box.around((0, 0), *NET), words=style.words), NET, style)
    ridge = round(37.5 * PIXELS_PER_MM)
    return {
        "far": image.crop((0, 0, image.width, ridge)).rotate(180),
        "near": image.crop((0, ridge, image.width, image.height)),
    }


def test_both_sides_of_the_standee_are_upright_and_point_to_one_end():
    sides = sides_of_standee(style_with())
    for face, forward in ((sides["near"], 1), (sides["far"], -1)):
        assert_upright(face)
        pointer = area_of(face, POINTER)
        row = round((pointer.top + 0.6) * PIXELS_PER_MM)
        base = area_of(face.crop((0, 0, face.width, row)), POINTER)
        assert (pointer.centre[0] - base.centre[0]) * forward > 0.5


@pytest.mark.parametrize("language", languages())
def test_the_crease_in_the_floor_of_the_standee_is_explained(language):
    words = words_in(language)
    drawing = partial(draw_standee, net=Box.around((0, 0), *NET), words=words)
    (page,) = read_pages(pdf_of(drawing, NET, PLAIN))
    assert words("standee_crease") in " ".join(page.texts)


def test_a_font_too_wide_for_the_tip_still_gets_its_standee():
    folder = theme("fonts: {regular: wide.ttf, bold: wide.ttf}", wide_ttf=font(LATIN, width=850))
    style = replace(PLAIN, theme=read_theme(Path(folder).resolve()).theme)
    drawing = partial(draw_standee, net=Box.around((0, 0), *NET), words=style.words)
    (page,) = read_pages(pdf_of(drawing, NET, style))
    assert len(page.texts) == 1  # the word on the tab


def test_the_web_page_gets_the_pointer_apart_from_the_pawn():
    _, data = pictures_data(style_with())["pointer"].split(",")
    pointer = Image.open(BytesIO(b64decode(data)))
    *_, bottom = pointer.getchannel("A").getbbox()
    assert bottom < pointer.height / 4


@pytest.mark.parametrize(("faces", "mirrored_side"), [("left", "near"), ("right", "far")])
def test_a_picture_that_faces_one_way_agrees_with_both_pointers(faces, mirrored_side):
    style = style_with(f"picture: ship.svg, faces: {faces}")
    for name, side in sides_of_standee(style).items():
        is_mirrored = area_of(side, CABIN).centre[0] > area_of(side, HULL).centre[0]
        assert is_mirrored == (name == mirrored_side)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "press", [press_for(), press_for("letter", "fold"), press_for(margin=25), press_for(cutter="cricut")]
)
def test_the_rules_and_the_token_page_explain_the_pointer(course, language, press):
    style = style_with(words=words_in(language))
    for part in (Part.RULES, Part.TOKENS):
        pages = read_pages(kit_of(course, press, style, [part]).data)
        assert style.words("rules_pointer") in " ".join(pages[0].texts)


def test_without_a_pointer_nothing_speaks_of_one(classic):
    pages = read_pages(kit_of(classic, press_for(), PLAIN, [Part.RULES, Part.TOKENS]).data)
    assert "pointer" not in " ".join(text for page in pages for text in page.texts)


@pytest.mark.parametrize("side", Side)
def test_a_marked_hunter_lies_inside_its_halo(side):
    stuck = Try((), Position.start(Grid(("CFF", "CAB")), Stop(side, 1)), None)
    page = Box.around((0, 0), 120, 120)
    marked = printed(partial(TryPicture(stuck).draw, box=page), page.size, style_with())
    cabin, hull = area_of(marked, CABIN), area_of(marked, HULL)
    picture = (hull.left, cabin.top, hull.right, hull.bottom)
    behind_picture = marked.crop([round(edge * PIXELS_PER_MM) for edge in picture])
    assert tuple(bytes.fromhex(POINTER)) not in {colour for _, colour in behind_picture.getcolors(10_000)}
