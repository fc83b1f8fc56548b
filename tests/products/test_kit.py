import math
import re
from dataclasses import replace
from itertools import pairwise

import pytest

import kameleo_cards
from kameleo_cards.printing.leaves import bind
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.kit.box import box_leaves
from kameleo_cards.products.kit.box_net import Net
from kameleo_cards.products.kit.rules import duel_frames, solo_frames
from kameleo_cards.products.kit.tokens import TokenSheet
from kameleo_cards.products.page import KitSpec
from kameleo_cards.rules.examples import LOSING_PLAY, WINNING_PLAY
from kameleo_cards.support.errors import FitError
from kameleo_cards.wording.words import words_in
from tests.making import PLAIN, kit_of, press_for, style_for
from tests.paper import darkness, page_image, read_pages, through_the_paper
from tests.sight import INSECTS, see

TOKEN_COLOURS = {
    tuple(bytes.fromhex(shades.pale.full)): kind for kind, shades in PLAIN.theme.palette.kinds.items()
}


def part(deck, name, style=None, stock=0.3, **press):
    return kit_of(deck, press_for(**press), style or PLAIN, [Part(name)], stock).data


def kind_at(image, page, x, y):
    """The kind of the token whose middle is here: its colour must reach all four of its corners."""
    corners = [
        (x + page.width / 2 + dx, y + page.height / 2 + dy) for dx in (-9.6, 9.6) for dy in (-9.6, 9.6)
    ]
    (colour,) = {image.getpixel((round(10 * across), round(10 * down))) for across, down in corners}
    (kind,) = [kind for known, kind in TOKEN_COLOURS.items() if colour == pytest.approx(known, abs=2)]
    return str(kind)


def reverse_centres(page):
    labels = [label for label in page.labels if label.text == "eaten"]
    return [(label.box.middle[0], label.y + (7.4 if label.angle else -7.4)) for label in labels]


FOUR_OF_EACH = sorted(["ant", "beetle", "caterpillar", "fly"] * 4)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_token_has_an_eaten_reverse(classic, flip):
    data = kit_of(classic, press_for(flip=flip, back_offset="1,-2"), PLAIN, [Part.TOKENS, Part.MATS]).data
    front, back, *_ = read_pages(data)
    image = page_image(data, 254)
    centres = [through_the_paper(x - 1, y + 2, flip) for x, y in reverse_centres(back)]
    assert sorted(kind_at(image, front, *centre) for centre in centres) == FOUR_OF_EACH


def test_tokens_can_be_folded_instead(classic):
    data = part(classic, "tokens", layout="fold", paper="letter")
    (page,) = read_pages(data)
    image = page_image(data, 254)
    assert sorted(kind_at(image, page, x - 25, y) for x, y in reverse_centres(page)) == FOUR_OF_EACH


def test_each_token_shows_the_insect_of_its_colour(classic):
    data = part(classic, "tokens", layout="fold")
    (page,) = read_pages(data)
    image = page_image(data, 254)
    insects = next(see(data, dpi=100)).named(*INSECTS)
    assert sorted(insect.name for insect in insects) == FOUR_OF_EACH
    for insect in insects:
        assert kind_at(image, page, insect.x, insect.y) == insect.name


def test_the_standee_fits_on_a_stop_and_leaves_the_tokens_free(classic):
    tokens, mat = (
        read_pages(part(classic.select("1"), name, layout="fold"))[0] for name in ("tokens", "mats")
    )
    creases = [box for box in tokens.paths if box.height < 1 and 16 < box.width < 20]
    assert len(creases) == 4
    *_, hinge, middle = sorted(box.top for box in creases)
    floor = creases[0].width - 0.4, 2 * (middle - hinge)
    stop = next(box for box in mat.paths if 18 < box.width < 22)
    assert max(floor) < stop.width - 1.4


def test_the_kit_uses_its_paper(classic):
    for paper in ("a4", "letter"):
        pages = read_pages(kit_of(classic, press_for(paper), PLAIN, [Part.TOKENS, Part.MATS]).data)
        assert [page.texts.count("top 1") for page in pages] == [1, 1, 2, 1]
    assert read_pages(part(classic, "tokens"))[1].texts.count("eaten") == 32


def test_the_rule_sheet_plays_both_examples(classic):
    words = words_in("en")
    assert [(str(frame.position.stop), frame.caption) for frame in solo_frames(LOSING_PLAY, words)] == [
        ("bottom 2", "Eats 1 ant"),
        ("bottom 1", "Eats 2 caterpillars"),
        ("left 1", "Eats 2 flies"),
        ("top 2", "Lost"),
    ]
    assert [frame.caption[-1] for frame in duel_frames(LOSING_PLAY, words)] == list("12121")
    first, second = read_pages(part(classic, "rules"))
    assert {frame.caption for frame in solo_frames(WINNING_PLAY, words)} | {"Lost", "Won!"} <= set(
        first.texts
    )
    assert {"Play with a friend", "How to read a card", "Is stuck, and loses"} <= set(second.texts)


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_long_name_of_a_stop_stays_inside_its_picture_on_the_rule_sheet(classic, side):
    words = PLAIN.words.but({f"stop_{side}": "beyond the furthest shore {number}"})
    page = read_pages(part(classic, "rules", replace(PLAIN, words=words)))[0]
    names = [label for label in page.labels if re.search("beyond|furthest|shore", label.text)]
    assert len(names) >= 2
    picture_left, picture_right = 3, 93
    assert min(name.box.left for name in names) > picture_left
    assert max(name.box.right for name in names) < picture_right


@pytest.mark.parametrize(
    ("count", "size", "stock", "layout", "inside"),
    [
        (60, "poker", 0.3, "duplex", (65, 90, 24.8)),
        (60, "poker", 0.3, "fold", (65, 90, 47.6)),
        (60, "poker", 0.35, "fold", (65, 90, 55.2)),
        (27, "tarot", 0.5, "duplex", (72, 122, 23.5)),
        (2, "mini", 0.1, "duplex", (46, 65, 8)),
    ],
)
def test_the_box_is_drawn_to_the_size_of_the_cards_and_tokens(deck_of, count, size, stock, layout, inside):
    assert_is_a_box(
        part(deck_of(count), "box", style_for(size), stock, layout=layout, paper="letter"), *inside
    )


def assert_is_a_box(data, width, height, depth, boxes=1):
    paths = [box for page in read_pages(data) for box in page.paths]
    panels = [sorted((round(box.width - 0.1, 1), round(box.height - 0.1, 1))) for box in paths]
    faces = (width, height), (depth, height), (width, depth)
    assert [panels.count(sorted(face)) for face in faces] == [2 * boxes] * 3


def test_the_box_names_its_deck_its_size_and_how_many_cards_it_holds(classic):
    front, _ = read_pages(part(classic, "box"))
    assert front.texts[0] == "Tuck box, 65 × 90 × 25 mm"
    assert "Cards: 60 · Players: 1 or 2 · Age: 8 and up" in front.texts
    assert {label.angle for label in front.labels if label.text == classic.title} >= {0, 90, 180}
    assert "glue" in front.texts


@pytest.mark.parametrize(("back_marks", "depth"), [(False, 39.8), (True, 62.6)])
def test_a_box_for_sleeved_cards(back_marks, depth):
    assert_is_a_box(
        kameleo_cards.kit(part="box", sleeves=True, back_marks=back_marks).read_bytes(), 69, 94, depth
    )


def test_a_deck_too_thick_for_one_box_gets_several(deck_of):
    assert_is_a_box(part(deck_of(600), "box"), 65, 90, 96.8, boxes=2)


@pytest.mark.parametrize("net", [Net(65, 90, 20), *Net(65, 90, 55).halves()])
def test_every_fold_of_the_box_runs_from_cut_to_cut(net):
    outline, folds, _ = net.cutout()
    assert len(folds) == (12 if len(net.lids) == 2 else 6)
    assert all(min(math.dist(end, point) for point in outline) < 1e-6 for fold in folds for end in fold)
    xs, ys = zip(*outline, strict=True)
    assert (-2 * min(xs), -2 * min(ys), 2 * max(xs), 2 * max(ys)) == pytest.approx((*net.size, *net.size))


def test_a_box_too_large_for_the_paper_is_refused(deck_of):
    with pytest.raises(FitError, match=r"half of the box takes .* 'part'"):
        part(deck_of(30), "box", paper="a6")


def test_nothing_is_printed_behind_the_box_and_feeding_by_hand_keeps_step(classic):
    deck = classic.select("1,20,40,60")
    duplex, fronts, backs = (
        read_pages(kit_of(deck, press_for(layout=layout), PLAIN).data)
        for layout in ("duplex", "fronts", "backs")
    )
    assert duplex[-2].texts[0].startswith("Tuck box")
    assert duplex[-1].texts[0] == "This side stays blank."
    assert [page.texts[0] for page in duplex] == [
        page.texts[0] for pair in zip(fronts, backs, strict=True) for page in pair
    ]


def test_a_low_ink_kit_takes_at_most_half_the_ink(classic):
    full, low = (kit_of(classic, press_for(), style_for(low_ink=low_ink)).data for low_ink in (False, True))
    assert darkness(low) <= darkness(full) / 2


def token_leaves(spec):
    return [TokenSheet(spec).leaf()]


def outlines_of(cut):
    return [cut.outline] if hasattr(cut, "outline") else [trim.corners for trim in cut.trims]


@pytest.mark.parametrize(
    ("maker", "layout", "count", "pieces"),
    [
        (token_leaves, "duplex", 9, 34),
        (token_leaves, "fold", 30, 17),
        (box_leaves, "duplex", 9, 1),
        (box_leaves, "fold", 30, 1),
    ],
)
def test_the_cuts_of_a_page_are_data_that_lie_on_its_printed_lines(deck_of, maker, layout, count, pieces):
    deck = deck_of(count)
    press = press_for(layout=layout)
    style = style_for(low_ink=True, deck=deck)
    (leaf,) = maker(KitSpec(deck, style, press, 0.3))
    bare = leaf._replace(front=lambda pen: None)
    ink = page_image(bind([bare], press, style).data, 254, grey=True)

    def inked(start, end):
        """The share of a line that has ink on it."""
        spots = [
            [10 * (a + (b - a) * n / 50 + half) for a, b, half in zip(start, end, (105, 148.5), strict=True)]
            for n in range(50)
        ]
        return sum(ink.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 160 for x, y in spots) / 50

    outlines = [outline for cut in leaf.cuts for outline in outlines_of(cut)]
    assert len(outlines) == pieces
    assert all(inked(*edge) == 1 for outline in outlines for edge in pairwise([*outline, outline[0]]))
    assert all(0.3 < inked(*fold) < 0.9 for cut in leaf.cuts for fold in cut.folds)
