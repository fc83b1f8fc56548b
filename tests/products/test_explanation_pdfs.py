"""The short explanation and the proof, read back from their PDFs and held against the real game."""

import random
import re
from contextlib import suppress
from itertools import cycle, pairwise
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.puzzles.reasoning.explanation import explain
from kameleo_cards.puzzles.reasoning.signs import Sign, sure_stops, walk
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, GridError, Kind
from kameleo_cards.rules.notation import parse_stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.short_explanation import Stage, explain_grid
from kameleo_cards.wording.telling import ProofTeller
from kameleo_cards.wording.words import languages, words_in
from tests.paper import overlapping, read_pages
from tests.pictures import read_pictures, read_route
from tests.player import boards_in
from tests.sight import see

MANY_PICTURES = "BC.B./CC.C./BFA../F.F../AF.BA"
LANGUAGES_AND_PAPERS = list(zip(languages(), cycle(["letter", "a4", "letter", "a5"])))


def explained(*deck, folder=Path(), **options):
    kameleo_cards.explain(*deck, output=folder / "explained.pdf", **options)
    return (folder / "explained.pdf").read_bytes()


def squeezed(*texts):
    return "".join("".join(texts).split())


def printed_text(pages):
    return squeezed(*(text for page in pages for text in page.texts))


def assert_tidy(pages):
    for page in pages:
        assert not overlapping(page.labels)
        assert max(label.box.bottom for label in page.labels) < page.height / 2 - 6.5
        assert min(label.size for label in page.labels) > 5.99


def played(route):
    """The position after the bites that a picture numbers."""
    position = Position.start(Grid(route.rows), route.here)
    for stop, number in sorted(route.bitten_from.items(), key=lambda numbered: numbered[1]):
        cells = {cell for cell, its_number in route.bitten.items() if its_number == number}
        row, column = min(cells)
        kind = Kind(route.rows[row][column])
        assert stop == position.stop
        assert cells == position.prey(kind)
        position = position.bite(kind)
    return position


@pytest.fixture(scope="module")
def card(logic):
    """Its explanation has all three signs, traps, and starts that share a reason."""
    return logic.card("L30")


@pytest.fixture(scope="module")
def pictures(card, tmp_path_factory):
    data = explained("logic", card=card.id, folder=tmp_path_factory.mktemp("short"))
    return list(read_pictures(data, card.grid.shape))


@pytest.fixture(scope="module")
def tries(card, pictures):
    """Each paragraph that tells a try, with its picture."""
    paragraphs = explain_grid(analyse(card.grid), card.solution, words_in("en")).paragraphs
    told = [paragraph for paragraph in paragraphs if paragraph.failure]
    assert {paragraph.failure.sighting.sign for paragraph in told} == set(Sign)
    return list(zip(told, pictures[:-1], strict=True))


def test_a_picture_shows_the_board_at_the_end_of_its_try(card, tries):
    for paragraph, picture in tries:
        bites, end, _ = paragraph.failure
        numbered = list(enumerate(bites, paragraph.first_number))
        face_up = {cell for cell in card.grid.insects if picture.rows[cell[0]][cell[1]] != "x"}
        assert picture.here == end.stop
        assert picture.bitten_from == {bite.stop: number for number, bite in numbered}
        assert picture.bitten == {cell: number for number, bite in numbered for cell in bite.cells}
        assert face_up - picture.bitten.keys() == end.remaining


def test_the_sure_stops_of_the_walk_are_unlike_the_others(tries):
    for paragraph, picture in tries:
        end = paragraph.failure.end
        assert picture.sure_stops | {picture.here} == set(sure_stops(end))
        assert picture.open_stops == set(walk(end)) - set(sure_stops(end))


def test_the_stops_and_insects_of_the_sign_are_marked(tries):
    for paragraph, picture in tries:
        assert picture.ringed == set(paragraph.failure.sighting.stops)
        assert picture.framed == paragraph.failure.sighting.cells


def test_a_no_entry_sign_marks_the_stop_that_the_walk_falls_short_of(tries):
    missed = {stop: paragraph.text for paragraph, picture in tries for stop in picture.missed}
    assert list(missed) == [parse_stop("right 3")]
    assert "cannot reach the caterpillar in row" in missed[parse_stop("right 3")]


def test_starts_that_share_a_paragraph_all_have_a_flag(tries):
    ((paragraph, picture),) = [(paragraph, picture) for paragraph, picture in tries if picture.flagged]
    named = re.findall(r"\w+\s\d", paragraph.text.partition("you must")[0])
    assert paragraph.part is Stage.GLANCE
    assert len(named) == 4
    assert picture.flagged == {parse_stop(" ".join(name.split())) for name in named}


def test_the_last_picture_is_a_route_that_wins(card, pictures):
    assert pictures[-1].rows == card.grid.rows
    assert played(pictures[-1]).is_won


def test_the_route_is_from_the_start_that_was_asked_for(classic):
    card = classic.card("1")
    start = next(stop for stop in analyse(card.grid).winning_starts if stop != card.solution.start)
    route = read_route(explained(card="1", start=str(start)), card.grid.shape)
    assert route.here == start
    assert played(route).is_won


def test_the_head_shows_the_grid():
    (scene,) = see(explained(grid="FFC./...A/FCA.", start="right 1"))
    assert boards_in(scene.within(-999, -999, 0, -70))[0].rows == ("FFC.", "...A", "FCA.")


@pytest.mark.parametrize(("language", "paper"), LANGUAGES_AND_PAPERS)
def test_every_paragraph_is_printed_and_nothing_collides(language, paper):
    pages = read_pages(explained(grid=MANY_PICTURES, language=language, paper=paper, low_ink=True))
    analysis = analyse(Grid(tuple(MANY_PICTURES.split("/"))))
    for paragraph in explain_grid(analysis, analysis.solution, words_in(language)).paragraphs:
        assert squeezed(paragraph.text) in printed_text(pages)
    assert len(pages) <= 2 or paper == "a5"
    assert_tidy(pages)


def test_pictures_give_way_before_a_third_page_is_begun():
    pages = read_pages(explained(grid=MANY_PICTURES, paper="210x180"))
    assert len(pages) == 2
    assert "The whole route" in pages[1].texts


@pytest.mark.parametrize("grid", ["AB/CF", "AABC/ABFC/AFCC", "CC.AF/.AA../CF.BF"])
def test_the_names_of_stops_keep_apart(grid):
    page, *_ = read_pages(explained(grid=grid, low_ink=True))
    first = page.find("bottom 1")
    names = sorted(label.box for label in page.labels if abs(label.y - first.y) < 0.1 and label.x < 0)
    assert len(names) == grid.index("/")
    assert min(right.left - left.right for left, right in pairwise(names)) > 1.5


@pytest.mark.parametrize(("language", "paper"), LANGUAGES_AND_PAPERS)
def test_the_proof_has_every_step_and_nothing_collides(card, language, paper):
    pages = read_pages(explained("logic", card=card.id, full=True, language=language, paper=paper))
    teller = ProofTeller(card.grid, words_in(language))
    for passage in teller.passages(explain(analyse(card.grid))):
        for line in passage.lines:
            assert squeezed(line.text) in printed_text(pages)
    assert_tidy(pages)


def test_each_step_of_a_proof_has_a_picture_and_the_last_is_the_route():
    grid = Grid(("FFC.", "...A", "FCA."))
    (case,) = explain(analyse(grid), parse_stop("right 1"))
    data = explained(grid=str(grid), start="right 1", full=True)
    assert len(next(see(data)).named("chameleon")) == len(case.steps)
    assert played(read_route(data, grid.shape)).is_won


def test_a_proof_that_stops_at_a_choice_still_shows_the_win(classic):
    card = classic.card("60")
    data = explained(card="60", start=str(card.solution.start), full=True)
    assert played(read_route(data, card.grid.shape)).is_won


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_no_grid_takes_more_than_two_pages(logic, expert, language):
    chance, grids = random.Random(language), [str(card.grid) for card in (*logic.cards, *expert.cards)[::4]]
    for _ in range(25):
        letters = "".join(chance.sample("ABCF" * 4 + "." * 14, 25))
        with suppress(GridError):  # a line may be empty
            grids.append(str(Grid(tuple(re.findall("." * 5, letters)))))
    for grid in grids:
        pages = read_pages(explained(grid=grid, language=language, paper="letter"))
        assert len(pages) <= 2, grid
        assert_tidy(pages)
