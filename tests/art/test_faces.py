from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from kameleo_cards.art.back import plan_back
from kameleo_cards.art.geometry import Size
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.raster import draw_on_ground, picture, rasterise
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Kind, Side, Stop
from kameleo_cards.support.errors import FitError
from kameleo_cards.wording.words import languages
from tests.making import PLAIN, style_for
from tests.paper import narrowest_margin, overlapping, read_pages

TOO_WIDE_FOR_MINI = {"Žg-0123456", "16"}


def faces_pdf(cards, style):
    """A page for each face."""
    document = Document(style)
    for card in cards:
        for face in card_piece(card, style):
            with document.page(style.size) as pen:
                draw_on_ground(pen, face, style.size)
    return document.finish()


def faces(card):
    return read_pages(faces_pdf([card], PLAIN))


def fitting(deck, size):
    return [card for card in deck.cards if size != "mini" or card.id not in TOO_WIDE_FOR_MINI]


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "mini", "88x63"])
def test_nothing_comes_within_4_mm_of_the_cut(worst, size):
    style = style_for(size, deck=worst)
    pixels = tuple(round(8 * side) for side in style.size)
    cards = fitting(worst, size)
    data = faces_pdf(cards, style)
    for page in range(2 * len(cards)):
        assert narrowest_margin(rasterise(data, page, pixels)) >= 4 * 8, cards[page // 2].id


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "mini"])
def test_no_text_is_under_6_pt_or_on_other_text(worst, size, language):
    for page in read_pages(faces_pdf(fitting(worst, size), style_for(size, language=language))):
        assert min(label.size for label in page.labels) >= 5.999
        assert not overlapping(page.labels)


def test_the_front_shows_the_challenge_and_nothing_of_the_solution(worst):
    card = worst.card("one")
    front, _ = faces(card)
    assert front.texts == ["one", "Easy", "First bites", "×1", "×1", "×2", "×2"]
    other = replace(card, solution=analyse(card.grid).solution, solutions=1)
    assert other.solution != card.solution
    assert card_png(other, Faces.FRONT, 100, PLAIN) == card_png(card, Faces.FRONT, 100, PLAIN)


def test_the_back_numbers_each_stop_and_each_insect_where_the_rules_put_them(worst):
    backs = read_pages(faces_pdf(worst.cards, PLAIN))[1::2]
    for card, page in zip(worst.cards, backs, strict=True):
        board = plan_back(card, PLAIN).board
        on_cells, on_ring = {}, {}
        for label in page.labels[1:]:  # all but the id
            x, y = label.box.middle
            row, column = int((y - board.box.top) // board.cell), int((x - board.box.left) // board.cell)
            in_rows, in_columns = 0 <= row < card.grid.shape.rows, 0 <= column < card.grid.shape.columns
            if in_rows and in_columns:
                on_cells[row, column] = int(label.text)
            elif label.text.isdigit() and y < board.box.bottom + board.cell:
                if in_columns:
                    stop = Stop(Side.TOP if row < 0 else Side.BOTTOM, column + 1)
                else:
                    stop = Stop(Side.LEFT if column < 0 else Side.RIGHT, row + 1)
                on_ring.setdefault(int(label.text), stop)
        bites = card.solution.replay(card.grid)
        assert on_cells == {cell: turn for turn, bite in enumerate(bites, 1) for cell in bite.cells}
        assert on_ring == {turn: bite.stop for turn, bite in enumerate(bites, 1)}
        counts = Counter(text for text in page.texts if text.startswith("×"))
        assert counts == Counter(f"×{len(bite.cells)}" for bite in bites if len(bite.cells) > 1)


def test_the_back_says_whether_the_solution_is_the_only_one(classic, expert):
    assert "One of 24 solutions" in faces(classic.cards[0])[1].texts
    assert "The only solution" in faces(expert.cards[0])[1].texts


def test_a_small_card_drops_the_strip_and_then_refuses(worst):
    mini = style_for("mini", deck=worst)
    assert all(plan_back(card, style_for(deck=worst)).strip for card in worst.cards)
    assert plan_back(worst.card("one"), mini).strip
    assert not plan_back(worst.card("60"), mini).strip
    with pytest.raises(FitError, match=r"5x5 grid of card '16' .* 44x63 mm"):
        plan_back(worst.card("16"), mini)


def test_the_insects_differ_in_outline_alone():
    def silhouette(kind):
        image = picture(
            lambda pen: pen.stamp(pen.theme.prey[kind], at=(0, 0), scale=0.06), Size(7, 7), (84, 84), PLAIN
        )
        ground = Image.new("RGB", image.size, image.getpixel((0, 0)))
        return (
            ImageChops.difference(image, ground)
            .convert("L")
            .point(lambda value: 255 * (value > 3))
            .convert("1")
        )

    for one, other in combinations(map(silhouette, Kind), 2):
        shared = ImageChops.logical_and(one, other).histogram()[-1]
        assert shared / ImageChops.logical_or(one, other).histogram()[-1] < 0.65


@pytest.mark.parametrize(
    ("side", "dpi", "pixels"),
    [("front", 300, (744, 1039)), ("both", 300, (1488, 1039)), ("back", 100, (248, 346))],
)
def test_a_picture_has_its_exact_size_and_records_its_dpi(classic, side, dpi, pixels):
    image = Image.open(BytesIO(card_png(classic.cards[0], Faces(side), dpi, PLAIN)))
    assert (image.size, image.mode) == (pixels, "RGB")
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.01)
