"""What makes sheets and books fit to hand out, read from the finished files."""

import math
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.sets import in_set
from tests.paper import photocopies, read_pages
from tests.player import middle_of
from tests.products.test_given_start import starts_on
from tests.products.test_photocopy import is_black
from tests.products.test_worksheets import folded, puzzles_on, read_key, sheets
from tests.sight import INSECTS, see

COURSE = """cards:
  - {id: K6, grid: ..F./CAF./C..C/CBA., course_chapter: 6}
  - {id: K2, grid: BAB/CCC, given_start: right 1, course_chapter: 2}
  - {id: K0, grid: CFF/CAB}
  - {id: K1, grid: FAA/FCF/.A., given_start: bottom 2, course_chapter: 1, title: Breakfast}
  - {id: K3, grid: BC./AFF/AC., given_start: left 2}
"""
RIM = 8.2


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "week 3.yaml"
    path.write_text(COURSE)
    return kameleo_cards.load(path)


def texts_of(data):
    return [" ".join(page.texts) for page in read_pages(data)]


def book(deck, **options):
    return kameleo_cards.worksheets(deck, output="book.pdf", booklet=True, **options).read_bytes()


def room_between_rings(one, other):
    (rows, columns), (other_rows, other_columns) = one.shape, other.shape
    across = abs(middle_of(one).x - middle_of(other).x) - one.pitch * (columns + other_columns) / 2
    down = abs(middle_of(one).y - middle_of(other).y) - one.pitch * (rows + other_rows) / 2
    return max(across, down) - 2 * RIM


def test_a_page_has_one_size_of_cell_rings_apart_and_labelled_spares_for_all(classic):
    puzzles = list(puzzles_on(classic.select("1,2,10")))
    boards = [board for _, _, own, _, _ in puzzles for board in own]
    assert len({round(board.pitch, 1) for board in boards}) == 1
    assert min(room_between_rings(*pair) for pair in combinations(boards, 2)) > 5.9
    assert [len(own) for _, _, own, _, _ in puzzles] == [2, 2, 2]
    for _, card, (_, spare), scene, _ in puzzles:
        label = scene.text(f"{card} · Spare grid")
        assert label.x > 0
        assert 0 < spare.ys[0] - label.y < 35


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_by_default_every_puzzle_has_a_spare_grid(worst, paper):
    for page in read_pages(sheets(worst, paper=paper, give_start=True, no_solutions=True))[1:]:
        ids = [label.text for label in page.labels if label.text in {card.id for card in worst.cards}]
        spares = Counter(text.split(" · ")[0] for text in page.texts if text.endswith("Spare grid"))
        assert list(spares) == ids
        assert len(set(spares.values())) == 1


def test_even_in_the_smallest_cells_nothing_lies_in_an_insects_circle(logic):
    deck = logic.select("L49-L54")
    _, scene = see(sheets(deck, per_page=6, no_solutions=True, colour=True))
    _, copy = photocopies(sheets(deck, per_page=6, no_solutions=True))
    insects = scene.named(*INSECTS)
    assert min(one.distance(other) for one, other in combinations(insects, 2)) == pytest.approx(
        12.2, abs=0.01
    )
    assert len(insects) == sum(len(card.grid.insects) for card in deck.cards)
    for insect in insects:
        x, y = insect.x + 5.1, insect.y + 5.1
        inside = [(x + 2.7 * math.cos(step / 5), y + 2.7 * math.sin(step / 5)) for step in range(32)]
        assert not any(is_black(copy, *point, 0.15) for point in inside)
        assert is_black(copy, x - 3.05, y, 0.4), "the circle is not where it was looked for"


def test_a_cards_own_start_is_marked_in_every_set_and_is_all_that_its_key_tells(course):
    deck = course.select("K0,K3")
    starts, key = starts_on(sheets(deck, sets=3)), read_key()
    assert starts == {(f"Set {n}", "K3"): in_set(n, deck.card("K3")).given_start for n in (1, 2, 3)}
    for place, start in starts.items():
        count, solution, other_starts = key[place]
        assert (count, solution.start, other_starts) == (1, start, "")
    assert "start" in key["Set 1", "K0"][2]


def test_the_chameleon_stands_only_on_a_given_start(course):
    puzzles = {card: (boards, scene) for _, card, boards, scene, _ in puzzles_on(course.select("K0,K3"))}
    boards, scene = puzzles["K3"]
    chameleons = sorted(scene.named("chameleon"), key=lambda thing: (round(thing.y), thing.x))
    stops = [
        board.standing(chameleon._replace(y=chameleon.y - 3))
        for board, chameleon in zip(boards, chameleons, strict=True)
    ]
    assert set(stops) == {course.card("K3").given_start}


@pytest.mark.parametrize(
    ("cards", "choose", "given", "cross"),
    [("K0", True, False, False), ("K2", False, True, False), ("K0,K3", True, True, True)],
)
def test_the_instructions_fit_the_cards(course, cards, choose, given, cross):
    example, sheet = texts_of(sheets(course, cards=cards, no_solutions=True))
    assert ("Pick a stop" in example) == choose
    assert ("Write 1 on your start" in sheet) == choose
    assert ("already has" in example) == given
    assert ("marked 1" in sheet or "already has a 1" in sheet) == given
    assert "cross is empty" in example
    assert ("cross is empty" in sheet) == cross


def test_a_stated_chapter_is_named_where_there_is_no_title(course):
    text = " ".join(texts_of(sheets(course, no_solutions=True)))
    assert "K2 Look ahead ·" in text
    assert "K1 Breakfast ·" in text
    assert "Count and move" not in text
    assert "Leave nobody behind" not in text


def imprint_of(deck, **options):
    """The one name and code that all pages of the sheets and the key bear."""
    pages = read_pages(sheets(deck, **options)) + read_pages(Path("sheets-key.pdf").read_bytes())
    feet = [max(page.labels, key=lambda label: label.y).text for page in pages]
    (imprint,) = {re.search(r"([^·]+) · Code (\w{4})", foot.replace("Key · ", "")).groups() for foot in feet}
    return imprint


def test_sheets_and_their_key_share_a_name_and_a_code_that_other_puzzles_lack(course):
    name, code = imprint_of(course, cards="K0", sets=2)
    other = replace(course, title="Mondays", cards=(in_set(2, course.card("K0")),))
    other_name, other_code = imprint_of(other)
    _, code_with_start = imprint_of(course, cards="K0", give_start=True)
    assert (name, other_name) == ("week 3", "Mondays")
    assert len({code, other_code, code_with_start}) == 3


@pytest.mark.parametrize(("stem", "begins"), [("第三週", "Kameleo"), ("W" * 250, "WWW")])
def test_a_files_name_that_cannot_be_printed_whole_stops_nothing(course, stem, begins):
    name, _ = imprint_of(replace(course, path=Path(f"{stem}.yaml")), cards="K0")
    assert name.startswith(begins)


def test_a_book_goes_by_chapter_and_its_reading_copy_has_the_same_pages(course):
    *pages, back = folded(book(course, flip="short"), "short")
    *reading, reading_back = read_pages(book(course, reading_order=True))
    sections = [(page[0], page[-1]) for page in pages if re.fullmatch(r"K\d", page[0])]
    assert sections == [
        ("K1", "Count and move"),
        ("K2", "Look ahead"),
        ("K6", "Find the start"),
        ("K0", "Easy"),
        ("K3", "Medium"),
    ]
    assert [page.texts for page in reading] == pages
    assert {(round(page.width, 1), round(page.height)) for page in reading} == {(148.5, 210)}
    assert {label.angle for page in reading for label in page.labels} == {0}
    assert re.search("flip on the short edge.*Fold.*Staple", " ".join(back))
    assert "Staple" not in " ".join(reading_back.texts)


def test_no_solutions_leaves_out_a_books_solutions_but_not_its_hints(course):
    pages = texts_of(book(course, cards="K2", no_solutions=True, reading_order=True))
    assert len(pages) % 4 == 0
    assert not any("Solutions" in page for page in pages)
    assert any("Third hints" in page for page in pages)


def test_no_solutions_writes_no_key(run):
    result = run("worksheets", "--cards", 2, "--no-solutions", "-o", "w.pdf")
    assert [path.name for path in Path().iterdir()] == ["w.pdf"]
    assert "key" not in result.stdout


def test_reading_order_is_only_for_a_book(run):
    assert "add --booklet" in run("worksheets", "--reading-order").stderr
