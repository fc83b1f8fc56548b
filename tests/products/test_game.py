import re
from dataclasses import replace

import pytest

import kameleo_cards
from tests.paper import images, narrowest_margin, read_pages

HOW_TO_KNOW = {
    "Guide and mats": "To start playing",
    "Rules": "How to play",
    "Tokens and": "Tokens and chameleon",
    "The first cards": "^K1$",
    "More cards": "^K20$",
    "Box": "Tuck box",
    "Hints": "(First|Second|Third) hints",
}


def game(*arguments, **options):
    return read_pages(kameleo_cards.game(*arguments, **options).read_bytes())


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
def test_the_guide_names_every_page_rightly(deck_of, layout):
    pages = game(deck_of(20), layout=layout)
    guide = pages[0].texts
    named = []
    for index, text in enumerate(guide):
        if numbers := re.fullmatch(r"pages? (\d+)(?:–(\d+))?", text):
            entry = pages[int(numbers[1]) - 1 : int(numbers[2] or numbers[1])]
            name = guide[index + 2].removesuffix(" chameleon")
            assert any(re.search(HOW_TO_KNOW[name], text) for page in entry for text in page.texts), name
            assert (guide[index + 1] == "on card") == (name not in ("Guide and mats", "Rules", "Hints"))
            named += entry
    assert named == pages
    assert any(re.fullmatch(rf"This can wait: pages \d+–{len(pages)}", text) for text in guide)


def test_the_cards_of_a_game_are_the_sheets_that_export_makes(deck_of):
    options = {"flip": "short", "back_offset": "1,2", "paper": "letter"}
    cards = read_pages(kameleo_cards.export(deck_of(12), **options).read_bytes())
    sheets = [page.labels[:-3] for page in game(deck_of(12), **options)]  # all but the notes in the margin
    first = sheets.index(cards[0].labels[:-3])
    assert first % 2 == 0
    assert sheets[first : first + 4] == [page.labels[:-3] for page in cards]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["classic", "expert", "logic"])
def test_a_starter_is_a_whole_game_on_four_sheets(name, paper, request):
    deck = request.getfixturevalue(name)
    pages = game(deck, starter=True, paper=paper)
    texts = [text for page in pages for text in page.texts]
    cards = [card for card in deck.cards if card.id in pages[6].texts]
    assert len(pages) == 8
    assert len(cards) == 9
    assert cards[:6] == list(deck.cards[:6])
    assert texts.count("eaten") == 16
    assert "glue" in texts
    assert "Get ready" in texts
    assert {text for text in texts if re.fullmatch(r"\d × \d", text)} == {
        "{} × {}".format(*card.grid.shape) for card in cards
    }


def test_a_starter_passes_over_cards_whose_mats_would_not_fit(classic, expert, worst):
    mixed = replace(classic, cards=(*worst.cards[:7], *expert.cards[8:10], *expert.cards[18:]))
    assert len(game(mixed, starter=True)) == 8


def test_a_whole_game_keeps_within_wide_margins(deck_of):
    for page in images(kameleo_cards.game(deck_of(20), margin=15, paper="letter").read_bytes(), 50.8):
        assert narrowest_margin(page) / 2 >= 14.4
