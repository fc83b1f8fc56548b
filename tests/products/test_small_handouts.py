"""Sheets and books of a few cards: choosing them by chapter, their size, their marks and their title."""

from dataclasses import replace
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.deck import SelectionError
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.products.worksheets.page_order import BookPage, in_order
from kameleo_cards.wording.released import released_phrases
from tests.hint_reader import TITLES, boxes_on
from tests.paper import photocopies, read_pages
from tests.products.test_handouts import COURSE
from tests.products.test_photocopy import is_black
from tests.products.test_worksheets import sheets


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    path = tmp_path_factory.mktemp("small") / "week.yaml"
    path.write_text(COURSE)
    return kameleo_cards.load(path)


def ids_on(data, deck):
    ids = {card.id for card in deck.cards}
    return [text for page in read_pages(data) for text in page.texts if text in ids]


def test_chapters_choose_cards_whether_stated_or_not(deck):
    unstated = replace(deck, cards=tuple(replace(card, course_chapter=None) for card in deck.cards))
    for cards in (deck, unstated):
        assert ids_on(sheets(cards, cards="K6,K0,K1,K2", chapter=[6, 1], no_solutions=True), deck) == [
            "K6",
            "K1",
        ]


def test_a_chapter_without_cards_is_a_warning_while_another_has_some(deck):
    with pytest.warns(UserWarning, match="no card is of chapter 2"):
        sheets(deck, cards="K1", chapter=[1, 2], no_solutions=True)


@pytest.mark.parametrize(("cards", "cure"), [("K1,K6", "choose .*chapter.* 1 or 6"), ("K0", "leave out")])
def test_no_card_of_the_chapter_is_an_error_with_a_cure(deck, cards, cure):
    with pytest.raises(SelectionError, match=rf"no chosen card in week\.yaml is of chapter 2: {cure}"):
        sheets(deck, cards=cards, chapter=2)


@pytest.fixture(scope="module")
def small_book(deck, tmp_path_factory):
    output = tmp_path_factory.mktemp("book") / "book.pdf"
    kameleo_cards.worksheets(deck, cards="K0,K1,K2,K3", booklet=True, reading_order=True, output=output)
    return read_pages(output.read_bytes())


def test_a_small_book_takes_three_sheets_with_little_padding(small_book):
    assert len(small_book) == 12
    assert [page.texts[0] for page in small_book].count("Notes") <= 3


def test_a_small_books_hints_are_large_and_in_one_column(small_book, deck):
    boxes = [box for page in small_book if page.texts[0] in TITLES for box in boxes_on(page.labels, deck)]
    assert len(boxes) == 12
    assert len({round(name.x) for name, _ in boxes}) == 1
    assert min(line.size for _, lines in boxes for line in lines) > 10.9


@pytest.mark.parametrize("front", [2, 3])
@pytest.mark.parametrize("lengths", [(1, 1, 1), (1, 1, 1, 1), (2, 2, 2, 2), (1, 2, 1, 3)])
@pytest.mark.parametrize("divider", [0, 2])
def test_no_page_is_lost_and_no_two_answers_face_each_other(front, lengths, divider):
    def pages(name, count):
        return [BookPage(name, print)] * count

    answers = [pages(f"answer {number}", length) for number, length in enumerate(lengths)]
    book = in_order(pages("front", front), answers, BookPage("", print), pages("divider", divider))
    names = [page.section for page in book]
    assert len(names) % 4 == 2
    assert len(list(filter(None, names))) == front + sum(lengths) + divider
    for spread in zip(names[::2], names[1::2], strict=True):
        assert len({name for name in spread if name.startswith("answer")}) <= 1


def test_a_start_on_a_small_board_is_a_large_number_alone_in_a_heavy_ring(logic):
    data = sheets(logic, cards="L49-L54", give_start=True, theme="reef", per_page=6, no_solutions=True)
    page, copy = read_pages(data)[1], list(photocopies(data))[1]
    ones = [label for label in page.labels if label.text == "1"]
    assert len(ones) == 6
    for one in ones:
        assert one.size == pytest.approx(14, abs=0.1)
        x, y = one.box.middle
        beside = [step / 10 for step in range(-50, 51) if is_black(copy, x + step / 10, y, 0.1)]
        assert not [offset for offset in beside if 1.5 < abs(offset) < 2.2], "something crowds the number"
        assert len([offset for offset in beside if abs(offset) > 2.2]) >= 16, "the ring is too light"


@pytest.mark.parametrize("name", bundled_decks())
def test_a_bundled_decks_title_is_translated(deck, name):
    bundled = replace(deck, path=bundled_decks()[name], title=f"Kameleo {name.title()}")
    spanish = {"classic": "Clásico", "course": "Curso", "expert": "Experto", "logic": "Lógica"}
    assert StyleOptions(language="es").style(bundled).deck_name == f"Kameleo {spanish[name]}"


def test_a_sheet_names_the_theme_and_the_deck_in_its_language(logic):
    *_, page = read_pages(sheets(logic, cards="L1", theme="reef", language="de", no_solutions=True))
    assert any(text.startswith("Riffschmaus Logik · ") for text in page.texts)


def test_a_title_of_ones_own_stays_as_typed(deck, logic):
    for own in (replace(deck, title="Kameleo Logic"), replace(logic, title="Kameleo Mondays")):
        assert StyleOptions(language="de", theme="reef").style(own).deck_name == own.title


@pytest.mark.parametrize(("code", "title"), [("fr", "Kameleo Logique"), ("it", "Kameleo Logic")])
def test_an_older_language_file_borrows_the_title(logic, code, title):
    assert "player_deck_logic" not in released_phrases()
    Path(f"{code}.yaml").write_text("book_notes: Appunti\n")
    assert StyleOptions(language=f"{code}.yaml").style(logic).deck_name == title
