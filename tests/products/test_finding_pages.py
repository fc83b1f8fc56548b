"""Page numbers, bookmarks and advice, read back from finished files."""

from dataclasses import replace

import pypdfium2
import pytest

import kameleo_cards
from kameleo_cards.products.game import game_pdf
from kameleo_cards.products.page import KitSpec
from tests.making import PLAIN, press_for
from tests.paper import overlapping, read_pages


def page_names(path):
    pages = read_pages(path.read_bytes())
    return [text for page in pages for text in page.texts if text.startswith("Page")]


def bookmarks(path):
    with pypdfium2.PdfDocument(path) as document:
        return [
            (mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in document.get_toc()
        ]


def text_of(page):
    return " ".join(" ".join(page.texts).split())


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, ["Page 1 · Front 1/2", "Page 2 · Back 1/2", "Page 3 · Front 2/2", "Page 4 · Back 2/2"]),
        ({"layout": "fold"}, ["Page 1", "Page 2", "Page 3"]),
        ({"layout": "backs", "reverse_backs": True}, ["Page 1 · Back 2/2", "Page 2 · Back 1/2"]),
    ],
)
def test_a_page_shows_its_number_in_the_file(deck_of, options, names):
    found = page_names(kameleo_cards.export(deck_of(10), **options))
    assert [" ".join(name.split()) for name in found] == names


def test_a_narrow_margin_keeps_the_page_number_alone(deck_of):
    style = replace(PLAIN, words=PLAIN.words.but({"sheet_front": 3 * "The side to look at "}))
    spec = KitSpec(deck_of(1), style, press_for("150x200"), 0.3)
    front = read_pages(game_pdf(spec, []).data)[0]
    assert "Page 1" in [" ".join(text.split()) for text in front.texts]


def test_every_copy_of_a_game_is_numbered_as_its_guide_says(deck_of):
    names = page_names(kameleo_cards.game(deck_of(1), part=["mats"], layout="fold", copies=2))
    assert [name.split()[1] for name in names] == ["1", "2", "3", "1", "2", "3"]


def test_a_game_has_a_bookmark_for_each_part_and_each_sheet_of_cards(deck_of):
    assert bookmarks(kameleo_cards.game(deck_of(10), part=["tokens", "box"])) == [
        (0, "This guide", 1),
        (0, "Tokens and chameleon", 3),
        (0, "The first cards", 5),
        (1, "K1–K9", 5),
        (0, "More cards", 7),
        (1, "K10", 7),
        (0, "Box", 9),
    ]


def test_bookmarks_follow_backs_that_are_in_reverse(deck_of):
    backs = kameleo_cards.export(deck_of(10), layout="backs", reverse_backs=True)
    assert bookmarks(backs) == [(0, "Cards", 1), (1, "K10", 1), (1, "K1–K9", 2)]


def test_a_kit_has_a_bookmark_for_each_part(deck_of):
    kit = kameleo_cards.kit(deck_of(1), part=["rules", "mats"], layout="fold", language="fr")
    assert bookmarks(kit) == [(0, "Règle", 1), (0, "Tapis", 3)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_one_sided_starter_has_nine_cards_and_no_sheet_for_the_last(classic, paper):
    pages = read_pages(kameleo_cards.game(classic, starter=True, layout="fold", paper=paper).read_bytes())
    tokens = pages[4]
    assert [page.texts.count("Solution") for page in pages[4:]] == [1, 4, 4]
    assert "9" in tokens.texts
    assert tokens.texts.count("eaten") == 16
    assert not overlapping(tokens.labels)
    assert "Cut off the last card first" in text_of(pages[0])
    assert ["fold on the dashes and glue" in text_of(page) for page in pages] == 4 * [False] + 3 * [True]


@pytest.mark.parametrize("options", [{"margin": 10}, {"bleed": 2}])
def test_a_last_card_with_no_room_by_the_tokens_keeps_its_sheet(deck_of, options):
    game = kameleo_cards.game(deck_of(1), part=["tokens"], layout="fold", **options)
    assert [page.texts.count("Solution") for page in read_pages(game.read_bytes())] == [0, 0, 1]


@pytest.mark.parametrize(
    ("paper", "said", "unsaid"),
    [("letter", "80 lb", "g/m²"), ("legal", "on cardstock", "g/m²"), ("a4", "g/m²", "cardstock")],
)
def test_card_is_named_as_it_is_sold(deck_of, paper, said, unsaid):
    guide = read_pages(kameleo_cards.game(deck_of(1), part=["mats"], paper=paper).read_bytes())[0]
    assert said in text_of(guide)
    assert unsaid not in text_of(guide)


def test_words_of_ones_own_are_kept_on_letter(deck_of):
    style = replace(PLAIN, words=PLAIN.words.but({"guide_on_card": "su cartoncino"}))
    guide = read_pages(game_pdf(KitSpec(deck_of(1), style, press_for("letter"), 0.3), []).data)[0]
    assert "su cartoncino" in guide.texts
