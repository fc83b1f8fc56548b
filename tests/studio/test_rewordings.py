"""The studio rewords other modules' messages by their phrases. These fail when such a phrase is changed."""

import re
from pathlib import Path

import pytest

from kameleo_cards.catalogue.check import check
from kameleo_cards.jobs.export import Export
from kameleo_cards.jobs.running.saved_printer import settings_path
from kameleo_cards.studio import problem_words
from kameleo_cards.studio.forms import Form
from kameleo_cards.studio.prints import advice
from tests.studio.decks_at_work import Working

OF_CHAPTER_1 = "grid: A../BBB, given_start: right 1"
OF_NO_CHAPTER = "grid: AABB/.F.F/AC.C"
"""It has one solution, and hard traps."""

PROBLEMS = {
    "unsolvable.yaml": ("cards: [{grid: AABC/ABFC/AFCC}]", "This grid is unsolvable"),
    "tabs.yaml": ("cards:\n- grid: |\n    A\t\tB\tC\n    F\tA\tB\n", "are taken as alignment: if"),
    "ids.yaml": ("cards: [{id: a, grid: AB/CF}, {id: a, grid: CFF/CAB}]", "An earlier card also has the id"),
    "ids.csv": ("id,grid\na,AB/CF\na,CFF/CAB\n", "An earlier card also has the id"),
    "keys.yaml": ("cards: [{grid: AB/CF, title: A, title: B}]", "The key 'title' is given twice"),
    "keys.csv": ("grid,language\nAB/CF,fr\nCFF/CAB,de\n", "An earlier row gives the language"),
    "block.yaml": ("cards:\n- grid: AB/CF\n  title: |\n    A\n    level: easy\n", "A later line is read as"),
    "quote.yaml": ('cards:\n- title: "A\n  id: a"\n  grid: AB/CF\n', "is not closed until a later line"),
    "free.yaml": ("cards: [{grid: AB/CF, course_chapter: 1}]", "the card has no given start"),
    "given.yaml": (f"cards: [{{{OF_CHAPTER_1}, course_chapter: 6}}]", "remove the given start"),
    "traps.yaml": (f"cards: [{{{OF_NO_CHAPTER}, course_chapter: 6}}]", "too many tries to rule out: change"),
}
"""By file name: a deck, and a part of what the studio says of it."""


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_problem_is_told_in_the_studios_words(ask, name):
    text, expected = PROBLEMS[name]
    problems = Working.on(ask, text, name).problems()["problems"]
    assert expected in "\n".join(problem["message"] for problem in problems)


def test_every_rewording_of_a_problem_matches_a_real_one():
    problems = []
    for name, (text, _) in PROBLEMS.items():
        Path(name).write_text(text)
        problems += check(Path(name)).problems
    for code, pattern, _ in problem_words.REWORDINGS:
        messages = [problem.message for problem in problems if code in (None, problem.code)]
        assert any(re.search(pattern, message) for message in messages), pattern


def test_every_rewording_of_advice_reaches_the_page(ask):
    def lessons_of(name, *cards):
        text = "cards:\n" + "".join(f"- {{{card}}}\n" for card in cards)
        return ask("print", deck=Working.on(ask, text, name).view["deck"], product="lessons", options={})

    [fault] = lessons_of("none.yaml", OF_NO_CHAPTER)["faults"]
    warnings = lessons_of("some.yaml", OF_CHAPTER_1, OF_NO_CHAPTER)["print"]["warnings"]
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text("papr: a4\n")
    damage = ask("print_form", product="cards", options={})["saved"]["damage"]

    told = "\n".join([fault["message"], *warnings, damage])
    for studio_words in advice.REWORDINGS.values():
        assert studio_words in told


def test_a_control_does_not_say_that_its_flag_may_be_repeated():
    [control] = Form(Export, ["cards"]).controls()
    flag_help = Export.options()["cards"].help
    assert flag_help == f"{control['help']} May be repeated."
