"""Printers with wide borders or a wrong scale, and people who print copies or cut the backs out apart."""

from collections import Counter

import pytest
from PIL import ImageOps

import kameleo_cards
from kameleo_cards.jobs.options.lengths import read_scale
from kameleo_cards.support.errors import OptionError
from tests.paper import content_box, images, read_pages


def export(deck, **options):
    return kameleo_cards.export(deck, **options).read_bytes()


def is_marked(page, x, y):
    """On a page of 10 pixels to the millimetre, from its corner."""
    return page.convert("L").crop((10 * x - 2, 10 * y - 2, 10 * x + 2, 10 * y + 2)).getextrema()[0] < 180


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize(("paper", "margin"), [("a4", 10), ("letter", 12.7), ("a4", 25)])
def test_a_wide_margin_stays_blank_and_loses_no_text(deck_of, layout, paper, margin):
    data = export(deck_of(10), paper=paper, margin=margin, layout=layout, marks="lines")
    pages = read_pages(data)
    for page, image in zip(pages, images(data, 127), strict=True):
        left, top, right, bottom = content_box(image)
        assert min(left, top, image.width - right, image.height - bottom) / 5 >= margin - 0.3
        for label in page.labels:
            assert max(-label.box[0], label.box[2]) <= page.width / 2 - margin + 0.2, label
            assert max(-label.box[1], label.box[3]) <= page.height / 2 - margin + 0.2, label
    assert sum(page.texts.count("K10") for page in pages) == 2 and "100 mm" in pages[0].texts


@pytest.mark.parametrize("marks", ["corners", "lines"])
@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts", "backs"])
@pytest.mark.parametrize(("paper", "margin"), [("a4", None), ("letter", None), ("a5", 5)])
def test_cut_marks_keep_out_of_a_usual_margin(deck_of, paper, margin, layout, marks):
    back_marks = layout in ("duplex", "backs")
    options = {"paper": paper, "margin": margin, "layout": layout, "marks": marks, "back_marks": back_marks}
    for image in images(export(deck_of(3), low_ink=True, **options), 127):
        left, top, right, bottom = content_box(image)
        assert min(left, top, image.width - right, image.height - bottom) / 5 >= (margin or 6.7) - 0.3


def test_a_narrow_margin_fits_more(deck_of):
    pages = (len(read_pages(export(deck_of(9), bleed=2, margin=margin))) for margin in (None, 0))
    assert list(pages) == [4, 2]


def test_margins_that_leave_no_room_are_named(run):
    assert "a smaller --margin" in run("export", "--paper", "a5", "--margin", "40").stderr


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("scale", [(97, 98.5), (102, 95)])
def test_a_printer_that_prints_short_gives_true_cards(deck_of, flip, scale):
    true, stretched = (read_pages(export(deck_of(9), flip=flip, scale=it)) for it in (None, scale))
    for wanted, page in zip(true, stretched, strict=True):
        assert (page.width, page.height) == (wanted.width, wanted.height)
        for card in ("K1", "K6", "K9"):
            label, goal = page.find(card), wanted.find(card)
            printed = label.x * scale[0] / 100, label.y * scale[1] / 100
            assert printed == pytest.approx((goal.x, goal.y), abs=0.01)


def test_no_stretch_pushes_a_card_off_the_page(deck_of):
    for page in read_pages(export(deck_of(9), paper="letter", scale=90)):
        assert all(max(-x.box[1], x.box[3]) < page.height / 2 for x in page.labels)


@pytest.mark.parametrize(
    ("typed", "scale"),
    [
        ("99,98", (99, 98)),
        ("99,5", (99.5, 99.5)),
        ("97%", (97, 97)),
        ("9.9cm, 98mm", (99, 98)),
        (98, (98, 98)),
    ],
)
def test_a_scale_is_what_the_rulers_measure(typed, scale):
    assert read_scale(typed) == scale


@pytest.mark.parametrize("typed", ["1.02,1", "0.97", "50,100", "100,80", "nan", ""])
def test_a_factor_is_not_taken_for_a_scale(typed):
    with pytest.raises(OptionError, match="rulers"):
        read_scale(typed)


def test_copies_share_sheets_and_keep_their_backs(deck_of):
    pages = read_pages(export(deck_of(4), copies=3))
    ids = [[label for label in page.labels if label.text in ("K1", "K2", "K3", "K4")] for page in pages]
    assert len(pages) == 4 and set(Counter(x.text for page in ids for x in page).values()) == {6}
    for fronts, backs in (ids[:2], ids[2:]):
        places = [
            {(side * round(x.x / 63), round(x.y / 88)): x.text for x in labels}
            for side, labels in ((1, fronts), (-1, backs))
        ]
        assert places[0] == places[1]


def test_copies_of_a_kit_are_whole_kits(deck_of):
    one, two = (read_pages(kameleo_cards.kit(deck_of(2), copies=n).read_bytes()) for n in (1, 2))
    assert two == 2 * one


@pytest.mark.parametrize("flip", ["long", "short"])
def test_back_marks_lie_behind_the_marks_of_the_front(deck_of, flip):
    front, back = images(export(deck_of(4), back_marks=True, flip=flip), 254)
    back = ImageOps.mirror(back) if flip == "long" else ImageOps.flip(back)
    corners = [(10.5 + 63 * column, 16.5 + 88 * row) for column in range(4) for row in range(4)]
    marked = [is_marked(front, *corner) for corner in corners]
    assert marked.count(True) == 10 and marked == [is_marked(back, *corner) for corner in corners]


def test_on_a_sheet_to_fold_only_the_cuts_are_long_lines(deck_of):
    (page,) = images(export(deck_of(3), layout="fold", card_size="63x100", paper="150x350"), 254)

    def inked(x):
        return sum(is_marked(page, x, y) for y in range(126, 224))

    assert inked(12) == inked(138) == 98
    assert 4 < inked(75) < 15
