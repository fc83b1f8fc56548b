"""Each set's book is read as a child would read it: its hints and solutions must fit its own puzzles."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Solution
from tests.hint_reader import TITLES, follow, hints_in
from tests.paper import read_pages, turn
from tests.player import boards_in
from tests.products.test_worksheets import folded, heading_of
from tests.sight import INSECTS, Scene, see

SETS = ("Set 1", "Set 2")
SET_ON_COVER = re.compile(r" · (Set \d)$")


@pytest.fixture(scope="module")
def deck(classic):
    return classic.select("1,4")


@pytest.fixture(scope="module")
def printed(deck, tmp_path_factory):
    output = tmp_path_factory.mktemp("books") / "books.pdf"
    kameleo_cards.worksheets(deck, output=output, booklet=True, sets=len(SETS), colour=True)
    return output.read_bytes()


@pytest.fixture(scope="module")
def books(printed):
    """Each book's pages, upright, by the set on its cover."""
    found = {}
    for side in see(printed, dpi=400):  # a solution's insects are 3 mm wide
        for text in side.texts:
            if cover := SET_ON_COVER.search(text.name):
                pages = found[cover[1]] = []
        for half in (side.within(-999, -999, 999, 0), side.within(-999, 0, 999, 999)):
            pages.append(half.turned(-half.texts[0].angle))
    return found


def section(pages, name):
    """A page's foot names its section."""
    return [page for page in pages if page.texts[-1].name == name]


def boards_by_card(page, deck, tile):
    """Insects are smaller than their tiles, which are what touch."""
    things = [thing._replace(size=tile) for thing in page.named(*INSECTS, "gap")]
    ids = {card.id for card in deck.cards}
    headings = [text for text in page.texts if text.name in ids and 10.5 < text.size < 13.5]
    return {heading_of(board, headings).name: board for board in boards_in(Scene(things, []))}


def puzzles(pages, deck):
    return {
        card: Grid(board.rows)
        for page in section(pages, "Easy")
        for card, board in boards_by_card(page, deck, tile=15).items()
    }


def solutions(pages, deck):
    (page,) = section(pages, "Solutions")
    return solutions_on(page, deck)


def solutions_on(page, deck, tile=6.5):
    """Each card's printed grid, and the game that its numbers spell."""
    for card, board in boards_by_card(page, deck, tile).items():
        grid = Grid(board.rows)
        reach = 2 * board.pitch
        own = page.within(
            board.xs[0] - reach, board.ys[0] - reach, board.xs[-1] + reach, board.ys[-1] + reach
        )
        ones = [text for text in own.texts if text.name == "1" and not board.cell(text)]
        (start,) = [one for one in ones if round(one.size) != 11]  # which is a heading's
        numbers = [text for text in own.texts if text.name.isdigit() and board.cell(text)]
        kinds = {int(number.name): grid.insects[board.cell(number)] for number in numbers}
        yield card, grid, Solution(board.stop(start), tuple(kinds[number] for number in sorted(kinds)))


def test_each_book_has_puzzles_of_its_own(books, deck):
    first, second = (puzzles(books[label], deck) for label in SETS)
    assert first == {card.id: card.grid for card in deck.cards}
    assert [card for card in first if first[card] != second[card]] == list(first)


@pytest.mark.parametrize("label", SETS)
def test_a_books_solutions_win_its_own_puzzles(books, deck, label):
    solved = list(solutions(books[label], deck))
    assert {card: grid for card, grid, _ in solved} == puzzles(books[label], deck)
    for _, grid, solution in solved:
        assert {cell for bite in solution.replay(grid) for cell in bite.cells} == set(grid.insects)


def hints_by_set(data, deck):
    """Each book's hints. They lie on several sheets, so its pages are first put in order by their titles."""
    found = {}
    for side in read_pages(data):
        for text in side.texts:
            if cover := SET_ON_COVER.search(text):
                pages = found[cover[1]] = []
        for end in (-1, 1):
            half = [label for label in side.labels if label.y * end > 0]
            if half[0].text.startswith(TITLES):
                pages.append([upright(label) for label in half])
    return {
        label: hints_in(sorted(pages, key=lambda page: int(page[-2].text)), deck)
        for label, pages in found.items()
    }


def upright(label):
    x, y = turn(label.x, label.y, -label.angle)
    return label._replace(x=x, y=y)


@pytest.mark.parametrize("label", SETS)
def test_a_books_hints_begin_its_own_solutions(printed, books, deck, label):
    hints = hints_by_set(printed, deck)[label]
    solved = list(solutions(books[label], deck))
    assert len(solved) == len(deck.cards)
    for card, grid, solution in solved:
        start, eaten = follow(grid, hints[card])
        assert (start, eaten) == (solution.start, solution.eat[: len(eaten)])


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("logic", "L1-L6"),
        *(pytest.param(name, None, marks=pytest.mark.slow) for name in ("classic", "logic")),
    ],
)
def test_with_a_given_start_the_hints_go_on_from_it(name, cards, request):
    deck = request.getfixturevalue(name).select(cards)
    data = kameleo_cards.worksheets(deck, booklet=True, give_start=True, sets=len(SETS)).read_bytes()
    for label, hints in hints_by_set(data, deck).items():
        for card in deck.cards:
            shown = in_set(int(label[-1]), replace(card, solution=hinted_route(card.grid, card.solution)))
            assert "start" not in " ".join(hints[card.id]).lower()
            _, eaten = follow(shown.grid, hints[card.id], shown.solution.start)
            assert eaten == shown.solution.eat[: len(eaten)]


@pytest.mark.parametrize("cards", ["L1", "L1-L3"])
def test_no_hint_faces_a_later_one_or_a_solution(logic, cards):
    pages = folded(kameleo_cards.worksheets(logic, cards=cards, booklet=True).read_bytes(), "long")
    answers = {*TITLES, "Solutions"}
    facing = [{left[0], right[0]} & answers for left, right in zip(pages[1::2], pages[2::2], strict=False)]
    assert [titles for titles in facing if titles] == [{title} for title in (*TITLES, "Solutions")]


def test_the_pictures_of_a_key_show_each_grid_and_its_solution(deck):
    kameleo_cards.worksheets(deck, output="sheets.pdf", colour=True)
    (page,) = see(Path("sheets-key.pdf").read_bytes(), dpi=400)
    assert set(solutions_on(page, deck, tile=8.5)) == {
        (card.id, card.grid, card.solution) for card in deck.cards
    }
