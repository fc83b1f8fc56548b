"""A unit is read from its two finished files, and each key is played on the sheet that it belongs to."""

import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pytest

import kameleo_cards
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.products.lessons.assemble import pupils_pdf
from kameleo_cards.products.lessons.examples import example_for
from kameleo_cards.products.lessons.unit import Unit, lessons_of
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import sightings
from kameleo_cards.puzzles.solving.disguises import versions
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.notation import parse_kind, parse_stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.words import languages, words_in
from tests.making import press_for, style_for
from tests.paper import overlapping, photocopies, read_pages
from tests.player import boards_in, middle_of
from tests.printing.test_grey import colour_spaces
from tests.products.test_photocopy import named, patch
from tests.sight import INSECTS, Scene, Thing, see

MIXED = """cards:
- {id: K1, grid: BAB/CCC, given_start: right 1}
- {id: many, grid: CFF/CAB}
- {id: hard, grid: ACCF/FACA/BBCA, given_start: left 3}
- {id: K2, grid: FAA/FCF/.A., given_start: bottom 2}
- {id: K3, grid: AB./ACC, given_start: left 2}
"""


class Files(NamedTuple):
    pupils: bytes
    teacher: bytes


@pytest.fixture(scope="module")
def course():
    return kameleo_cards.load("course")


def lessons(deck, **options):
    path = kameleo_cards.lessons(deck, "unit.pdf", **options)
    return Files(path.read_bytes(), Path("unit-key.pdf").read_bytes())


def text_of(page):
    return " ".join(page.texts)


def ids_on(page):
    return [label.text for label in page.labels if re.fullmatch(r"[CK]\d+", label.text) and label.size > 12]


def code_on(page):
    return re.findall(r"Code (\w+)", text_of(page))


def bookmarks(data):
    def entries(items):
        return [
            (item.title, pikepdf.Page(item.destination[0]).index, *entries(item.children)) for item in items
        ]

    with pikepdf.open(BytesIO(data)) as pdf, pdf.open_outline() as outline:
        return entries(outline.root)


def puzzles_on(scene, page, copy):
    """The first grid under each id, as it is in the photocopy. The coloured scene only says where to look."""
    insects = [  # each sits about 3 mm above and to the left of the middle of its cell
        Thing(named(patch(copy, insect.x, insect.y, 1.04 * insect.size)), insect.x + 3, insect.y + 3, 0)
        for insect in scene.named(*INSECTS)
    ]
    boards = boards_in(Scene([thing._replace(size=19) for thing in (*insects, *scene.named("gap"))], []))
    for card_id in ids_on(page):
        heading = scene.text(card_id)
        below = [board for board in boards if board.xs[0] > heading.x - 5 and board.ys[0] > heading.y]
        yield card_id, min(below, key=lambda board: middle_of(board).distance(heading))


def numbers_on(board, page):
    """What is written on each stop and each cell of the grid that lies here."""
    written = {}
    for label in page.labels:
        x, y = label.box.middle
        reach = board.pitch / 2 + 13
        is_near = (
            board.xs[0] - reach < x < board.xs[-1] + reach and board.ys[0] - reach < y < board.ys[-1] + reach
        )
        if label.text.isdigit() and is_near:
            place = Thing(label.text, x, y, label.size)
            written[board.cell(place) or board.stop(place)] = int(label.text)
    return written


def assert_numbers_win(grid, written):
    (start,) = [stop for stop in grid.shape.stops if written.get(stop) == 1]
    position, expected = Position.start(grid, start), {}
    for number in range(1, max(written.values()) + 1):
        (kind,) = {kind for cell, kind in grid.insects.items() if written.get(cell) == number}
        expected |= dict.fromkeys([position.stop, *position.prey(kind)], number)
        position = position.bite(kind)
    assert position.is_won
    assert written == expected


@pytest.mark.parametrize(
    ("cards", "sets"), [("C25,C61", 1), pytest.param("C1-C72", 2, marks=pytest.mark.slow)]
)
def test_each_sheet_shows_its_cards_in_its_set_and_its_key_wins_them(course, cards, sets):
    deck = course.select(cards)
    files = lessons(deck, sets=sets)
    coloured = pupils_pdf(Unit(lessons_of(deck.cards), sets), style_for(deck=deck), press_for()).data
    keys = {code: page for page in read_pages(files.teacher) for code in code_on(page)}
    shown = []
    pages = zip(see(coloured, 120), read_pages(files.pupils), photocopies(files.pupils), strict=True)
    for scene, page, copy in pages:
        if not ids_on(page):
            continue
        (code,) = code_on(page)
        (number,) = re.findall(r"Set (\d+)", text_of(page)) or ["1"]
        key = keys.pop(code)
        for card_id, board in puzzles_on(scene, page, copy):
            card = in_set(int(number), deck.card(card_id))
            assert board.rows == card.grid.rows
            assert numbers_on(board, page) == ({card.given_start: 1} if card.given_start else {})
            assert key.find(card_id) == page.find(card_id)
            assert_numbers_win(Grid(board.rows), numbers_on(board, key))
            shown.append((card_id, int(number), board.rows))
    assert not keys
    on_sheets = [(card_id, number) for card_id, number, _ in shown if number <= sets]
    assert sorted(on_sheets) == sorted((card.id, number + 1) for card in deck.cards for number in range(sets))
    assert len(shown) - len(on_sheets) == len({card.chapter for card in deck.cards})
    assert len({rows for _, _, rows in shown}) == len(shown), "the check's grids are on no sheet"


def test_the_course_comes_in_thirds_and_only_the_teacher_is_told_which_is_which(run):
    result = run("lessons")
    pupils, teacher = (
        read_pages(Path(f"output/course-lessons{ending}.pdf").read_bytes()) for ending in ("", "-key")
    )
    thirds = [[f"C{first + offset}" for offset in range(4)] for first in range(1, 73, 4)]
    check = [["C5", "C17", "C29", "C41"], ["C53", "C65"]]
    assert not result.stderr
    assert list(filter(None, map(ids_on, pupils))) == thirds + check
    assert list(filter(None, map(ids_on, teacher))) == thirds + check
    assert [page.texts[0] for page in teacher[1:4]] == ["Key · Support", "Key · Core", "Key · Stretch"]
    assert [page.texts[0] for page in pupils[-2:]] == ["My progress", "Certificate"]
    assert not re.search("Support|Core|Stretch|Easy|Medium|Hard|Expert", " ".join(map(text_of, pupils)))
    assert all("not been tried in a class" in text_of(page) for page in pupils + teacher)
    for plan in teacher[:24:4]:
        assert re.findall(r"(\d+)–(\d+) min", text_of(plan))[-1] == ("40", "45")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "options",
    [
        {"paper": "letter"},
        pytest.param({"theme": "reef", "margin": 12}, marks=pytest.mark.slow),
        pytest.param({"paper": "a5"}, marks=pytest.mark.slow),
    ],
)
def test_nothing_collides_or_overflows(course, language, options):
    files = lessons(course.select("C1,C13,C25,C37,C49,C72"), language=language, **options)
    for page in (*read_pages(files.pupils), *read_pages(files.teacher)):
        assert not overlapping(page.labels)
        assert max(max(-label.box.left, label.box.right) for label in page.labels) < page.width / 2 - 6.5
        assert max(max(-label.box.top, label.box.bottom) for label in page.labels) < page.height / 2 - 6.5


def test_both_files_are_grey_alone(course):
    lessons(course.select("C25"))
    assert colour_spaces("unit.pdf") | colour_spaces("unit-key.pdf") == {"/DeviceGray"}


@pytest.mark.slow
def test_themed_files_are_grey_alone_and_use_the_themes_names(course):
    files = lessons(course.select("C25"), theme="reef")
    shown = " ".join(text_of(page) for data in files for page in read_pages(data))
    assert colour_spaces("unit.pdf") | colour_spaces("unit-key.pdf") == {"/DeviceGray"}
    assert not re.search(r"\b(ants?|beetles?|caterpillars?|fly|flies|insects?|chameleon|Kameleo)\b", shown)


@pytest.mark.parametrize("chapter", Chapter)
def test_an_idea_page_shows_its_chapter_on_a_puzzle_that_no_sheet_has(course, chapter):
    example = example_for(chapter, words_in("en"))
    grid = example.card.grid
    assert example.card.chapter is chapter
    if chapter.own_sign:
        assert example.failure.sighting.sign is chapter.own_sign
        assert len(example.failure.bites) == 1
    elif example.card.given_start:
        assert example.failure.end.is_lost
    else:
        unmarked = [stop for stop in grid.shape.stops if not any(sightings(Position.start(grid, stop)))]
        assert unmarked == [example.card.solution.start]
    assert not {disguise.grid(grid) for disguise in versions(grid)} & {card.grid for card in course.cards}


def test_the_idea_page_of_looking_ahead_is_won_by_the_smaller_bite_as_its_plan_says(course):
    made = lessons(course.select("C13"))
    idea, plan = (text_of(read_pages(data)[0]) for data in made)
    (start,) = re.findall(r"You are at (\w+ \d)\. Will you eat the ant or the 2 flies\?", idea)
    (route,) = re.findall(r"So eat (the ant\. Then eat [^.]+)", plan)
    position = Position.start(example_for(Chapter.LOOK_AHEAD, words_in("en")).card.grid, parse_stop(start))
    for name in re.findall(r"the (?:\d )?(\w+)", route):
        position = position.bite(parse_kind(name))
    assert position.is_won


def test_another_deck_makes_fewer_sheets_and_its_other_cards_are_named(run):
    Path("mine.yaml").write_text(MIXED)
    result = run("lessons", "mine.yaml", "-o", "unit.pdf")
    sheets = list(filter(None, map(ids_on, read_pages(Path("unit.pdf").read_bytes()))))
    assert sheets == [["K2"], ["K1"], ["K3"], ["K2", "K3"]]
    assert "left out 1 card with more than one solution: many" in result.stderr
    assert "left out 1 card with no chapter: hard" in result.stderr


def test_bookmarks_lead_to_the_first_copy_of_each_page(course):
    files = lessons(course.select("C1-C2,C13"), chapter=1, copies=2)
    assert len(read_pages(files.pupils)) == 12
    assert bookmarks(files.pupils) == [
        ("Chapter\xa01 · Count and move", 0, ("Leaf", 1), ("Moon", 2)),
        ("Show what you know", 3),
        ("My progress", 4),
        ("Certificate", 5),
    ]
    assert bookmarks(files.teacher)[0][2:] == (("Leaf · Support", 1), ("Moon · Core", 2))


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("plain.yaml", 1, "no card in plain.yaml has a chapter"),
        ("mine.yaml --chapter 5", 1, "choose --chapter 1 or 2"),
        ("mine.yaml --chapter 7", 2, "from 1 to 6"),
        ("mine.yaml --paper a6", 1, "a larger --paper"),
    ],
)
def test_what_cannot_be_made_is_refused(run, arguments, status, message):
    Path("mine.yaml").write_text(MIXED)
    Path("plain.yaml").write_text("cards: [{grid: CFF/CAB}]")
    result = run("lessons", *arguments.split(), "-o", "unit.pdf")
    assert result.exit_code == status
    assert message in result.stderr
    assert not list(Path().glob("*.pdf"))


def test_a_missing_chapter_and_a_check_that_must_repeat_a_sheet_are_told(course):
    card = replace(course.card("C1"), grid=Grid(("AA", "AA")), given_start=parse_stop("top 1"))
    card = replace(card, solution=kameleo_cards.solve(card.grid, card.given_start).solution)
    with pytest.warns(UserWarning, match="chapter 2|check repeats") as caught:
        lessons(replace(course, cards=(card,)), chapter=[1, 2], sets=4)
    assert len(caught) == 2
