"""Sheets are read from a photocopy, and their key is played on what was read."""

import errno
import os
import re
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

import kameleo_cards
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.notation import parse_kind, parse_stop
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.wording.words import languages
from tests import oracle
from tests.paper import has_colour, images, overlapping, photocopies, read_pages, through_the_paper, turn
from tests.player import boards_in, middle_of
from tests.products.test_photocopy import is_black, named, patch
from tests.sight import INSECTS, Scene, see


def sheets(*arguments, **options):
    return kameleo_cards.worksheets(*arguments, output="sheets.pdf", **options).read_bytes()


def puzzles_on(deck, **options):
    """The set, id and grids of each puzzle. The coloured sheets only say where to look."""
    scenes = see(sheets(deck, colour=True, **options), dpi=120)
    copies = photocopies(sheets(deck, **options))
    ids = {card.id for card in deck.cards}
    for scene, copy in list(zip(scenes, copies, strict=True))[1:]:
        boards = boards_on(scene, copy)
        headings = [text for text in scene.texts if text.name in ids and abs(text.size - 13) < 0.1]
        (label,) = {text.name for text in scene.texts if re.fullmatch(r"Set \d+", text.name)} or {""}
        for heading in headings:
            own = [board for board in boards if heading_of(board, headings) == heading]
            yield label, heading.name, own, scene, copy


def boards_on(scene, copy):
    """The grids as they are in the photocopy. Insects are smaller than their cells, which are what touch."""
    insects = [
        insect._replace(name=named(patch(copy, insect.x, insect.y, 1.04 * insect.size)))
        for insect in scene.named(*INSECTS)
    ]
    return boards_in(Scene([thing._replace(size=17) for thing in (*insects, *scene.named("gap"))], []))


def heading_of(board, headings):
    middle = middle_of(board)
    before = [heading for heading in headings if heading.x < middle.x and heading.y < middle.y]
    return max(before, key=lambda heading: (round(heading.y / 20), heading.x))


def read_key():
    """Each puzzle's count of solutions, its solution, and what is said of its starts."""
    text = " ".join(text for page in read_pages(Path("sheets-key.pdf").read_bytes()) for text in page.texts)
    entry = r"(\w+) (Set \d+) · (?:One of (\d+) solutions|The only solution) [\d ]+"
    entry += r"(\w+ \d): ([^.]+)\.(?: ((?:Any start|Starts that)[^.]+)\.)?"
    return {
        (label, name): (
            int(count or 1),
            Solution(parse_stop(start), tuple(map(parse_kind, bites.split(",")))),
            starts,
        )
        for name, label, count, start, bites, starts in re.findall(entry, text)
    }


def winning_starts(told, ring):
    named_stops = tuple(map(parse_stop, re.findall(r"\w+ \d", told)))
    assert len(named_stops) <= len(ring) / 2, "the other list would be shorter"
    if told.startswith("Any start can win"):
        return tuple(stop for stop in ring if stop not in named_stops)
    return named_stops


@pytest.mark.parametrize(("name", "cards"), [("classic", "1,2,8,10"), ("logic", "L1,L6,L23")])
def test_each_sets_key_wins_that_sets_grids(name, cards, request):
    deck = request.getfixturevalue(name).select(cards)
    puzzles = list(puzzles_on(deck, sets=3))
    key = read_key()
    assert [(label, card) for label, card, *_ in puzzles] == list(key)
    assert len(key) == 3 * len(deck.cards)
    seen = set()
    for label, card, boards, _, _ in puzzles:
        (rows,) = {board.rows for board in boards}
        count, solution, told = key[label, card]
        starts = winning_starts(told, Grid(rows).shape.stops)
        solution.replay(Grid(rows))
        assert (count, starts, deck.card(card).odds) == oracle.grade(Grid(rows))[:3]
        assert rows not in seen
        if label == "Set 1":
            assert rows == deck.card(card).grid.rows
        seen.add(rows)


def test_the_example_on_the_first_page_is_played_by_the_rules():
    scene = next(see(sheets(cards=2, colour=True), dpi=120))
    boards = boards_on(scene, photocopies(sheets(cards=2))[0])
    captions = re.findall(r"\d\. (\w+ \d): Eats (\d) (.)", " ".join(text.name for text in scene.texts))
    position = Position.start(Grid(boards[0].rows), parse_stop(captions[0][0]))
    stops, cells = {}, {}
    for number, (board, (stop, count, kind)) in enumerate(zip(boards, captions, strict=True), 1):
        eaten = position.prey(parse_kind(kind))
        assert parse_stop(stop) == position.stop
        assert int(count) == len(eaten)
        stops[position.stop] = str(number)
        cells |= dict.fromkeys(eaten, str(number))
        middle = middle_of(board)
        written = [text for text in scene.around(middle.x, middle.y, 80, 60).texts if text.name.isdigit()]
        assert {board.cell(text) or board.stop(text): text.name for text in written} == stops | cells
        position = position.bite(parse_kind(kind))
    assert position.is_won


def test_every_grid_has_its_ring_its_start_and_room_to_write(logic):
    deck = logic.select("L1,L2")
    for _, card, boards, scene, copy in puzzles_on(deck, give_start=True):
        assert len(boards) >= 2, "there is room for a second try"
        for board in boards:
            middle = middle_of(board)
            rows, columns = board.shape
            own = scene.around(
                middle.x + 3, middle.y + 3, board.pitch * columns + 21, board.pitch * rows + 21
            )
            arrows = own.named("arrow")
            (chameleon,) = own.named("chameleon")
            assert len(arrows) == 2 * (rows + columns)
            assert all(map(board.is_clockwise, arrows))
            assert own.text("1").distance(chameleon) < 0.5
            start = board.standing(chameleon._replace(x=chameleon.x - 3, y=chameleon.y - 3))
            assert start == deck.card(card).solution.start
            # A stop lies half way between two arrows. Take one on a side where the chameleon is not.
            end = max if start.side == "top" else min
            y = end(arrow.y for arrow in arrows)
            x = min(arrow.x for arrow in arrows if abs(arrow.y - y) < 0.1) + board.pitch / 2
            left, right = (
                next(n for n in range(99) if is_black(copy, x + side * n / 20, y, 0.1)) for side in (-1, 1)
            )
            assert 6.85 <= (left + right) / 20 < 7.5


@pytest.mark.parametrize("language", languages())
def test_every_page_is_black_has_its_lines_and_nothing_collides(worst, language):
    data = sheets(worst, sets=2, give_start=True, language=language, paper="letter", margin=10)
    book = kameleo_cards.worksheets(worst, booklet=True, language=language, paper="letter").read_bytes()
    pages = read_pages(data)
    assert all(page.texts[:2] == pages[0].texts[:2] for page in pages)
    assert sum(page.texts.count("tiny") for page in pages) == 2
    assert not any(map(has_colour, images(data, 20)))
    for page in (*pages, *read_pages(Path("sheets-key.pdf").read_bytes()), *read_pages(book)):
        assert not overlapping(page.labels)
        assert min(label.size for label in page.labels) > 5.99
        assert max(max(-label.box.top, label.box.bottom) for label in page.labels) < page.height / 2 - 6.5


@pytest.mark.parametrize(("per_page", "pages"), [(None, 4), (4, 3), (1, 12), (2, 6), (6, 2)])
def test_puzzles_a_page(classic, per_page, pages):
    assert len(read_pages(sheets(classic, cards="9-20", per_page=per_page))) == 1 + pages


def test_a_page_too_small_is_refused_and_a_smaller_one_takes_fewer(run, logic):
    refusal = run("worksheets", "logic", "--per-page", 6, "--paper", "letter").stderr
    assert re.search(r"grid of card 'L\d+' needs .* a lower --per-page", refusal)
    assert not any(Path().iterdir())
    assert "larger --paper" in run("worksheets", "--paper", "a6").stderr
    assert len(read_pages(sheets(logic, cards="L53,L54", paper="a5"))) == 3


def test_sets_are_the_same_on_every_run_and_repeats_are_told(run):
    Path("deck.yaml").write_text("cards: [{grid: AB/BA}]")
    assert not run("worksheets", "deck.yaml", "--sets", 12).stderr
    assert "only 12 distinct versions" in run("worksheets", "deck.yaml", "--sets", 13).stderr
    assert sheets(cards=2, sets=2) == sheets(cards=2, sets=2)


def test_sheets_and_key_are_written_together_or_not_at_all(run, monkeypatch):
    Path("sheets-key.pdf").write_text("my notes")
    assert "not replaced" in run("worksheets", "--cards", 1, "-o", "sheets.pdf").stderr
    Path("sheets-key.pdf").unlink()
    outcomes = iter([None, OSError(errno.ENOSPC, "No space")])

    def fsync(_):
        if fault := next(outcomes):
            raise fault

    monkeypatch.setattr(os, "fsync", fsync)
    assert run("worksheets", "--cards", 1, "-o", "sheets.pdf").exit_code == 1
    assert not any(Path().iterdir())


def folded(data, flip):
    """The texts of each page of the book, once the sheets are printed and nested."""
    sides = read_pages(data)

    def half(side, is_back, end):
        """Every page must be upright for a reader who holds the first sheet's front upright."""
        texts = []
        for label in side.labels:
            at = label.x, label.y
            up = turn(0, -1, label.angle)
            if is_back:
                at, up = through_the_paper(*at, flip), through_the_paper(*up, flip)
            if at[1] * end > 0:
                assert up == pytest.approx((1, 0), abs=1e-6), "the text stands on its head"
                texts.append(label.text)
        return texts

    leaves = list(zip(sides[::2], sides[1::2], strict=True))
    first = [page for front, back in leaves for page in (half(front, False, 1), half(back, True, 1))]
    return first + [
        page for front, back in leaves[::-1] for page in (half(back, True, -1), half(front, False, -1))
    ]


@pytest.mark.parametrize(("flip", "cards"), [("long", "L1-L3,L10,L28"), ("short", "L1,L11-L17")])
def test_a_folded_book_reads_in_order(logic, flip, cards):
    data = kameleo_cards.worksheets(logic, cards=cards, booklet=True, flip=flip).read_bytes()
    cover, *inner, back = folded(data, flip)
    assert len(inner) % 4 == 2
    assert "Kameleo" in cover
    assert "Solutions" in back
    numbers = [page[-1] if page[0] == "Notes" else page[-2] for page in inner]
    assert numbers == [str(number) for number in range(2, len(inner) + 2)]
    chapters = list(dict.fromkeys(page[-1] for page in inner if page[0] != "Notes"))
    levels = [level.title() for level in dict.fromkeys(card.level for card in logic.select(cards).cards)]
    signs = "How to see that you cannot win"
    assert signs in chapters
    assert [chapter for chapter in chapters if chapter != signs] in (
        ["How to play", *puzzles, "Hints", "Solutions"] for puzzles in (levels, ["Puzzles"])
    )
    for chapter in chapters:
        assert back[back.index(chapter) + 1] == f"page {2 + [page[-1] for page in inner].index(chapter)}"
    assert pikepdf.open(BytesIO(data)).Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
    assert [path.name for path in Path("output").iterdir()] == ["logic-book.pdf"]
