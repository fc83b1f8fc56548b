"""A user's phrase that is too long for its place is named, with its file and line."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.own_phrases import OwnPhrase
from kameleo_cards.catalogue.problems import Place
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.document import Document
from kameleo_cards.support.errors import FitError
from tests.making import PLAIN
from tests.theming.samples import theme

LONG_STOP = "stop_left: sul lato di sinistra~{number}"


@pytest.fixture(autouse=True)
def deck():
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB, given_start: bottom 3, course_chapter: 1}]")


def too_long(run, *options):
    """Each warning's file, line and key."""
    problems = json.loads(run("validate", "deck.yaml", "--json", *options).stdout)["problems"]
    return [
        (Path(problem["file"]).name, problem["line"], problem["message"].split()[2])
        for problem in problems
        if (problem["severity"], problem["code"]) == ("warning", "title-too-long")
    ]


def test_validate_warns_of_each_phrase_that_stops_the_game(run):
    lines = ["solution: Soluzione", LONG_STOP, f"eaten: {'mangiato' * 4}", f"chapter_1: {'Conta ' * 30}"]
    Path("it.yaml").write_text("\n".join(lines))
    expected = [("it.yaml", 2, "stop_left"), ("it.yaml", 3, "eaten"), ("it.yaml", 4, "chapter_1")]
    assert too_long(run, "--language", "it.yaml") == expected


def test_a_themes_own_words_fail_a_strict_check(run):
    theme(f"name: Sky\nwords:\n  {LONG_STOP}")
    assert too_long(run, "--theme", "look") == [("theme.yaml", 3, "stop_left")]
    assert run("validate", "deck.yaml", "--theme", "look", "--strict").exit_code == 1


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"words: {{rules_solo_2: {'Look along the line. ' * 22}}}", "rules_solo_2"),  # it pushes step 4 out
        (f"words: {{box_blurb: {'Yum! ' * 150}}}", "box_blurb"),
        ("words: {tokens_standee: Ausschneideanleitungsbeiblattaufstellfigurenzelt}", "tokens_standee"),
        (
            f"prey: {{name: star, every: {'each and every ' * 5}star}}\nwords: {{eaten: '{{every_prey}}'}}",
            "every_prey",
        ),
    ],
    ids=["an earlier paragraph", "on the backdrop", "one long word", "a name"],
)
def test_the_phrase_to_blame_is_named(run, text, key):
    found = too_long(run, "--theme", theme(text))
    assert found[0] == ("theme.yaml", 1, key)


@pytest.mark.parametrize("command", [("kit", "--part", "mats"), ("game",)])
def test_a_command_that_cannot_print_a_phrase_names_it(run, command):
    Path("it.yaml").write_text(f"solution: Soluzione\n{LONG_STOP}")
    result = run(*command, "deck.yaml", "--language", "it.yaml")
    assert result.exit_code == 1
    assert "it.yaml:2:12: the phrase stop_left is too long: 'sul lato di sinistra" in result.stderr


def test_no_phrase_is_blamed_for_a_text_that_it_is_not_in():
    words = PLAIN.words.but({"solution": OwnPhrase("Soluzione", "it.yaml", Place(1, 11))})
    page = Document(replace(PLAIN, words=words)).page(PLAIN.size)
    with page as pen, pytest.raises(FitError, match=r"^'Something else' does not fit"):
        pen.label("Something else", Box(0, 0, 5, 5), Font.BOLD, 9)


def test_a_phrase_keeps_its_place_in_a_worker_process():
    phrase = pickle.loads(pickle.dumps(OwnPhrase("su", "it.yaml", Place(3, 5))))
    assert (phrase, phrase.file, phrase.place) == ("su", "it.yaml", (3, 5))
