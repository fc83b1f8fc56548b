"""Starting a language of one's own, and using it with a theme."""

import fnmatch
import json
from pathlib import Path

import pytest
import yaml

import kameleo_cards
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.theming.first_phrases import PRINTED_BY_GAME, first_to_add
from kameleo_cards.wording.own_stops import stop_patterns, with_english_stops
from kameleo_cards.wording.words import Words, words_in

SKY = """
name: {it: Cielo, en: Sky}
kinds:
  ant: {name: {it: {name: stella, plural: stelle, gender: f}}}
  caterpillar: {name: {it: {name: pianeta, plural: pianeti, gender: m}}}
words: {it: {tagline: Mangia!, solution: Soluzione}, it-ch: {solution: Risposta}}
"""
STOPS = """
stop_top: in alto~{number}
stop_right: destra~{number}
stop_bottom: giù~{number}
stop_left: "{number}~a sinistra"
"""


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def phrases_of(name):
    return yaml.safe_load(Path(name).read_text(encoding="utf-8"))


def verdict(run, *arguments):
    return json.loads(run("validate", *arguments, "--json").stdout)


@pytest.fixture(autouse=True)
def decks():
    write("sky/theme.yaml", SKY)
    write("plain.yaml", "cards: [{grid: CFF/CAB}]")
    write("deck.yaml", "theme: sky\nlanguage: it\ncards: [{grid: [pianeta F F, pianeta stella B]}]")


@pytest.mark.parametrize(
    ("given", "file", "source"),
    [("IT", "it.yaml", "en"), ("fr_CA", "fr-ca.yaml", "fr"), ("words/eo.yml", "words/eo.yml", "en")],
)
def test_a_new_language_has_every_phrase_and_no_problem(run, given, file, source):
    assert f"'language: {file}'" in run("new", "--language", given).stdout
    assert phrases_of(file) == words_in(source).phrases
    found = verdict(run, "plain.yaml", "--language", file)
    assert found["problems"] == []
    assert ["still in English" in note["message"] for note in found["notes"]] == (
        [True] if source == "en" else []
    )


@pytest.fixture
def printed_by_game(monkeypatch):
    """The key of every phrase that is looked up for a few games that differ widely."""
    keys = set()
    look_up = Words.__call__

    def recording(words, key, /, **values):
        keys.add(key)
        return look_up(words, key, **values)

    monkeypatch.setattr(Words, "__call__", recording)
    kameleo_cards.game("course", cards="C1,C20,C30,C45,C60,C72")
    kameleo_cards.game("classic", cards="1-9", layout="fold", paper="letter", starter=True)
    kameleo_cards.game("plain.yaml", layout="fronts", cutter="cricut")
    return keys


def test_whatever_the_game_prints_comes_first_and_is_asked_for_first(printed_by_game):
    top, _ = kameleo_cards.new(language="it").read_text(encoding="utf-8").split("\n# ----")
    asked_for = {key for key in words_in("en").phrases if first_to_add([key])}
    of_the_game = {key for pattern in PRINTED_BY_GAME for key in fnmatch.filter(asked_for, pattern)}
    assert {"box_blurb", "eaten", "signs_title"} <= printed_by_game
    assert printed_by_game <= asked_for
    assert printed_by_game | of_the_game <= yaml.safe_load(top).keys()


@pytest.mark.parametrize(("options", "file"), [((), "it.yaml"), (("--theme", "sky"), "sky/it.yaml")])
def test_a_language_is_never_replaced(run, options, file):
    write(file, "solution: Soluzione")
    assert "already exists" in run("new", "--language", "it", *options).stderr
    assert phrases_of(file) == {"solution": "Soluzione"}


def test_an_unknown_language_says_how_to_start_it(run):
    assert "'kameleo-cards new --language it'" in verdict(run, "deck.yaml")["problems"][0]["message"]
    assert run("new", "--theme", "sky", "--language", "it").exit_code == 0
    assert kameleo_cards.load("deck.yaml").language_file == Path("sky/it.yaml")
    assert Path("sky/theme.yaml").read_text(encoding="utf-8") == SKY


def test_a_new_theme_can_come_with_a_language():
    folder = kameleo_cards.new(theme="sea", language="it")
    assert {"theme.yaml", "it.yaml"} <= {file.name for file in folder.iterdir()}


@pytest.mark.parametrize(
    "options", [("mine.yaml", "--language", "it"), ("--theme", "sky", "--language", "words/it.yaml")]
)
def test_options_that_name_two_places_are_refused(run, options):
    assert run("new", *options).exit_code == 2


@pytest.mark.parametrize(("key", "meant"), [("easy", "level_easy"), ("top", "stop_top")])
def test_the_end_of_a_key_suggests_the_whole(run, key, meant):
    write("it.yaml", f"{key}: x")
    assert f"did you mean '{meant}'" in run("validate", "plain.yaml", "--language", "it.yaml").stdout


def test_a_partial_file_gets_one_warning_that_names_what_to_add_first(run):
    missing = ("solution", "stop_top", "stop_left", "and", "key_title", "eaten")
    kept = {key: phrase for key, phrase in words_in("en").phrases.items() if key not in missing}
    write("it.yaml", yaml.safe_dump(kept))
    found = verdict(run, "plain.yaml", "--language", "it.yaml")
    (warning,) = found["problems"]
    assert warning["message"].startswith("English is used for 6 missing phrases")
    assert warning["message"].endswith("inside other sentences: solution, stop_*, eaten, and")


def test_a_partial_file_for_a_bundled_language_mixes_in_no_english(run):
    write("fr-ca.yaml", "solution: Réponse")
    partial = run("explain", "--grid", "CFF/CAB", "--language", "fr-ca.yaml")
    assert partial.stdout == run("explain", "--grid", "CFF/CAB", "--language", "fr").stdout
    assert "the bundled fr.yaml is used" in partial.stderr


@pytest.mark.parametrize("moves", ["Giù 3: B stella C F", "giu 3, giù 2, giù 1, 1 a sinistra"])
def test_an_answer_may_have_the_stops_as_they_are_printed(run, moves):
    write("sky/it.yaml", STOPS)
    assert run("answer", "deck.yaml", "--card", 1, "--moves", moves).exit_code == 0


def test_play_takes_a_stop_as_it_is_printed(run):
    write("sky/it.yaml", STOPS)
    assert "At top 2, bite" in run("play", "deck.yaml", input="In alto 2\n").stdout


@pytest.mark.parametrize(
    ("phrase", "typed", "read"),
    [
        ("{number}. felső", "2. Felső: A", "top 2: A"),
        ("第{number}上", "第2上", "top 2"),
        ("su {number}", "su2, lassu 3", "top 2, lassu 3"),
        ("A{number}", "A2", "A2"),
        ("left {number}", "left 2", "left 2"),
        ("{number}", "2 ants", "2 ants"),
        ("alto", "alto 2", "alto 2"),
    ],
)
def test_only_what_can_be_nothing_else_is_read_as_a_stop(phrase, typed, read):
    patterns = stop_patterns([words_in("en").but({"stop_top": phrase})])
    assert with_english_stops(typed, patterns) == read


def test_a_region_takes_the_themes_words_for_its_language(run):
    loaded = load_theme(Path("sky"))
    words = loaded.words(Words("it-ch", words_in("en").but({"form_the_f": "la {name}"}).phrases))
    assert (words("the_ant"), words("tagline"), words("solution")) == ("la stella", "Mangia!", "Risposta")
    assert loaded.theme_in("it-ch").name == "Cielo"
    run("new", "--theme", "sky", "--language", "it-ch")
    write("swiss.yaml", "theme: sky\nlanguage: it-ch\ncards: [{grid: CFF/CAB}]")
    assert verdict(run, "swiss.yaml")["problems"] == []


def test_a_deck_keeps_the_names_of_its_own_theme_under_another():
    write("sky/it.yaml", STOPS)
    write("sea/theme.yaml", "name: Sea")
    write("rival/theme.yaml", "kinds: {fly: {name: stella}}")
    assert kameleo_cards.load("deck.yaml", theme="sea").cards[0].grid.rows == ("CFF", "CAB")
    assert kameleo_cards.load("deck.yaml", theme="rival").cards[0].grid.rows == ("CFF", "CFB")


@pytest.mark.parametrize(
    "command",
    [
        ("solve", "deck.yaml"),
        ("solve", "classic"),
        ("solve", "--theme", "sky", "stella.csv"),
        ("explain", "--grid", "deck.yaml"),
    ],
)
def test_a_catalogue_given_as_a_grid_gets_the_right_command(run, command):
    assert f"'kameleo-cards validate {command[-1]}'" in run(*command).stderr


@pytest.mark.parametrize("grid", ["pianeta F F/pianeta stella B", ["CFF", ["pianeta", "stella", "B"]]])
def test_python_solves_a_grid_in_a_themes_names(grid):
    assert kameleo_cards.solve(grid, theme=Path("sky")).grid.rows == ("CFF", "CAB")


@pytest.mark.parametrize(("file", "text"), [("sky/it.yaml", "%s"), ("sky/theme.yaml", "words: {%s}")])
def test_a_phrase_is_refused_and_never_cut(run, file, text):
    def errors(length):
        write(file, text % f"rules_goal: {'x' * length}")
        problems = verdict(run, "plain.yaml", "--theme", "sky", "--language", "it")["problems"]
        return [problem["message"] for problem in problems if problem["severity"] == "error"]

    write("sky/it.yaml", STOPS)
    assert errors(1000) == []
    assert errors(1001) == ["the phrase rules_goal has 1,001 characters, and may have 1,000: shorten it"]
