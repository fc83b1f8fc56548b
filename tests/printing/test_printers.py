"""Printers with wide borders or a wrong scale, and people who print copies or cut the backs out apart."""

from collections import Counter

import pytest
from PIL import ImageOps

import kameleo_cards
from kameleo_cards.jobs.options.lengths import read_scale
from kameleo_cards.support.errors import OptionError
from tests.paper import images, is_marked, narrowest_margin, read_pages


def export(deck, **options):
    return kameleo_cards.export(deck, **options).read_bytes()


@pytest.mark.parametrize("layout", ["duplex", "fold"])
@pytest.mark.parametrize(("paper", "margin"), [("a4", 10), ("letter", 12.7), ("a4", 25)])
def test_a_wide_margin_stays_blank_and_loses_no_text(deck_of, layout, paper, margin):
    data = export(deck_of(10), paper=paper, margin=margin, layout=layout, marks="lines")
    pages = read_pages(data)
    for page, image in zip(pages, images(data, 127), strict=True):
        assert narrowest_margin(image) / 5 >= margin - 0.3
        for label in page.labels:
            assert max(-label.box.left, label.box.right) <= page.width / 2 - margin + 0.2, label
            assert max(-label.box.top, label.box.bottom) <= page.height / 2 - margin + 0.2, label
    assert sum(page.texts.count("K10") for page in pages) == 2
    assert "100 mm" in pages[0].texts


@pytest.mark.parametrize("marks", ["corners", "lines"])
@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts", "backs"])
@pytest.mark.parametrize(("paper", "margin"), [("a4", None), ("letter", None), ("a5", 5)])
def test_cut_marks_keep_out_of_a_usual_margin(deck_of, paper, margin, layout, marks):
    back_marks = layout in ("duplex", "backs")
    options = {"paper": paper, "margin": margin, "layout": layout, "marks": marks, "back_marks": back_marks}
    for image in images(export(deck_of(3), low_ink=True, **options), 127, grey=True):
        assert narrowest_margin(image) / 5 >= (margin or 6.7) - 0.3


def test_a_narrow_margin_fits_more(deck_of):
    assert len(read_pages(export(deck_of(9), bleed=2))) == 4
    assert len(read_pages(export(deck_of(9), bleed=2, margin=0))) == 2


def test_margins_that_leave_no_room_are_named(run):
    assert "a smaller --margin" in run("export", "--paper", "a5", "--margin", "40").stderr


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("scale", [(97, 98.5), (102, 95)])
def test_a_printer_that_prints_short_gives_true_cards(deck_of, flip, scale):
    true = read_pages(export(deck_of(9), flip=flip))
    stretched = read_pages(export(deck_of(9), flip=flip, scale=scale))
    for wanted, page in zip(true, stretched, strict=True):
        assert (page.width, page.height) == (wanted.width, wanted.height)
        for card in ("K1", "K6", "K9"):
            label, goal = page.find(card), wanted.find(card)
            printed = label.x * scale[0] / 100, label.y * scale[1] / 100
            assert printed == pytest.approx((goal.x, goal.y), abs=0.01)


def test_no_stretch_pushes_a_card_off_the_page(deck_of):
    for page in read_pages(export(deck_of(9), paper="letter", scale=90)):
        assert all(max(-label.box.top, label.box.bottom) < page.height / 2 for label in page.labels)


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
    assert len(pages) == 4
    assert set(Counter(label.text for page in ids for label in page).values()) == {6}
    for fronts, backs in (ids[:2], ids[2:]):
        in_front = {(round(label.x / 63), round(label.y / 88)): label.text for label in fronts}
        behind = {(-round(label.x / 63), round(label.y / 88)): label.text for label in backs}
        assert in_front == behind


def test_copies_of_a_kit_are_whole_kits(deck_of):
    one, two = (read_pages(kameleo_cards.kit(deck_of(2), copies=copies).read_bytes()) for copies in (1, 2))
    assert two == 2 * one


@pytest.mark.parametrize("flip", ["long", "short"])
def test_back_marks_lie_behind_the_marks_of_the_front(deck_of, flip):
    front, back = images(export(deck_of(4), back_marks=True, flip=flip), 254, grey=True)
    back = ImageOps.mirror(back) if flip == "long" else ImageOps.flip(back)
    corners = [(10.5 + 63 * column, 16.5 + 88 * row) for column in range(4) for row in range(4)]
    marked = [is_marked(front, *corner) for corner in corners]
    assert marked.count(True) == 10
    assert marked == [is_marked(back, *corner) for corner in corners]


def test_on_a_sheet_to_fold_only_the_cuts_are_long_lines(deck_of):
    (page,) = images(export(deck_of(3), layout="fold", card_size="63x100", paper="150x350"), 254, grey=True)

    def inked(x):
        return sum(is_marked(page, x, y) for y in range(126, 224))

    assert inked(12) == inked(138) == 98
    assert 4 < inked(75) < 15
