"""A unit is read from its two finished files, and each key is played on the sheet that it belongs to."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
import pytest

import kameleo_cards
from kameleo_cards.art.board import BoardLayout
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.piece import OUTWARD
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.products.lessons.assemble import pupils_handouts, pupils_pdf
from kameleo_cards.products.lessons.examples import example_for
from kameleo_cards.products.lessons.layout import AIR, lay_out_sheet
from kameleo_cards.products.lessons.unit import Unit, lessons_of
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import sightings, sure_stops, walk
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
COUNTING = ("ABB/.FC", "left 1")
REACHING = (".AFF/C.F./.C..", "left 1")
SAVING = ("AB./CCA", "left 2")
STARTING = (".FFF/C.../CB../CAF.", None)
RING_REACH = 4.45
"""From a pencil grid to the middle of its stops."""


def deck_of(*cards, title=None):
    """Each card is a grid and a start, or None for a free one."""
    lines = [f"title: '{title}'"] if title else []
    lines.append("cards:")
    for number, (grid, start) in enumerate(cards, 1):
        given = f", given_start: {start}" if start else ""
        lines.append(f"- {{id: K{number}, grid: {grid}{given}}}")
    Path("own.yaml").write_text("\n".join(lines))
    return kameleo_cards.load("own.yaml")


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


def texts_in(data):
    """Each page's text, with what is stamped on it: a class set stores a repeated page once."""
    with pypdfium2.PdfDocument(data) as document:
        return [page.get_textpage().get_text_range() for page in document]


def ids_on(page):
    """Only a key has them beside its letters."""
    if not letters_on(page):
        return []
    return [found[1] for text in page.texts if (found := re.fullmatch(r"([CK]\d+)( ·.*)?", text))]


def letters_on(page):
    """Each heads a puzzle, and then its spare grid or its reason."""
    return [label for label in page.labels if re.fullmatch("[A-Z]", label.text) and label.size > 12]


def code_on(page):
    return re.findall(r"Code (\w+)", text_of(page))


def bookmarks(data):
    def entries(items):
        return [
            (item.title, pikepdf.Page(item.destination[0]).index, *entries(item.children)) for item in items
        ]

    with pikepdf.open(BytesIO(data)) as pdf, pdf.open_outline() as outline:
        return entries(outline.root)


def grids_on(scene, page, copy):
    """The grid under each letter, as it is in the photocopy. The coloured scene only says where to look."""
    insects = [  # each sits about 3 mm above and to the left of the middle of its cell
        Thing(named(patch(copy, insect.x, insect.y, 1.04 * insect.size)), insect.x + 3, insect.y + 3, 0)
        for insect in scene.named(*INSECTS)
    ]
    boards = boards_in(Scene([thing._replace(size=19) for thing in (*insects, *scene.named("gap"))], []))
    for letter in letters_on(page):
        heading = Thing(letter.text, *letter.box.middle, 0)
        below = [board for board in boards if board.xs[0] > heading.x - 5 and board.ys[0] > heading.y]
        yield min(below, key=lambda board: middle_of(board).distance(heading))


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
    style, press = style_for(deck=deck), press_for()
    coloured = pupils_pdf(
        pupils_handouts(Unit(lessons_of(deck.cards), sets), style, press), style, press
    ).data
    keys = {code: page for page in read_pages(files.teacher) for code in code_on(page)}
    shown = []
    pages = zip(see(coloured, 120), read_pages(files.pupils), photocopies(files.pupils), strict=True)
    for scene, page, copy in pages:
        if not letters_on(page):
            continue
        (code,) = code_on(page)
        (number,) = re.findall(r"Set (\d+)", text_of(page)) or ["1"]
        key = keys.pop(code)
        assert [letter[:3] for letter in letters_on(key)] == [letter[:3] for letter in letters_on(page)]
        grids = list(grids_on(scene, page, copy))
        for card_id, board, spare in zip(ids_on(key), grids[::2], grids[1::2], strict=True):
            card = in_set(int(number), deck.card(card_id))
            assert board.rows == card.grid.rows
            assert numbers_on(board, page) == ({card.given_start: 1} if card.given_start else {})
            assert spare.rows == card.grid.rows
            assert_numbers_win(Grid(board.rows), numbers_on(board, key))
            shown.append((card_id, int(number), board.rows))
    assert not keys
    on_sheets = [(card_id, number) for card_id, number, _ in shown if number <= sets]
    assert sorted(on_sheets) == sorted((card.id, number + 1) for card in deck.cards for number in range(sets))
    assert len(shown) - len(on_sheets) == sets * len({card.chapter for card in deck.cards})
    assert len({rows for _, _, rows in shown}) == len(shown), "the check's grids are on no sheet"


def test_the_course_comes_in_thirds_and_only_the_teacher_is_told_which_is_which(run):
    result = run("lessons")
    pupils, teacher = (
        read_pages(Path(f"output/course-lessons{ending}.pdf").read_bytes()) for ending in ("", "-key")
    )
    pairs = [[f"C{first}", f"C{first + 1}"] for first in range(1, 73, 2)]
    check = [["C5", "C17"], ["C29", "C41"], ["C53", "C65"]]
    assert not result.stderr
    assert list(filter(None, map(ids_on, teacher))) == pairs + check
    assert not re.search(r"\bC\d+\b", " ".join(map(text_of, pupils)))
    assert [letter.text for page in pupils[5:7] for letter in letters_on(page)] == list("AABBCCDD")
    assert pupils[1].texts.count("Spare grid") == 2
    assert [page.texts[0] for page in teacher[1:7:2]] == ["Key · Support", "Key · Core", "Key · Stretch"]
    assert not re.search("command|--", " ".join(map(text_of, teacher)))
    assert [page.texts[0] for page in pupils[-2:]] == ["My progress", "Certificate"]
    assert not re.search("Support|Core|Stretch|Easy|Medium|Hard|Expert", " ".join(map(text_of, pupils)))
    assert all("not been tried in a class" in text_of(page) for page in pupils[:-1] + teacher)
    assert "not been tried" not in text_of(pupils[-1]), "the certificate goes home"
    for plan in teacher[:42:7]:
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
def test_nothing_collides_or_overflows_and_pupils_are_not_told_of_tokens(course, language, options):
    files = lessons(course.select("C1,C13,C25,C37,C49,C72"), language=language, **options)
    pupils = read_pages(files.pupils)
    explaining = " ".join(text_of(page) for page in pupils if not letters_on(page))
    assert not re.search("(?i)token|jeton|plättchen|ficha", explaining)
    for page in (*pupils, *read_pages(files.teacher)):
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
    sheets = list(filter(None, map(ids_on, read_pages(Path("unit-key.pdf").read_bytes()))))
    assert sheets == [["K2"], ["K1"], ["K3"], ["K2", "K3"]]
    assert "left out 1 card with more than one solution: many" in result.stderr
    assert "left out 1 card that fits no chapter: hard" in result.stderr
    assert "try a given_start" in result.stderr


def test_bookmarks_lead_to_the_first_copy_of_each_page(course):
    files = lessons(course.select("C1-C2,C13"), chapter=1, ending=True, copies=2)
    assert len(read_pages(files.pupils)) == 11
    assert bookmarks(files.pupils) == [
        ("Chapter\xa01 · Count and move", 0, ("Leaf", 1), ("Moon", 3)),
        ("Show what you know · Set\xa02", 5),
        ("My progress", 7),
        ("Certificate", 9),
    ]
    assert bookmarks(files.teacher)[0][2:] == (("Leaf · Support", 1), ("Moon · Core", 2))


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("plain.yaml", 1, "no card in plain.yaml has a chapter"),
        ("mine.yaml --chapter 5", 1, "choose --chapter 1 or 2"),
        ("mine.yaml --chapter 7", 2, "from 1 to 6"),
        ("mine.yaml --sets 101", 2, "from 1 to 100"),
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
        lessons(replace(course, cards=(card,)), chapter=[1, 2], ending=True, sets=3)
    assert len(caught) == 2


def marks_on(key, card):
    """Which stops have ink just outside their circle, and which have a bar just past it, in a photocopy."""
    page, copy = read_pages(key)[1], list(photocopies(key, 150))[1]
    _, reason = letters_on(page)
    ring = max((path for path in page.paths if path.right < reason.x), key=lambda path: path.height)
    shape, (x, y) = card.grid.shape, ring.middle
    cell = (ring.width - 2 * RING_REACH) / shape.columns
    layout = BoardLayout(shape, (x, y), cell, RING_REACH)
    outside, barred = [], []
    for stop in shape.stops:
        if stop == card.given_start:
            continue
        x, y = layout.stop_point(stop, 5.75)
        if has_ink(copy, page, x, y):
            outside.append(stop)
        across, down = OUTWARD[stop.side]
        if has_ink(copy, page, x - 4.7 * down, y + 4.7 * across):
            barred.append(stop)
    return outside, barred


def has_ink(copy, page, x, y):
    pixels = copy.width / page.width
    left, top = (page.width / 2 + x - 0.8) * pixels, (page.height / 2 + y - 0.8) * pixels
    return copy.convert("L").crop((left, top, left + 1.6 * pixels, top + 1.6 * pixels)).getextrema()[0] == 0


@pytest.mark.parametrize("puzzle", [COUNTING, REACHING, SAVING, STARTING])
def test_a_key_has_the_marks_that_its_sheet_asks_for(puzzle):
    deck = deck_of(puzzle)
    (card,) = deck.cards
    outside, barred = marks_on(lessons(deck).teacher, card)
    position = Position.start(card.grid, card.solution.start)
    expected = {
        COUNTING: (set(), []),
        REACHING: (set(), walk(position)[-1:]),
        SAVING: (set(sure_stops(position)[1:]), walk(position)[-1:]),
        STARTING: (set(card.grid.shape.stops) - {card.solution.start}, []),
    }
    assert (set(outside), barred) == expected[puzzle]


def test_a_key_says_why_the_first_trap_fails_and_names_its_stops():
    key = read_pages(lessons(deck_of(SAVING)).teacher)[1]
    told = " ".join(text_of(key).split())
    assert "If you eat the ant, you must land on top 3, where nothing is left to eat." in told
    assert {"left 2", "top 3"} <= {" ".join(text.split()) for text in key.texts}


@pytest.mark.parametrize("puzzle", [COUNTING, REACHING, STARTING])
def test_an_idea_page_names_every_stop_above_and_those_of_its_captions_below(puzzle):
    deck = deck_of(puzzle)
    idea = read_pages(lessons(deck).pupils)[0]
    divide = next(label.y for label in idea.labels if label.text == "This wins")
    stop = r"(?:top|right|bottom|left)\s\d"
    names = [label for label in idea.labels if re.fullmatch(stop, label.text)]
    assert len({label.text for label in names if label.y < divide}) == len(deck.cards[0].grid.shape.stops)
    for is_left in (True, False):
        panel = [label for label in idea.labels if label.y > divide and (label.x < 0) is is_left]
        mentioned = re.findall(stop, " ".join(label.text for label in panel if label not in names))
        assert set(mentioned) <= {label.text for label in panel if label in names}
    assert ("sure stop" in text_of(idea)) is (puzzle == STARTING)


@pytest.mark.parametrize(("width", "height", "places"), [(195, 240, 4), (133, 150, 2), (120, 120, 1)])
def test_boards_have_air_between_them_on_any_paper(width, height, places):
    pages = lay_out_sheet(deck_of(STARTING).cards * 2, Box(0, 0, width, height))
    assert [len(page.puzzles) for page in pages] == [places] * (4 // places)
    for one, other in combinations((puzzle.place.board for puzzle in pages[0].puzzles), 2):
        assert max(other.left - one.right, other.top - one.bottom) >= 2 * AIR - 0.01


def test_a_class_set_deals_the_sets_in_turn_and_has_one_idea_page():
    deck = deck_of(SAVING)
    single, many = lessons(deck, sets=2), lessons(deck, sets=2, copies=3)
    texts = texts_in(many.pupils)
    kinds = [
        re.findall(r"This wins|Set \d|My progress|Certificate", " ".join(text.split()))[0] for text in texts
    ]
    sheets, checks = ["Set 1", "Set 2", "Set 1"], ["Set 3", "Set 4", "Set 3"]
    assert kinds == ["This wins", *sheets, *checks, *3 * ["My progress"], *3 * ["Certificate"]]
    assert many.teacher == single.teacher
    assert len(many.pupils) < 1.1 * len(single.pupils)


@pytest.mark.parametrize(("title", "printed"), [("Klasse 4b", "Klasse 4b"), (None, "Vorausdenken lernen")])
def test_only_a_title_that_someone_chose_is_printed(title, printed):
    certificate = read_pages(lessons(deck_of(COUNTING, title=title), language="de").pupils)[-1]
    assert certificate.texts[1].endswith(printed)


def test_bundled_and_generated_titles_give_way_to_translated_words(course, run):
    run("generate", "--chapter", "1", "--count", "1", "--seed", "1", "-o", "fresh.yaml")
    for deck in (course.select("C1"), kameleo_cards.load("fresh.yaml")):
        certificate = read_pages(lessons(deck, language="de").pupils)[-1]
        assert certificate.texts[1] == "Kameleo · Vorausdenken lernen"


def test_the_chart_has_no_more_circles_than_the_shortest_sheet_has_puzzles(course):
    chart = read_pages(lessons(course.select("C1-C7")).pupils)[-2]
    assert len([path for path in chart.paths if 7 < path.width < 9.5 and 7 < path.height < 9.5]) == 2


def test_each_set_of_the_check_differs_from_the_sheets_and_has_a_key():
    files = lessons(deck_of(SAVING), sets=2)
    pupils, keys = ([code for page in read_pages(data) for code in code_on(page)] for data in files)
    assert len(set(pupils)) == 4
    assert keys == pupils


@pytest.mark.parametrize(("switch", "name"), [([], "own-lessons-1"), (["--ending"], "own-lessons-1-ending")])
def test_a_chosen_chapter_has_the_ending_only_if_asked(run, switch, name):
    deck_of(COUNTING)
    result = run("lessons", "own.yaml", "--chapter", "1", *switch)
    pages = [len(read_pages(Path(f"output/{name}{suffix}.pdf").read_bytes())) for suffix in ("", "-key")]
    assert pages == ([5, 3] if switch else [2, 2])
    assert ("--ending adds them" in result.stdout) is not bool(switch)


def test_the_pages_advised_for_both_sides_put_one_sheet_on_each_leaf(run):
    deck_of(*7 * [COUNTING])  # only the core sheet has two pages
    result = run("lessons", "own.yaml", "--chapter", "1", "--copies", "2", "-o", "unit.pdf")
    ((first, last),) = re.findall(r"pages (\d+)-(\d+) of the pupils' file", result.stdout)
    texts = texts_in(Path("unit.pdf").read_bytes())
    advised = " ".join(texts[int(first) - 1 : int(last)])
    assert re.findall(r"\d / 2", advised) == 2 * ["1 / 2", "2 / 2"]
    assert int(last) - int(first) + 1 == 4


def test_a_cards_title_is_on_its_key_alone(course):
    card = replace(course.card("C1"), title="Zoe’s\npuzzle")
    files = lessons(replace(course, cards=(card,)))
    assert "C1 · Zoe’s puzzle" in text_of(read_pages(files.teacher)[1])
    assert "Zoe" not in " ".join(map(text_of, read_pages(files.pupils)))


def test_the_default_name_tells_units_apart(run):
    deck_of(COUNTING)
    run("lessons", "own.yaml", "--language", "de", "--sets", "2", "--copies", "3")
    assert Path("output/own-lessons-de-2sets-3copies.pdf").exists()


def test_cards_that_are_left_out_are_named_in_ranges(run):
    loose = [("CFF/CAB", None), ("CFF/CBA", None), ("CFA/CAB", None), ("AAB/CAB", None)]
    deck_of(*loose[:3], COUNTING, loose[3])
    assert "more than one solution: K1-K3 and K5" in run("lessons", "own.yaml").stderr
