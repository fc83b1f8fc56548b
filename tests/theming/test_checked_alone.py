"""Checking a theme or a language without a catalogue, and mistyping their names."""

import json
from pathlib import Path

import pytest

from tests.theming.samples import theme


@pytest.fixture(autouse=True)
def look(run):
    theme("name: Night")
    run("new", "--theme", "look", "--language", "it")


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        (("--theme", "reef"), ["Theme reef: 0 errors, 0 warnings."]),
        (("--language", "fr"), ["Language fr: 0 errors, 0 warnings."]),
        (
            ("--theme", "look"),
            ["Theme look: 0 errors, 0 warnings.", "To check its language too, add --language it."],
        ),
    ],
)
def test_a_clean_file_gets_its_line_and_the_sample_deck_none(run, options, lines):
    assert run("validate", *options).stdout.splitlines() == lines


def test_a_theme_and_its_language_each_get_their_own_problems(run):
    theme("ground: nope")
    result = run("validate", "--theme", "look", "--language", "it")
    error, of_theme, note, of_language = result.stdout.splitlines()
    assert result.exit_code == 1
    assert "theme.yaml:1:9: error" in error
    assert of_theme == "Theme look: 1 error, 0 warnings."
    assert "still in English" in note
    assert of_language == f"Language {Path('look/it.yaml')}: 0 errors, 0 warnings."


def test_json_and_a_named_deck_keep_their_cards(run):
    assert len(json.loads(run("validate", "--theme", "look", "--json").stdout)["cards"]) == 60
    assert "60 good cards" in run("validate", "classic", "--theme", "look").stdout


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("validate --theme loko", "did you mean 'look'"),
        ("export deck", "did you mean 'deck.yaml'"),
        ("export dekc.yml", "did you mean 'deck.yaml'"),
        ("export clasic", "did you mean 'classic'"),
        ("validate --theme look --language italian", "use de, en, es, fr or it,"),
        ("calibrate --theme look --language italian", "use de, en, es, fr or it,"),
        ("export deck.yaml --language pt", "use de, en, es, fr or it,"),
    ],
)
def test_a_mistyped_name_is_shown_ones_own_files(run, command, advice):
    Path("deck.yaml").write_text("theme: look\ncards: [{grid: AB/CF}]")
    result = run(*command.split())
    assert result.exit_code != 0
    assert advice in result.output
