"""Pale pictures get dark tiles, and a hunter that would be lost gets a rim."""

from base64 import b64decode
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.given_start import draw_grid_with_start, plan_start
from kameleo_cards.art.pencil import draw_pencil_grid
from kameleo_cards.art.piece import draw_lone_piece
from kameleo_cards.art.tokens import draw_number
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.kit.tokens import token_piece
from kameleo_cards.products.player.pictures import pictures_data
from kameleo_cards.rules.grid import Kind
from kameleo_cards.theming.reader import read_theme
from tests.art.test_start_on_the_front import card_from
from tests.making import PLAIN, style_for
from tests.theming.samples import disc, svg, theme
from tests.theming.test_contrast import contrast
from tests.theming.test_side_view import PIXELS_PER_MM, area_of, printed

MOON, NIGHT = "f0ffe0", "101838"
WHITE = (255, 255, 255)
TOKEN = Size(25, 25)


def loaded(text, **files):
    return read_theme(Path(theme(text, **files)).resolve())


def style_with(text, **files):
    return replace(PLAIN, theme=loaded(text, **files).theme)


def with_ant(picture, colour="gold"):
    return style_with(f'kinds: {{ant: {{picture: a.svg, colour: "{colour}"}}}}', a_svg=picture)


def pixel(image, x, y):
    return image.getpixel((round(x * PIXELS_PER_MM), round(y * PIXELS_PER_MM)))


def token(style):
    return printed(token_piece(Kind.ANT, style.words).front, TOKEN, style)


def tile_colour(style):
    return pixel(token(style), 3.5, 3.5)


@pytest.mark.parametrize("colour", ["white", "gold", "#101040"])
def test_a_pale_picture_stands_out_on_its_token_whatever_its_colour(colour):
    assert contrast(tile_colour(with_ant(disc(f"#{MOON}"), colour)), WHITE) > 9


@pytest.mark.parametrize(
    "picture",
    [disc("#c03020"), svg('<circle cx="50" cy="50" r="40" fill="#fff" stroke="#000" stroke-width="1.5"/>')],
    ids=["dark", "outlined"],
)
def test_a_picture_that_shows_keeps_its_pale_tile(picture):
    assert min(tile_colour(with_ant(picture))) > 200


def test_the_reef_keeps_its_pale_tiles():
    assert not style_for(theme="reef").theme.palette.pale_kinds


def test_the_tile_is_as_dark_on_both_faces_and_on_a_sheet():
    style, card = with_ant(disc(f"#{MOON}")), card_from("top 3")
    room = Box.around((0, 0), 110, 110)
    images = [printed(face, style.size, style) for face in card_piece(card, style)]
    images.append(printed(partial(draw_pencil_grid, grid=card.grid, box=room), room.size, style))
    tile = tile_colour(style)
    assert contrast(tile, WHITE) > 9
    for image in images:
        counts = {colour: count for count, colour in image.getcolors(1 << 20)}
        assert counts[tile] > 0.3 * counts[ImageColor.getrgb(f"#{MOON}")]


def test_the_web_player_gets_the_dark_tile():
    _, data = pictures_data(with_ant(disc("#fff")))["tiles"]["A"].split(",")
    tile = Image.open(BytesIO(b64decode(data))).convert("RGB")
    assert contrast(tile.getpixel((50, 50)), WHITE) > 9


def test_in_low_ink_a_white_picture_is_an_outline_on_white():
    image = token(replace(with_ant(disc("#fff")), low_ink=True))
    assert pixel(image, 3.5, 3.5) == WHITE
    assert area_of(image.crop((10, 40, 60, 85)), "000000").height > 8


@pytest.mark.parametrize(
    ("one", "other", "advice"),
    [("#fff", "#f4f4ff", ["darker"]), ("#000", "#111", ["lighter"]), ("#fff", "#999", [])],
)
def test_advice_on_likeness_suits_the_pictures(one, other, advice):
    text = "kinds: {ant: {picture: a.svg}, fly: {picture: b.svg}}"
    problems = loaded(text, a_svg=disc(one), b_svg=disc(other)).problems
    assert [problem.message.split()[-1] for problem in problems] == advice


@pytest.mark.parametrize("view", ["picture", "piece"])
@pytest.mark.parametrize(("hunter", "ground"), [("202040", NIGHT), (MOON, "ffffff")])
def test_a_hunter_like_its_ground_has_a_rim(view, hunter, ground):
    style = style_with(f'ground: "#{ground}"\nhunter: {{{view}: a.svg}}', a_svg=disc(f"#{hunter}"))
    image = printed(partial(draw_lone_piece, length=40), Size(44, 44), style)
    left_half = image.crop((0, 120, 80, 121))  # clear of the pointer
    assert max(contrast(colour, ImageColor.getrgb(f"#{ground}")) for _, colour in left_half.getcolors()) > 7


def test_a_dark_number_disc_has_a_light_edge_on_a_dark_ground():
    style = style_with(f'ground: "#{NIGHT}"\nkinds: {{ant: {{colour: "#101040"}}}}')
    drawing = partial(draw_number, number=2, at=(0, 0), radius=10, shades=style.theme.palette.kinds[Kind.ANT])
    edge = pixel(printed(drawing, Size(22, 22), style), 1.5, 11)
    assert contrast(edge, ImageColor.getrgb(f"#{NIGHT}")) > 7


def test_the_point_of_a_given_start_is_white_on_a_dark_backdrop():
    night = svg(f'<path d="M0 0h100v100H0z" fill="#{NIGHT}"/>')
    style = style_with(f'ground: "#{NIGHT}"\nbackdrop: a.svg', a_svg=night)
    card, room = card_from("top 3"), Box.around((0, 0), 60, 60)
    drawing = partial(draw_grid_with_start, grid=card.grid, start=card.given_start, room=room, unit=1)
    layout, diameter = plan_start(card.grid.shape, card.given_start, room, 1)
    x, y = layout.stop_point(card.given_start)
    assert pixel(printed(drawing, room.size, style), 30 + x, 30 + y + 0.57 * diameter) == WHITE


@pytest.mark.parametrize("kind", Kind)
def test_the_number_of_a_bite_can_be_read_in_greyscale(kind):
    drawing = partial(draw_number, number=8, at=(0, 0), radius=10, shades=PLAIN.theme.palette.kinds[kind])
    grey = printed(drawing, Size(22, 22), PLAIN).convert("L")
    fill = pixel(grey, 3.5, 11)
    assert max(contrast([fill] * 3, [ink] * 3) for ink in grey.crop((40, 35, 70, 75)).getextrema()) > 5
