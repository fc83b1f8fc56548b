"""The page's hints are the Python's, word for word, and their marks show what they say."""

import json
from dataclasses import replace
from random import Random

import pytest

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.player.marks import failed_start_marks, failure_marks
from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.puzzles.reasoning.advice import first_mistake, telling_starts, telling_trap
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.reasoning.summary import FailedStarts
from kameleo_cards.puzzles.solving.chances import best_start, hinted_bite
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.hints import hint_ladder, why
from kameleo_cards.wording.naming import insect_name
from kameleo_cards.wording.words import languages
from tests.browser.modules import cells_data, page_with_modules, signs_data, solution_data, stop_data
from tests.making import style_for
from tests.oracle import random_grid

ASK = """text => {
    const [language, card, games] = JSON.parse(text);
    const words = new player.Words(language);
    const grid = player.parseGrid(card.grid);
    return JSON.stringify(games.map(game => {
        const history = game ? player.replay(grid, game.start, game.eat) : [];
        return {
            ladder: player.hintLadder(card, grid, history, words),
            whys: [false, true].map(wasTold => player.why(card, grid, history, words, wasTold)),
        };
    }));
}"""
NAME_INSECTS = """([language, rows, cells]) =>
    cells.map(cell => new player.Words(language).insect(player.parseGrid(rows), cell))"""
# On most grids the hint for the start is about one meal, seen at a glance. On these it takes a try.
RARE_STARTS = ("C.C/AAC", "BBF/.CA", "ACC/A.A", "AAAF/B..F", "C.F/FCF")
NOT_STARTED = ([], [])
AWKWARD_PHRASES = {
    "the_ant": "$& {stop} $1",
    "the_fly": "<img src=x> }}{",
    "the_beetle": "ßeetle",
    "the_caterpillar": "𐐨 $` {{reason}}",
    "the_hunter": "é{bite}",
    "or": "$'",
    "hint_eat": "{The_hunter} {{eats}} {{{Bite}}} <b>$&</b>~{BITE}",
    "reason_stuck": "{{stop}} is {stop}",
    "trap_fails_at_once": "{Bites}: {Reason}",
    "in_row": "{Prey} {{row}} {row}",
}


@pytest.fixture(scope="module")
def page(browser):
    with page_with_modules(browser, "engine/rules.js", "telling/words.js", "telling/hints.js") as page:
        yield page


@pytest.fixture(scope="module")
def cards(course):
    chance = Random(25)
    seeded = [solvable_card(chance, 2, 3, gaps=0), solvable_card(chance, 3, 2, gaps=1)]
    return [*seeded, *course.cards[3:56:4], course.card("C68")]


def solvable_card(chance, rows, columns, gaps):
    while True:
        analysis = analyse(random_grid(chance, rows, columns, gaps))
        if analysis.solution:
            return Card.of("seeded", analysis)


def style_named(name):
    if name == "awkward":
        return replace(style_for(), words=style_for().words.but(AWKWARD_PHRASES))
    theme, _, language = name.rpartition(" ")
    return style_for(language=language, theme=theme) if theme else style_for(language=language)


def games_of(card):
    """Every game that is not won, as its positions and the letters eaten."""
    starts = [card.given_start] if card.given_start else card.grid.shape.stops
    games = [([Position.start(card.grid, start)], []) for start in starts]
    for history, eaten in games:
        for kind in history[-1].legal_bites:
            if not (after := history[-1].bite(kind)).is_won:
                games.append(([*history, after], [*eaten, kind.value]))
    return games if card.given_start else [NOT_STARTED, *games]


def answers_of(page, card, language, games):
    """Each game's positions, with what the page says there. JSON text is far quicker to pass than objects."""
    grid = card.grid
    data = {
        "grid": grid.rows,
        "signs": signs_data(card.signs),
        "solution": solution_data(grid, card.solution),
    }
    moves = [
        {"start": stop_data(grid, history[0].stop), "eat": eat} if history else None for history, eat in games
    ]
    answers = json.loads(page.evaluate(ASK, json.dumps([language, data, moves])))
    return zip((history for history, _ in games), answers, strict=True)


@pytest.mark.parametrize("name", [*languages(), "reef es", "awkward"])
def test_hints_and_why_are_the_pythons_in_every_position(page, cards, name):
    style = style_named(name)
    words, language = style.words, language_data(style, [])
    for card in cards:
        for history, answer in answers_of(page, card, language, games_of(card)):
            ladder = hint_ladder(card.grid, card.solution, history, words, card.signs)
            whys = [why(card.solution, history, words, was_told, card.signs) for was_told in (False, True)]
            assert [(hint["rung"], hint["text"]) for hint in answer["ladder"]] == ladder
            assert [told["text"] for told in answer["whys"]] == whys


def test_hints_for_the_start_are_the_pythons_for_every_sign(page, course):
    style = style_for()
    rare = [Grid(tuple(rows.split("/"))) for rows in RARE_STARTS]
    language, questions = language_data(style, []), set()
    for card in (*course.cards[-12:], *(Card.of("rare", analyse(grid)) for grid in rare)):
        ((_, answer),) = answers_of(page, card, language, [NOT_STARTED])
        ladder = hint_ladder(card.grid, card.solution, [], style.words, card.signs)
        assert [(hint["rung"], hint["text"]) for hint in answer["ladder"]] == ladder
        if failed := telling_starts(card.grid):
            questions.add(failed.example.sighting.sign)
    assert questions == set(Sign)


@pytest.mark.parametrize("name", [*(f"reef {language}" for language in languages()), "awkward"])
def test_an_insect_has_the_pythons_name(page, classic, expert, name):
    style = style_named(name)
    language = language_data(style, [])
    for grid in (classic.cards[0].grid, classic.cards[-1].grid, expert.cards[-1].grid):
        names = page.evaluate(NAME_INSECTS, [language, grid.rows, cells_data(grid, grid.insects)])
        assert names == [insect_name(grid, cell, style.words) for cell in grid.insects]


def trap_marks(bite, failure, number):
    return failure_marks(failure._replace(bites=(bite, *failure.bites)), number)


def reason_marks(card, history):
    """As an explanation would draw the same failure, or None if it takes more than one try."""
    mistake = first_mistake(history, card.signs)
    if mistake is None and history:
        return trap_marks(*telling_trap(history[-1], card.signs), len(history))
    if mistake is None:
        return failed_start_marks(telling_starts(card.grid))
    if mistake.failure is None:
        return None
    if mistake.bite:
        return trap_marks(mistake.bite, mistake.failure, mistake.number)
    return failed_start_marks(FailedStarts((history[0].stop,), mistake.failure))


def move_marks(card, history):
    grid, mistake = card.grid, first_mistake(history, card.signs)
    if not history or (mistake and mistake.before is None):
        return {"goodStops": [stop_data(grid, best_start(grid, card.solution.start))]}
    position = mistake.before if mistake else history[-1]
    marks = {"goodCells": cells_data(grid, hinted_bite(position, card.solution).cells)}
    return {**marks, "goodStops": [stop_data(grid, position.stop)]} if mistake else marks


def test_the_question_points_the_reason_shows_and_only_the_move_tells(page, cards):
    language = language_data(style_for(), [])
    for card in cards:
        for history, answer in answers_of(page, card, language, games_of(card)):
            marks = {hint["rung"]: hint["marks"] for hint in answer["ladder"]}
            assert marks["move"] == move_marks(card, history)
            if "question" in marks:
                ((name, pointed_at),) = marks["question"].items()
                assert name in ("stops", "cells")
                assert pointed_at
                assert pointed_at == marks["reason"][name]
            if "reason" in marks and (expected := reason_marks(card, history)):
                assert marks["reason"] == expected
            is_lost = first_mistake(history, card.signs)
            assert answer["whys"][0]["marks"] == (marks["reason"] if is_lost else {})
            if history and not is_lost:
                assert answer["whys"][1]["marks"]["goodCells"] == marks["move"]["goodCells"]
