"""Low ink after a photocopier. The coloured pages say where to look, and the copy's pixels what is left."""

from functools import cache
from itertools import combinations
from statistics import correlation

import pytest
from PIL import Image, ImageFilter

import kameleo_cards
from kameleo_cards.art.geometry import Size
from kameleo_cards.art.tokens import draw_prey
from kameleo_cards.printing.raster import picture
from kameleo_cards.rules.grid import Kind
from tests.making import style_for
from tests.paper import photocopies
from tests.sight import INSECTS, PICTURES, nearest, see

PIXELS = 300 / 25.4


def patch(copy, x, y, width, height=None):
    x, y = copy.width / 2 + x * PIXELS, copy.height / 2 + y * PIXELS
    across, down = width * PIXELS / 2, (height or width) * PIXELS / 2
    return copy.crop((x - across, y - down, x + across, y + down))


def is_black(*place):
    return patch(*place).getextrema()[0] == 0


def glance(image):
    """What is left of a picture at arm's length."""
    return list(image.resize((24, 24), Image.BOX).filter(ImageFilter.GaussianBlur(1)).tobytes())


@cache
def reference(name):
    return glance(Image.open(PICTURES / "line-art" / f"{name}.png"))


def named(image):
    seen = glance(image)
    return max(INSECTS, key=lambda name: correlation(reference(name), seen))


def both_ways(make, deck, **options):
    coloured, low = (make(deck, low_ink=low_ink, **options).read_bytes() for low_ink in (False, True))
    return zip(see(coloured), photocopies(low), strict=True)


@pytest.fixture(scope="module")
def sheet(worst, tmp_path_factory):
    """The scene and the photocopy of each side of a sheet of cards."""
    return list(both_ways(kameleo_cards.export, worst, output=tmp_path_factory.mktemp("sheet") / "cards.pdf"))


def test_the_four_kinds_differ_at_5_mm():
    def copied(kind):
        image = picture(
            lambda pen: draw_prey(pen, kind, (0, 0), 5), Size(5, 5), (59, 59), style_for(low_ink=True)
        )
        return image.convert("L").point(lambda shade: 255 * (shade > 153))

    copies = {str(kind): copied(kind) for kind in Kind}
    assert [named(image) for image in copies.values()] == list(copies)
    for one, other in combinations(copies.values(), 2):
        assert correlation(glance(one), glance(other)) < 0.55


def test_all_that_play_needs_is_left_on_the_cards(sheet):
    (front, front_copy), (back, back_copy) = sheet
    for scene, copy in sheet:
        for insect in scene.named(*INSECTS):
            assert named(patch(copy, insect.x, insect.y, 1.04 * insect.size)) == insect.name, insect
        for gap in scene.named("gap"):
            assert is_black(copy, gap.x, gap.y, 0.3)
            assert is_black(copy, gap.x, gap.y - 0.47 * gap.size, gap.size / 3, 0.08 * gap.size)
    for insect in (thing for thing in front.named(*INSECTS) if thing.size > 6):  # not those of the tally
        ends = [(insect.x + side * insect.size / 2 / 0.85, insect.y) for side in (-1, 1)]
        assert all(is_black(front_copy, x, y + 0.36 * insect.size, 0.16 * insect.size, 0.2) for x, y in ends)
    assert len(back.named("stop")) > 30
    for stop in back.named("stop"):
        assert is_black(back_copy, stop.x, stop.y, stop.size)
        assert not is_black(back_copy, stop.x, stop.y, 0.3)
    assert_the_path_is_left(back, back_copy, reach=1.2)


def assert_the_path_is_left(scene, copy, reach):
    """Just behind each arrow on a straight step."""
    arrows = [arrow for arrow in scene.named("arrow") if arrow.angle in (0, 180)]
    assert arrows
    for arrow in arrows:
        behind = arrow.x + (reach if arrow.angle else -reach)
        assert is_black(copy, arrow.x, arrow.y, 0.2), arrow
        assert is_black(copy, behind, arrow.y, 0.2), arrow


@pytest.mark.parametrize("cards", ["1", "60"])
def test_all_that_play_needs_is_left_on_a_mat(classic, cards):
    ((scene, copy),) = both_ways(kameleo_cards.kit, classic, cards=cards, part="mats", layout="fold")
    for square in scene.named("square"):
        assert is_black(copy, square.x, square.y - square.size / 2, 0.2, 1.5)
    for name in (text for text in scene.texts if text.name.startswith("top ")):
        assert is_black(copy, name.x, name.y - 9.5, 0.2, 2)
    assert_the_path_is_left(scene, copy, reach=2.8)


def test_no_number_on_a_back_lies_on_its_insect(sheet):
    _, (back, _) = sheet
    for number in (text for text in back.texts if text.name.isdigit()):
        insect = nearest(back.named(*INSECTS), number)
        height = 0.7 * number.size * 25.4 / 72
        assert max(abs(insect.x - number.x), abs(insect.y - number.y)) > (insect.size + height) / 2 - 0.1
