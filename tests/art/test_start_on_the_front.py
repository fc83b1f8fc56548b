"""A card that gives its start shows it on the front, and the rules explain that."""

import json
import math
from dataclasses import replace
from pathlib import Path

import pytest

from kameleo_cards.art.geometry import Size
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import POKER, SAFE_MARGIN, Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.printing.document import Document
from kameleo_cards.products.cards import card_piece
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Shape, Side
from kameleo_cards.rules.notation import parse_grid, parse_stop
from kameleo_cards.wording.words import languages, words_in
from tests.paper import narrowest_margin, overlapping, page_image, photocopies, read_pages, turn
from tests.player import boards_in, read_front
from tests.sight import see

STARTS = {
    "top 3": "CBB/BCB/AAA",
    "right 3": "CFBF/CBAF/CBAF",
    "bottom 2": "FAA/FCF/.A.",
    "left 2": "ACCF/A.BA/FC.F/C.FB",
}
FACING = {Side.BOTTOM: 0, Side.LEFT: 90, Side.TOP: 180, Side.RIGHT: 270}
SMALL = Size(44, 63)
GIVEN = "cards: [{grid: BAB/CCC, given_start: right 1, course_chapter: 2}]"


def card_from(start):
    return Card.of("1", analyse(parse_grid(STARTS[start]), parse_stop(start)))


def front_pdf(card, language="en", **styling):
    style = Style(JUNGLE, words_in(language), **styling)
    document = Document(style)
    with document.page(style.size) as pen:
        card_piece(card, style).front(pen)
    return document.finish()


def grid_in(scene):
    """The tokens above the counts."""
    counts = min(text.y for text in scene.texts if text.name.startswith("×"))
    (board,) = boards_in(scene.within(-999, -999, 999, counts - 2))
    return board


def has_point(copy, board, stop):
    """Whether a solid spot of ink lies just outside the grid at this stop, on a page at 254 dpi."""
    row, column = Shape(*board.shape).line(stop)[0 if stop.side in (Side.TOP, Side.LEFT) else -1]
    outward_x, outward_y = turn(0, board.pitch / 2 + 0.9, FACING[stop.side])
    x = copy.width / 2 + 10 * (board.xs[column] + outward_x)
    y = copy.height / 2 + 10 * (board.ys[row] + outward_y)
    _, lightest = copy.crop((x - 4, y - 4, x + 4, y + 4)).getextrema()
    return lightest == 0


@pytest.mark.parametrize("size", [POKER, SMALL], ids=str)
@pytest.mark.parametrize("start", STARTS)
def test_the_front_shows_the_chameleon_on_its_stop(start, size):
    card = card_from(start)
    (scene,) = see(front_pdf(card, size=size), dpi=300)
    (chameleon,) = scene.named("chameleon")
    assert read_front(scene).rows == card.grid.rows
    assert grid_in(scene).standing(chameleon) == card.given_start


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("start", STARTS)
def test_a_photocopy_marks_that_stop_and_no_other(start, low_ink):
    card = card_from(start)
    (scene,) = see(front_pdf(card))
    board, (chameleon,) = grid_in(scene), scene.named("chameleon")
    (copy,) = photocopies(front_pdf(card, low_ink=low_ink), dpi=254)
    assert [stop for stop in card.grid.shape.stops if has_point(copy, board, stop)] == [card.given_start]
    x, y = copy.width / 2 + 10 * chameleon.x, copy.height / 2 + 10 * chameleon.y
    black, *_ = copy.crop((x - 25, y - 25, x + 25, y + 25)).histogram()
    assert 0.1 < black / 50**2 < 0.8, "the chameleon is lost, or is a blot"


@pytest.mark.parametrize("size", [POKER, Size(40, 55), Size(70, 120), Size(90, 90)], ids=str)
@pytest.mark.parametrize("grid", ["ABCFA/BCFAB", "AB/CF/AB/CF/AB"])
def test_a_start_at_a_corner_keeps_clear_of_the_cut_and_the_texts(grid, size):
    for start in ("top 1", "right 1", "bottom 1", f"left {len(grid.split('/'))}"):
        card = replace(
            card_from("top 3"), title="Title", grid=parse_grid(grid), given_start=parse_stop(start)
        )
        data = front_pdf(card, size=size)
        (scene,) = see(data, dpi=150)
        (chameleon,) = scene.named("chameleon")
        assert narrowest_margin(page_image(data, 127)) >= math.floor(5 * SAFE_MARGIN)
        assert min(map(chameleon.distance, scene.texts)) > 0.6 * chameleon.size + 1


@pytest.mark.parametrize("language", languages())
def test_a_chapter_is_named_where_there_is_no_title(language):
    for chapter in Chapter:
        card = replace(card_from("top 3"), course_chapter=chapter)
        (page,) = read_pages(front_pdf(card, language, size=Size(40, 55), deck_title="Deck"))
        assert words_in(language)(f"chapter_{chapter}").replace("\xa0", " ") in " ".join(page.texts)
        assert not overlapping(page.labels)


def test_a_title_comes_before_the_chapter():
    card = replace(card_from("top 3"), title="Picnic", course_chapter=Chapter.LOOK_AHEAD)
    (page,) = read_pages(front_pdf(card))
    assert "Picnic" in page.texts
    assert "Look ahead" not in page.texts


def rules_of(run, catalogue, language):
    Path("deck.yaml").write_text(catalogue)
    result = run("kit", "deck.yaml", "--part", "rules", "--language", language, "-o", "rules.pdf")
    assert result.exit_code == 0, result.output
    pages = read_pages(Path("rules.pdf").read_bytes())
    assert not [pair for page in pages for pair in overlapping(page.labels)]
    return " ".join(text for page in pages for text in page.texts)


@pytest.mark.parametrize("language", languages())
def test_the_rules_explain_a_given_start_only_if_the_deck_has_one(run, language):
    with_start, without = (rules_of(run, deck, language) for deck in (GIVEN, "cards: [{grid: BAB/CCC}]"))
    for key in ("rules_solo_given", "rules_duel_given", "rules_card_given"):
        phrase = words_in(language)(key).replace("\xa0", " ")
        assert phrase in with_start
        assert phrase not in without


def test_tabletop_simulator_describes_the_chapter_and_the_start(run):
    Path("deck.yaml").write_text(GIVEN)
    result = run("publish", "deck.yaml", "--for", "tts", "-o", "table")
    assert result.exit_code == 0, result.output
    card, *_ = json.loads(Path("table/deck.json").read_text())["ObjectStates"]
    assert card["Description"] == "Look ahead\nStart at right\xa01"
