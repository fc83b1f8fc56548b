"""The page on the three signs is read as a child would, and its examples are played."""

from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.puzzles.reasoning.signs import Sign, sightings, sure_stops, walk
from kameleo_cards.puzzles.solving.chances import chance_of_winning
from kameleo_cards.rules.grid import Grid, Shape
from kameleo_cards.rules.notation import parse_kind
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.words import languages
from tests.paper import overlapping, read_pages
from tests.pictures import read_pictures


def thinking_page(folder=Path(), **options):
    kameleo_cards.kit(part=["thinking"], output=folder / "thinking.pdf", **options)
    return (folder / "thinking.pdf").read_bytes()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return thinking_page(tmp_path_factory.mktemp("thinking"))


@pytest.fixture(scope="module")
def pictures(data):
    return read_pictures(data, Shape(3, 3))


def start_of(picture):
    (stop,) = picture.bitten_from
    return Position.start(Grid(picture.rows), stop)


def test_the_first_board_shows_a_walk_with_one_stop_that_is_not_sure(pictures):
    picture = pictures[0]
    position = Position.start(Grid(picture.rows), picture.here)
    assert picture.sure_stops | {picture.here} == set(sure_stops(position))
    assert picture.open_stops == set(walk(position)) - set(sure_stops(position))
    assert len(picture.open_stops) == 1


def test_each_example_shows_its_sign_and_no_other(pictures):
    for sign, picture in zip(Sign, pictures[1:], strict=True):
        start = start_of(picture)
        end = start.bite(start.faced[min(picture.bitten)])
        (sighting,) = sightings(end)
        assert sighting.sign is sign
        assert picture.here == end.stop
        assert picture.ringed == set(sighting.stops)
        assert picture.framed == sighting.cells


def test_each_conclusion_names_a_bite_that_wins(data, pictures):
    conclusions = [text for text in read_pages(data)[0].texts if text.startswith("So eat the")]
    for conclusion, picture in zip(conclusions, pictures[1:], strict=True):
        assert chance_of_winning(start_of(picture).bite(parse_kind(conclusion.split()[3])))


@pytest.mark.parametrize("language", languages())
def test_the_words_are_large_enough_and_do_not_collide(language):
    page, *_ = read_pages(thinking_page(language=language, low_ink=True))
    assert not overlapping(page.labels)
    assert min(label.size for label in page.labels if len(label.text) > 45 and abs(label.y) < 127) >= 10


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
@pytest.mark.parametrize("language", languages())
def test_the_words_keep_clear_of_the_right_border_of_their_panel(language, paper):
    page = read_pages(thinking_page(language=language, paper=paper))[0]
    panels = [path for path in page.paths if path.width > 150 and path.height > 30]
    assert len(panels) == 4
    for panel in panels:
        ends = [label.box.right for label in page.labels if panel.top < label.y < panel.bottom]
        assert panel.right - max(ends) >= 6
