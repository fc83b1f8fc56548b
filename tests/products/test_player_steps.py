"""The player's explanations and ideas, replayed by the rules, and the language data that goes with them."""

import json
from dataclasses import replace

import pytest

from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.products.player.steps import explanation_steps
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import sightings
from kameleo_cards.puzzles.reasoning.tries import safe_bites
from kameleo_cards.puzzles.solving.chances import chance_of_winning
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, Kind
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.short_explanation import explain_grid
from kameleo_cards.wording.words import Words, languages, words_in
from tests.making import style_for

ENGLISH = words_in("en")
LONGEST_STEP = 180


@pytest.fixture(scope="module")
def cards(course, classic, expert, logic):
    return [*course.cards[::4], *course.cards[-3:], *classic.cards[::12], *logic.cards[::18], expert.cards[0]]


def cells_of(grid, numbers):
    return {divmod(number, grid.shape.columns) for number in numbers}


def stops_of(grid, numbers):
    return tuple(grid.shape.stops[number] for number in numbers)


def board_of(grid, step):
    """The position that a step shows, or else the first crossed start, from which its try is made."""
    starts = step["marks"].get("crossedStops") if step["start"] is None else [step["start"]]
    if not starts:
        return None
    position = Position.start(grid, grid.shape.stops[starts[0]])
    for letter in step["eat"]:
        position = position.bite(Kind(letter))
    return position


def after_marked_bites(grid, step):
    position = board_of(grid, step)
    for bite in step["marks"].get("bites", ()):
        assert grid.shape.stops[bite["stop"]] == position.stop
        assert cells_of(grid, bite["cells"]) == position.prey(Kind(bite["kind"]))
        position = position.bite(Kind(bite["kind"]))
    return position


def check_marks(grid, step):
    marks, end = step["marks"], after_marked_bites(grid, step)
    stops, cells = stops_of(grid, marks.get("stops", ())), cells_of(grid, marks.get("cells", ()))
    if "bites" in marks:
        assert marks["firstNumber"] == len(step["eat"]) + 1
    for start in stops_of(grid, marks.get("crossedStops", ())):
        assert not chance_of_winning(Position.start(grid, start))
    for start in stops_of(grid, marks.get("goodStops", ())):
        assert chance_of_winning(Position.start(grid, start))
    if walk := marks.get("walkOf"):
        assert grid.shape.stops[walk["stop"]] == end.stop
        assert cells_of(grid, [cell for cell in range(25) if walk["remaining"] >> cell & 1]) == end.remaining
        if stops or cells:
            assert (stops, cells) in [(sighting.stops, sighting.cells) for sighting in sightings(end)]
    elif stops:
        assert stops == (end.stop,)
        assert not safe_bites(end)
    elif cells:
        for kind in {grid.insects[cell] for cell in cells}:
            assert not chance_of_winning(end.bite(kind))
    elif "bites" in marks:
        assert chance_of_winning(end)


def check_card(card):
    steps = explanation_steps(card, ENGLISH)
    for step in steps:
        check_marks(card.grid, step)
    assert after_marked_bites(card.grid, steps[-1]).is_won
    assert len(steps[-1]["marks"]["bites"]) == len(card.solution.eat)
    for language in languages():
        told = explanation_steps(card, words_in(language))
        assert [step["marks"] for step in told] == [step["marks"] for step in steps]
        for step in told:
            assert len(step["text"]) <= LONGEST_STEP
            assert "--" not in step["text"]


def test_steps_replay_legally_have_true_marks_and_fit_a_phone(cards):
    for card in cards:
        check_card(card)


@pytest.mark.slow
def test_the_steps_of_every_bundled_card(course, classic, expert, logic):
    for deck in (course, classic, expert, logic):
        for card in deck.cards:
            check_card(card)


def test_every_start_is_accounted_for_once(cards):
    for card in (card for card in cards if card.given_start is None):
        marks = [step["marks"] for step in explanation_steps(card, ENGLISH)]
        told = [
            stop for mark in marks for stop in (*mark.get("crossedStops", ()), *mark.get("goodStops", ()))
        ]
        assert {*stops_of(card.grid, told), card.solution.start} == set(card.grid.shape.stops)
        assert len(told) == len(set(told))


def test_every_bite_of_the_win_is_told_in_turn(cards):
    for card in cards:
        told = []
        for step in explanation_steps(card, ENGLISH)[:-1]:
            if set(step["marks"]) == {"bites", "firstNumber"}:
                assert step["eat"] == told
                told = told + [bite["kind"] for bite in step["marks"]["bites"]]
        assert told == [kind.value for kind in card.solution.eat]


def test_a_choice_marks_its_stop_and_the_bites_that_are_weighed(cards):
    choices = [
        (card.grid, step)
        for card in cards
        for step in explanation_steps(card, ENGLISH)
        if step["text"].endswith("you have a choice.")
    ]
    assert choices
    for grid, step in choices:
        position, choice = board_of(grid, step), step["marks"]["choice"]
        cells = cells_of(grid, choice["cells"])
        assert grid.shape.stops[choice["stop"]] == position.stop
        assert cells >= {cell for bite in safe_bites(position) for cell in bite.cells}
        assert cells <= {cell for bite in position.bites for cell in bite.cells}
        assert len({grid.insects[cell] for cell in cells}) > 1


def test_the_short_explanations_brief_reasons_are_told_word_for_word(cards):
    for card in cards:
        analysis = analyse(card.grid, card.given_start)
        paragraphs = explain_grid(analysis, card.solution, ENGLISH, card.chapter).paragraphs
        texts = [step["text"] for step in explanation_steps(card, ENGLISH)]
        for paragraph in paragraphs:
            is_one_of_several_tries = paragraph.is_trap and paragraph.part == "others"
            is_brief = paragraph.failure and len(paragraph.failure.bites) <= 3 and len(paragraph.starts) <= 5
            if is_brief and not is_one_of_several_tries:
                assert paragraph.text in texts


def test_the_walk_is_not_shown_before_its_chapter(course):
    for card in (card for card in course.cards[::4] if not card.signs):
        assert not any("walkOf" in step["marks"] for step in explanation_steps(card, ENGLISH))


def test_an_idea_shows_a_failure_and_then_a_win():
    ideas = json.loads(json.dumps(language_data(style_for(), Chapter)))["ideas"]
    assert list(ideas) == [str(chapter.value) for chapter in Chapter]
    for idea in ideas.values():
        grid, steps = Grid(tuple(idea["grid"])), idea["steps"]
        assert len(steps) == 4
        for step in steps:
            check_marks(grid, step)
        assert not chance_of_winning(after_marked_bites(grid, steps[-2]))
        assert after_marked_bites(grid, steps[-1]).is_won


def test_a_template_has_the_themes_names_as_text_and_keeps_its_own_slots():
    words = ENGLISH.but({"the_hunter": "the {bite}", "hint_eat": "{The_hunter}~{{eats}} {Bite}"})
    phrases = language_data(replace(style_for(), words=words), [])["phrases"]
    assert phrases["hint_eat"] == "The {{bite}}\N{NO-BREAK SPACE}{{eats}} {Bite}"


def test_a_language_that_states_no_name_goes_by_its_code():
    italian = replace(style_for(), words=Words("it", ENGLISH.phrases))
    assert language_data(italian, [])["name"] == "it"
    assert language_data(style_for(language="fr"), [])["name"] == "Français"


def test_the_warning_of_getting_stuck_comes_once_with_a_bite_that_does(cards):
    warned = 0
    for card in cards:
        warnings = [step for step in explanation_steps(card, ENGLISH) if "stuck at once" in step["text"]]
        assert len(warnings) <= 1
        for step in warnings:
            assert after_marked_bites(card.grid, step).is_lost
            warned += 1
    assert 0 < warned < len(cards)
