"""The PDF of a proof is read step by step, and its words and pictures are held against the real game."""

import re
from itertools import accumulate
from operator import or_
from typing import NamedTuple

import pytest

import kameleo_cards
from kameleo_cards.puzzles.reasoning.explanation import explain
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.notation import parse_kind, parse_stop
from kameleo_cards.wording.naming import insect_name
from kameleo_cards.wording.words import words_in
from tests.listener import STOP
from tests.paper import read_pages
from tests.player import Board, kind_of
from tests.sight import INSECTS, Thing, see

PLACED = r"[Tt]he (ant|beetle|caterpillar|fly) in ((?:row \d, )?(?:row|column) \d)"
AXES = {
    "en": ("row", "column"),
    "fr": ("ligne", "colonne"),
    "de": ("Zeile", "Spalte"),
    "es": ("fila", "columna"),
}


class Shown(NamedTuple):
    """One step, as it is printed."""

    text: str
    rows: tuple
    here: Stop
    crossed: set
    planned: dict
    numbered: dict
    outlined: set
    circled_numbers: list


@pytest.fixture(scope="module")
def card(logic):
    """Its winning start is told with rows, columns and cells, and its grid is not square."""
    return logic.card("L30")


@pytest.fixture(scope="module")
def steps(card, tmp_path_factory):
    output = tmp_path_factory.mktemp("explained") / "steps.pdf"
    kameleo_cards.explain("logic", card=card.id, start=str(card.solution.start), full=True, output=output)
    (scene,), (page,) = see(output.read_bytes(), dpi=400), read_pages(output.read_bytes())
    heading = next(text for text in scene.texts if text.name.startswith("You win from"))
    below = scene.within(-999, heading.y - 6, 999, 999)
    prose = " ".join(text.name for text in below.texts if not text.name.isdigit())
    texts = re.split(r"(?<=[.!]) \d+\. ", prose)[1:]
    *pictures, _route = _pictures(below.named(*INSECTS, "gap", "eaten", "chameleon"))
    return [_read(text, things, below, page, card) for text, things in zip(texts[:-1], pictures, strict=True)]


def _pictures(things):
    """The chameleon is the last thing drawn in each."""
    picture = []
    for thing in things:
        picture.append(thing)
        if thing.name == "chameleon":
            yield picture
            picture = []


def _read(text, things, scene, page, card):
    cells = card.grid.shape.rows * card.grid.shape.columns
    board, (*on_stops, chameleon) = Board(things[:cells]), things[cells:]

    def in_picture(candidates):
        reach = 1.6 * board.pitch
        return [
            thing
            for thing in candidates
            if board.xs[0] - reach < thing.x < board.xs[-1] + reach
            and board.ys[0] - reach < thing.y < board.ys[-1] + reach
        ]

    shapes = in_picture(
        Thing("", (left + right) / 2, (top + bottom) / 2, right - left)
        for left, top, right, bottom in page.paths
        if right - left == pytest.approx(bottom - top, abs=0.05)
    )
    return Shown(
        text,
        board.rows,
        board.standing(chameleon),
        crossed={board.stop(shape) for shape in shapes if 0.46 < shape.size / board.pitch < 0.54},
        planned={board.stop(insect): kind_of(insect) for insect in on_stops},
        numbered={board.stop(digit): int(digit.name) for digit in in_picture(scene.texts)},
        circled_numbers=[
            digit
            for digit in in_picture(scene.texts)
            if any(digit.distance(shape) < 0.3 * board.pitch for shape in [*shapes, *scene.drawings])
        ],
        outlined={board.cell(shape) for shape in shapes if board.cell(shape)},
    )


def cells_at(place, kind, grid, language="en"):
    """Those of a kind that fit words such as "row 2", counted from the top left."""
    found = (re.search(rf"{word}\s(\d)", place) for word in AXES[language])
    wanted = {axis: int(number[1]) - 1 for axis, number in enumerate(found) if number}
    return [
        cell
        for cell, its_kind in grid.insects.items()
        if its_kind is kind and all(cell[axis] == index for axis, index in wanted.items())
    ]


@pytest.mark.parametrize("language", AXES)
def test_the_words_for_an_insect_find_it_and_no_other(language):
    grid = Grid(("AAB.", "ACCF", ".ABC"))
    for cell, kind in grid.insects.items():
        assert cells_at(insect_name(grid, cell, words_in(language)), kind, grid, language) == [cell]


def test_an_insect_that_a_step_places_is_there_and_is_outlined(card, steps):
    places = [found for step in steps for found in re.findall(PLACED, step.text)]
    assert {re.sub(r" \d", "", place) for _, place in places} == {"row", "column", "row, column"}
    for name, place in places:
        assert len(cells_at(place, parse_kind(name), card.grid)) == 1, f"{name} in {place}"
    only_stops = [
        (step, re.match(f"{PLACED} can only be reached from ({STOP})", step.text)) for step in steps
    ]
    ((step, found),) = [(step, found) for step, found in only_stops if found]
    (cell,) = cells_at(found[2], parse_kind(found[1]), card.grid)
    assert step.outlined == {cell}
    assert cell in card.grid.shape.line(parse_stop(found[3]))


def test_no_picture_contradicts_the_solution(card, steps):
    bites = card.solution.replay(card.grid)
    kinds = {bite.stop: bite.kind for bite in bites}
    eaten_before = dict(
        zip(kinds, accumulate((bite.cells for bite in bites), or_, initial=set()), strict=False)
    )
    for step in steps:
        eaten = {cell for cell in card.grid.insects if step.rows[cell[0]][cell[1]] == "x"}
        assert eaten == eaten_before[step.here], step.text
        assert not step.crossed & kinds.keys(), step.text
        assert step.planned.items() <= kinds.items(), step.text
        assert all(stop.number == number for stop, number in step.numbered.items()), step.text


def test_a_stop_that_the_words_rule_out_is_crossed_out(steps):
    told = [(step, stop) for step in steps for stop in re.findall(f"would be stuck at ({STOP})", step.text)]
    assert told
    for step, stop in told:
        assert parse_stop(stop) in step.crossed, step.text


def test_no_stop_has_its_number_in_a_circle(steps):
    assert any(step.numbered for step in steps)
    assert not any(step.circled_numbers for step in steps)


def test_each_picture_shows_all_that_its_step_knows(card, steps):
    (case,) = [case for case in explain(analyse(card.grid)) if card.solution.start in case.starts]
    for shown, step in zip(steps, case.steps[:-1], strict=True):
        planned = {bite.stop: bite.kind for bite in step.sketch.planned if bite.stop != shown.here}
        assert shown.crossed == step.sketch.closed - {shown.here}
        assert shown.planned == planned
