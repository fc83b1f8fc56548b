import re
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from kameleo_cards.art.geometry import Size
from kameleo_cards.lettering.words import words_in
from kameleo_cards.printing.leaves import bind
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.kit.box import Net, box_leaves
from kameleo_cards.products.kit.playing_pieces import token_leaves
from kameleo_cards.products.kit.rules import duel_frames, solo_frames
from kameleo_cards.products.page import Order
from kameleo_cards.rules.examples import LOSING_PLAY, WINNING_PLAY
from kameleo_cards.support.errors import FitError
from tests.making import PLAIN, kit_of, press_for, style_for
from tests.paper import darkness, images, read_pages, through_the_paper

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
    return str(
        next(
            kind
            for known, kind in TOKEN_COLOURS.items()
            if max(abs(a - b) for a, b in zip(known, colour, strict=True)) < 3
        )
    )


def reverse_centres(page):
    labels = [label for label in page.labels if label.text == "eaten"]
    return [((x.box[0] + x.box[2]) / 2, x.y + (7.4 if x.angle else -7.4)) for x in labels]


FOUR_OF_EACH = sorted(["ant", "beetle", "caterpillar", "fly"] * 4)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_token_has_an_eaten_reverse(classic, flip):
    data = part(classic, "tokens", flip=flip, back_offset="1,-2")
    (front, back), image = read_pages(data), images(data, 254)[0]
    centres = [through_the_paper(x - 1, y + 2, flip) for x, y in reverse_centres(back)]
    assert sorted(kind_at(image, front, *centre) for centre in centres) == FOUR_OF_EACH


def test_tokens_can_be_folded_instead(classic):
    data = part(classic, "tokens", layout="fold", paper="letter")
    (page,), (image,) = read_pages(data), images(data, 254)
    assert sorted(kind_at(image, page, x - 25, y) for x, y in reverse_centres(page)) == FOUR_OF_EACH


def test_both_sides_of_the_chameleon_face_the_same_end(classic):
    data = part(classic, "tokens")
    page, image = read_pages(data)[0], images(data, 254)[0].convert("L")
    (sides,) = [box for box in page.paths if (round(box[2] - box[0]), round(box[3] - box[1])) == (48, 68)]
    tent = image.crop([round(10 * (edge + half)) for edge, half in zip(sides, [105, 148.5] * 2, strict=True)])

    def change(other):
        return ImageStat.Stat(ImageChops.difference(tent, other)).mean[0]

    assert change(ImageOps.flip(tent)) < change(ImageOps.mirror(tent)) / 3


def test_each_shape_has_a_mat_with_exactly_its_stops(classic, expert):
    for deck in (classic, expert):
        mats = {}
        for page in read_pages(part(deck, "mats", layout="fold", paper="letter")):
            shape = tuple(map(int, re.findall(r"\d", page.texts[0])))
            mats[shape] = [text for text in page.texts if re.fullmatch(r"(top|right|bottom|left) \d", text)]
        assert mats == {card.grid.shape: list(map(str, card.grid.shape.stops)) for card in deck.cards}


def test_hints_keep_the_start_apart_from_the_first_bite(deck_of):
    deck = deck_of(61)
    pages = read_pages(part(deck, "hints"))
    starts, bites = ([text for page in pages[side::2] for text in page.texts] for side in (0, 1))
    for card in deck.cards:
        assert starts[starts.index(card.id) + 1] == str(card.solution.start)
        assert bites[bites.index(card.id) + 1] == str(card.solution.eat[0])
    assert not set(starts) & {"ant", "beetle", "caterpillar", "fly"}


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
    assert {"Two players", "Reading a card", "Cannot bite, and loses"} <= set(second.texts)


@pytest.mark.parametrize(
    ("count", "size", "stock", "layout", "inside"),
    [
        (60, "poker", 0.3, "duplex", (65, 90, 20)),
        (60, "poker", 0.3, "fold", (65, 90, 38)),
        (27, "tarot", 0.5, "duplex", (72, 122, 15.5)),
        (2, "mini", 0.1, "duplex", (46, 65, 8)),
    ],
)
def test_the_box_is_drawn_to_the_size_of_the_deck(deck_of, count, size, stock, layout, inside):
    page = read_pages(part(deck_of(count), "box", style_for(size), stock, layout=layout, paper="letter"))[0]
    panels = [
        sorted((round(box[2] - box[0] - 0.1, 1), round(box[3] - box[1] - 0.1, 1))) for box in page.paths
    ]
    width, height, depth = inside
    assert [panels.count(sorted(face)) for face in ((width, height), (depth, height), (width, depth))] == [
        2,
        2,
        2,
    ]
    assert "glue" in page.texts


def test_every_fold_of_the_box_runs_from_cut_to_cut():
    net = Net.holding(Size(63, 88), 18)
    cut = {(round(x, 6), round(side * y, 6)) for x, y in net.upper_edge() for side in (1, -1)}
    assert len(net.folds()) == 12
    assert all((round(x, 6), round(y, 6)) in cut for fold in net.folds() for x, y in fold)


def test_a_box_too_large_for_the_paper_is_refused(deck_of):
    with pytest.raises(FitError, match=r"a box 92 mm deep takes .* 'part'"):
        part(deck_of(300), "box")


def test_nothing_is_printed_behind_the_box_and_feeding_by_hand_keeps_step(classic):
    duplex, fronts, backs = (
        read_pages(kit_of(classic, press_for(layout=layout), PLAIN).data)
        for layout in ("duplex", "fronts", "backs")
    )
    assert duplex[-2].texts[0].startswith("Tuck box") and duplex[-1].texts[0] == "This side stays blank."
    assert [page.texts[0] for page in duplex] == [
        page.texts[0] for pair in zip(fronts, backs, strict=True) for page in pair
    ]


def test_a_low_ink_kit_takes_at_most_half_the_ink(classic):
    full, low = (kit_of(classic, press_for(), style_for(low_ink=low_ink)).data for low_ink in (False, True))
    assert darkness(low) <= darkness(full) / 2


@pytest.mark.parametrize("maker", [token_leaves, box_leaves])
@pytest.mark.parametrize(("layout", "count"), [("duplex", 9), ("fold", 60)])
def test_the_cuts_of_a_page_are_data_that_lie_on_its_printed_lines(deck_of, maker, layout, count):
    deck, press = deck_of(count), press_for(layout=layout)
    style = style_for(low_ink=True, deck=deck)
    (leaf,) = maker(Order(deck, style, press, 0.3))
    bare = leaf._replace(front=lambda pen: None)
    ink = images(bind([bare], press, style).data, 254)[0].convert("L")

    def inked(start, end):
        """The share of a line that has ink on it."""
        spots = [
            [10 * (a + (b - a) * n / 50 + half) for a, b, half in zip(start, end, (105, 148.5), strict=True)]
            for n in range(50)
        ]
        return sum(ink.crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 160 for x, y in spots) / 50

    outlines = [
        x
        for cut in leaf.cuts
        for x in ([cut.outline] if hasattr(cut, "outline") else [t.corners for t in cut.trims])
    ]
    assert len(outlines) == (17 if maker is token_leaves else 1)
    assert all(inked(*edge) == 1 for outline in outlines for edge in pairwise([*outline, outline[0]]))
    assert all(0.3 < inked(*fold) < 0.9 for cut in leaf.cuts for fold in cut.folds)
