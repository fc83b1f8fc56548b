"""A book explains the signs that its hints use, and no others."""

from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.products.worksheets.signs import signs_in_hints
from kameleo_cards.puzzles.reasoning.signs import Sign
from tests.hint_reader import TITLES
from tests.paper import overlapping, read_pages

HEADINGS = {"Out of reach", "An empty stop", "One meal, two stops"}
TELLTALES = {
    Sign.EMPTY_STOP: "where nothing is left to eat",
    Sign.ONE_MEAL: "share one meal",
}


def book_of(deck):
    return read_pages(kameleo_cards.worksheets(deck, booklet=True, reading_order=True).read_bytes())


def text_of(pages):
    return " ".join(text for page in pages for text in page.texts).replace("\N{NO-BREAK SPACE}", " ")


def assert_no_hint_faces_another(pages):
    for left, right in zip(pages[1::2], pages[2::2], strict=False):
        assert len({left.texts[0], right.texts[0]} & {*TITLES, "Solutions"}) <= 1


def test_a_book_whose_hints_need_no_sign_never_mentions_one():
    Path("easy.yaml").write_text("cards: [{grid: FAA/FCF/.A., given_start: bottom 2, course_chapter: 1}]")
    pages = book_of("easy.yaml")
    assert "sign" not in text_of(pages).lower().replace("design", "")
    assert_no_hint_faces_another(pages)


@pytest.mark.parametrize(
    ("signs", "headings"),
    [
        ([Sign.ONE_MEAL], {"One meal, two stops"}),
        ([Sign.EMPTY_STOP, Sign.ONE_MEAL], {"An empty stop", "One meal, two stops"}),
    ],
)
def test_a_book_has_only_the_signs_of_its_hints(logic, signs, headings):
    ids = [next(card.id for card in logic.cards if signs_in_hints([card]) == [sign]) for sign in signs]
    pages = book_of(logic.select(ids))
    hints = text_of(page for page in pages if page.texts[0] in TITLES)
    assert all(TELLTALES[sign] in hints for sign in signs)
    assert {text for page in pages for text in page.texts} & HEADINGS == headings
    assert "three signs" not in text_of(pages).lower()
    assert "token" not in text_of(pages)
    assert not any(overlapping(page.labels) for page in pages if HEADINGS & set(page.texts))
    assert_no_hint_faces_another(pages)
