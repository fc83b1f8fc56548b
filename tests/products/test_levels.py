"""A card shows its level three ways: a word, a row of dots and a colour. Each is read off the page."""

import pypdfium2
import pytest
from PIL import ImageColor

import kameleo_cards
from tests.paper import MM, images, read_pages
from tests.sight import SIDE, proportion, stamps, upright
from tests.theming.samples import theme

COLOURS = {"easy": "#004488", "medium": "#882255", "hard": "#117733", "expert": "#663300"}
DOTS = {"easy": "●○○○", "medium": "●●○○", "hard": "●●●○", "expert": "●●●●"}
PIXELS = 8
"""To the millimetre."""


def card_of(level, classic, expert, **options):
    """A sheet with one card of this level."""
    deck = expert if level == "expert" else classic
    card = next(card for card in deck.cards if card.level == level)
    return card, kameleo_cards.export(deck, cards=card.id, paper="100x120", **options).read_bytes()


def colour_beside(label, image):
    x, y = label.box.left - 0.6, (label.box.top + label.box.bottom) / 2
    return image.getpixel((image.width / 2 + PIXELS * x, image.height / 2 + PIXELS * y))


@pytest.mark.parametrize("level", COLOURS)
def test_both_faces_take_the_themes_colour_for_their_own_level(level, classic, expert):
    card, data = card_of(level, classic, expert, theme=theme(f"levels: {COLOURS}"))
    for page, image in zip(read_pages(data), images(data, 25.4 * PIXELS), strict=True):
        name = max((label for label in page.labels if label.text == card.id), key=lambda label: label.size)
        assert colour_beside(name, image) == ImageColor.getrgb(COLOURS[level])


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("level", DOTS)
def test_a_front_has_its_levels_word_over_as_many_full_dots(level, low_ink, classic, expert):
    _, data = card_of(level, classic, expert, low_ink=low_ink)
    word = read_pages(data)[0].find(level.title())
    with pypdfium2.PdfDocument(data) as document:
        page = document[0]
        (row,) = [stamp for stamp in stamps(page) if 4.4 < proportion(stamp) < 5.2]
        seen = upright(row, page.render(scale=PIXELS * MM).to_pil().convert("L"), page)
        drop = (page.get_height() / 2 - row.matrix.f) * MM - word.y
    between = seen.getpixel((SIDE // 2, SIDE // 2))
    middles = [seen.getpixel((round(SIDE * share), SIDE // 2)) for share in (0.11, 0.37, 0.63, 0.89)]
    assert "".join("●" if abs(middle - between) > 50 else "○" for middle in middles) == DOTS[level]
    assert 0 < drop < 5


def test_the_built_in_levels_have_four_colours(classic, expert):
    def colour(level):
        _, data = card_of(level, classic, expert)
        return colour_beside(read_pages(data)[0].find(level.title()), images(data, 25.4 * PIXELS)[0])

    assert len(set(map(colour, COLOURS))) == 4
