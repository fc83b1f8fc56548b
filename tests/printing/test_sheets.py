"""Sheets of cards: as pure numbers, and as finished PDFs that are turned over, folded and cut."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kameleo_cards.art.geometry import Size
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.press import Flip
from kameleo_cards.printing.sheet import back_page, plan_sheet
from kameleo_cards.products.cards import card_piece, deck_pdf
from kameleo_cards.support.errors import FitError
from tests.making import PLAIN, press_for, style_for
from tests.paper import darkness, has_colour, images, is_marked, read_pages, through_the_paper, turn


def sizes(low, high):
    return st.builds(Size, st.floats(low, high), st.floats(low, high))


@given(sizes(150, 450), sizes(40, 110), st.floats(0, 5))
def test_pieces_keep_their_size_and_lie_apart_in_a_centred_printable_block(paper, piece, bleed):
    sheet = plan_sheet(replace(press_for(), paper=paper, bleed=bleed), piece)
    assert sheet.block.centre == pytest.approx((0, 0))
    margins = (paper.width - sheet.block.width) / 2, (paper.height - sheet.block.height) / 2
    assert min(margins) > 6.699
    assert max(margins) > 10.999
    for trim in sheet.trims:
        assert sorted(trim.size) == pytest.approx(sorted(piece))
    for one, other in combinations(sheet.trims, 2):
        assert max(other.left - one.right, other.top - one.bottom) > 2 * bleed - 1e-6


@given(sizes(150, 450), sizes(40, 110), st.sampled_from(Flip), st.floats(-5, 5), st.floats(-5, 5))
def test_every_back_lands_upright_behind_its_front_plus_the_offset(paper, piece, flip, right, down):
    page = back_page(flip, (right, down))
    for front in plan_sheet(replace(press_for(), paper=paper), piece).placements:
        back = front.overleaf()
        assert through_the_paper(*turn(*back.at, page.angle), flip) == pytest.approx(front.at, abs=1e-6)
        top_of_back = through_the_paper(*turn(0, -1, back.angle + page.angle), flip)
        assert top_of_back == pytest.approx(turn(0, -1, front.angle), abs=1e-6)
    assert page.at == (right, down)


@pytest.mark.parametrize(
    ("paper", "bleed", "capacity", "turned"),
    [
        ("a4", 0, 9, False),
        ("letter", 0, 9, False),
        ("legal", 0, 10, True),
        ("a3", 0, 18, True),
        ("a4", 3, 8, True),
        ("letter", 3, 6, True),
    ],
)
def test_cards_a_sheet(paper, bleed, capacity, turned):
    sheet = plan_sheet(press_for(paper, bleed=bleed), Size(63, 88))
    assert (sheet.capacity, sheet.turned) == (capacity, turned)


def locate(deck, style, pdf, side, pages=slice(None)):
    """For each card: the page, centre and angle of one face, worked out from where its id is printed."""
    alone = Document(PLAIN)
    for card in deck.cards:
        with alone.page(style.size) as pen:
            card_piece(card, style)[side](pen)
    sheets = read_pages(pdf.data)[pages]
    places = {}
    for card, face in zip(deck.cards, read_pages(alone.finish()), strict=True):
        own = face.find(card.id)
        ((number, label),) = [
            (number, label)
            for number, page in enumerate(sheets)
            for label in page.labels
            if label.text == card.id and label.size == pytest.approx(own.size, abs=0.01)
        ]
        x, y = turn(own.x, own.y, label.angle)
        places[card.id] = (number, label.x - x, label.y - y, label.angle)
    return places


def assert_backs_behind_fronts(fronts, backs, flip):
    assert len({(sheet, x, y) for sheet, x, y, _ in fronts.values()}) == len(fronts)
    for card, (sheet, x, y, angle) in fronts.items():
        back_sheet, back_x, back_y, back_angle = backs[card]
        assert back_sheet == sheet
        assert through_the_paper(back_x, back_y, flip) == pytest.approx((x, y), abs=0.01)
        assert through_the_paper(*turn(0, -1, back_angle), flip) == pytest.approx(
            turn(0, -1, angle), abs=1e-6
        )


def check_duplex(deck, press, style):
    pdf = deck_pdf(deck, press, style)
    fronts = locate(deck, style, pdf, 0, slice(0, None, 2))
    assert_backs_behind_fronts(fronts, locate(deck, style, pdf, 1, slice(1, None, 2)), press.flip)
    return pdf, fronts


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("count", "pages", "paper"), [(1, 2, "a4"), (8, 2, "letter"), (10, 4, "a4"), (19, 6, "a4")]
)
def test_each_back_is_behind_its_own_front(deck_of, count, pages, paper, flip):
    pdf, fronts = check_duplex(deck_of(count), press_for(paper, flip=flip), PLAIN)
    assert len(read_pages(pdf.data)) == pdf.pages == pages
    for index, (sheet, x, y, angle) in enumerate(fronts.values()):
        assert (sheet, x, y, angle) == pytest.approx(
            (index // 9, 63 * (index % 3 - 1), 88 * (index % 9 // 3 - 1), 0), abs=0.01
        )


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "size", "bleed"),
    [
        ("legal", "poker", 0),
        ("a4", "poker", 3),
        ("a3", "tarot", 1),
        ("a4", "mini", 0),
        ("150x102", "bridge", 0),
    ],
)
def test_other_papers_and_cards(deck_of, paper, size, bleed, flip):
    pdf, _ = check_duplex(deck_of(11), press_for(paper, flip=flip, bleed=bleed), style_for(size))
    assert all(page.width < page.height for page in read_pages(pdf.data))


@pytest.mark.parametrize(("flip", "reverse"), [("long", False), ("short", True)])
def test_feeding_by_hand(deck_of, flip, reverse):
    deck = deck_of(20)
    fronts, backs = (
        deck_pdf(deck, press_for("a4", layout, flip, reverse_backs=reverse), PLAIN)
        for layout in ("fronts", "backs")
    )
    assert fronts.pages == backs.pages == 3
    fed = slice(None, None, -1 if reverse else 1)
    assert_backs_behind_fronts(locate(deck, PLAIN, fronts, 0), locate(deck, PLAIN, backs, 1, fed), flip)


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("letter", "tarot"), ("a3", "bridge")])
def test_a_fold_brings_each_back_behind_its_front(deck_of, paper, size):
    deck = deck_of(7)
    style = style_for(size)
    pdf = deck_pdf(deck, press_for(paper, "fold", bleed=1), style)
    backs = locate(deck, style, pdf, 1)
    for card, (sheet, x, y, angle) in locate(deck, style, pdf, 0).items():
        across, down = turn(style.size.width, 0, angle)
        assert backs[card] == pytest.approx((sheet, x + across, y + down, angle), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_the_backs_alone_by_exactly_that_much(deck_of, flip):
    plain, moved = (
        read_pages(deck_pdf(deck_of(4), press_for(flip=flip, back_offset=offset), PLAIN).data)
        for offset in ("0,0", "-1.5,2.25")
    )
    assert moved[0] == plain[0]
    for before, after in zip(plain[1].labels, moved[1].labels, strict=True):
        assert (after.x - before.x, after.y - before.y) == pytest.approx((-1.5, 2.25), abs=0.002)


@pytest.mark.parametrize(
    ("marks", "corner", "edge"), [("corners", True, False), ("lines", True, True), ("none", False, False)]
)
def test_cut_marks_are_on_the_fronts_alone(deck_of, marks, corner, edge):
    front, back = images(deck_pdf(deck_of(9), press_for(marks=marks), PLAIN).data, 254, grey=True)
    assert [is_marked(front, 73.5, y) for y in (14, 105.5, 150)] == [corner, corner, edge]
    assert not any(is_marked(back, 73.5, y) for y in (14, 105.5, 150))


@pytest.mark.parametrize(
    ("paper", "layout", "flip", "duplex", "advice"),
    [
        ("a4", "duplex", "long", "/DuplexFlipLongEdge", "flip on the long edge"),
        ("letter", "duplex", "short", "/DuplexFlipShortEdge", "flip on the short edge"),
        ("a4", "fold", "long", "/Simplex", "fold on the dashes"),
    ],
)
def test_the_printer_and_its_owner_are_both_told_how_to_print(deck_of, paper, layout, flip, duplex, advice):
    data = deck_pdf(deck_of(9), press_for(paper, layout, flip), PLAIN).data
    with pikepdf.open(BytesIO(data)) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == duplex
    page = read_pages(data)[0]
    assert "100 mm" in page.texts
    assert any("Print at 100%" in text and advice in text for text in page.texts)


def test_the_classic_pdf_is_small_vector_art_with_embedded_fonts_and_always_the_same(classic):
    data = deck_pdf(classic, press_for(), PLAIN).data
    assert data == deck_pdf(classic, press_for(), PLAIN).data
    assert len(data) <= 300_000
    with pikepdf.open(BytesIO(data)) as pdf:
        assert not pdf.check_pdf_syntax()
        items = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary | pikepdf.Stream)]
        fonts = [item for item in items if item.get("/Type") == "/Font"]
        assert fonts
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)
        assert not any(item.get("/Subtype") == "/Image" for item in items)


@pytest.mark.parametrize("name", ["classic", "expert"])
def test_low_ink_takes_at_most_half_the_ink_and_no_colour(name, request):
    deck = request.getfixturevalue(name)
    deck = replace(deck, cards=deck.cards[:: len(deck.cards) // 9][:9])
    full, low = (deck_pdf(deck, press_for(), style_for(low_ink=low_ink)).data for low_ink in (False, True))
    assert darkness(low) <= darkness(full) / 2
    assert not any(map(has_colour, images(low, 30)))


@pytest.mark.parametrize(
    ("press", "size", "numbers"),
    [
        (press_for("105x148"), "100x140", "100x140 mm, but paper of 105x148 mm has 91.6x126 mm"),
        (press_for("60x90"), "mini", "100x100 mm or more"),
        (press_for(), "30x40", "at least 40x55 mm"),
        (press_for("letter", back_offset="0,8"), "poker", "7.7 mm down"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_numbers(deck_of, press, size, numbers):
    with pytest.raises(FitError, match=numbers):
        deck_pdf(deck_of(1), press, style_for(size))


def test_markup_in_a_title_is_printed_as_typed(checked):
    deck = checked("cards: [{id: '(a)\\', title: '<b>&amp;</b> {x} ) Tj', grid: AB/CF}]").deck()
    front, _ = read_pages(deck_pdf(deck, press_for(), PLAIN).data)
    assert {"(a)\\", "<b>&amp;</b> {x} ) Tj"} <= set(front.texts)
