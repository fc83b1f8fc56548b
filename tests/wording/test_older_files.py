"""Language files and themes that were written for 1.1.0."""

import json
import warnings
from pathlib import Path

import jsonschema
import pytest
import yaml

import kameleo_cards
from kameleo_cards.wording import released
from kameleo_cards.wording.released import released_phrases
from kameleo_cards.wording.words import words_in
from tests.theming.samples import theme
from tests.wording.test_languages import ENGLISH, slots


@pytest.fixture
def french(root):
    Path("deck.yaml").write_text("cards: [{grid: AB/CF}]")
    return (root / "tests/data/language-1.1.0-fr.yaml").read_text(encoding="utf-8")


def validated(run, text, name="fr.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return json.loads(run("validate", "deck.yaml", "--language", name, "--strict", "--json").stdout)


def test_the_frozen_list_has_the_keys_of_the_frozen_french(french):
    assert list(released_phrases()) == list(yaml.safe_load(french))


def test_a_phrase_whose_placeholders_change_needs_a_new_key():
    kept = {key: set(names) for key, names in released_phrases().items() if key in ENGLISH}
    assert {key: slots(ENGLISH[key]) for key in kept} == kept


def test_newer_phrases_give_one_note_that_does_not_fail_strict(run, french):
    verdict = validated(run, french)
    assert verdict["ok"]
    assert verdict["problems"] == []
    (note,) = verdict["notes"]
    assert (note["severity"], note["code"], note["file"]) == ("note", "missing-phrase", "fr.yaml")
    assert (
        f"{len(ENGLISH.keys() - released_phrases().keys())} phrases newer than this file" in note["message"]
    )
    shown = run("validate", "deck.yaml", "--language", "fr.yaml", "--strict").stdout.splitlines()
    assert shown[-2].startswith("fr.yaml:1:1: note: the bundled fr.yaml is used")
    assert shown[-1] == "fr.yaml: 0 errors, 0 warnings."


def test_a_missing_phrase_that_the_release_had_is_a_warning(run, french):
    verdict = validated(run, french.replace("\nsolution:", "\nx-solution:"))
    assert not verdict["ok"]
    (warning,) = verdict["problems"]
    assert warning["severity"] == "warning"
    assert "missing phrases (solution, " in warning["message"]
    assert verdict["notes"] == []


@pytest.mark.parametrize(("name", "source"), [("fr.yaml", "fr"), ("fr_CA.yaml", "fr"), ("oc.yaml", "en")])
def test_newer_phrases_come_from_the_bundled_language_of_that_name(run, french, name, source):
    Path(name).write_text(french.replace("les {count}~{kinds}", "ces {count}~{kinds}"), encoding="utf-8")
    shown = run("explain", "--grid", "AA/FF", "--language", name).stdout
    assert words_in(source)("short_win_title") in shown
    assert "ces 2 mouches" in " ".join(shown.split())


def test_python_gets_no_warning(french):
    Path("fr.yaml").write_text(french, encoding="utf-8")
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        assert kameleo_cards.export("deck.yaml", language="fr.yaml").exists()


@pytest.fixture
def with_a_retired_phrase(monkeypatch):
    phrases = {**released_phrases(), "farewell": ["friend"]}
    monkeypatch.setattr(released, "released_phrases", lambda: phrases)


@pytest.mark.usefixtures("with_a_retired_phrase")
def test_a_retired_phrase_is_passed_over_but_a_misspelt_one_is_not(run, french):
    assert validated(run, french + "farewell: Adieu {friend}\n")["problems"] == []
    (error,) = validated(run, french + "farewel: Adieu {friend}\n")["problems"]
    assert error["code"] == "unknown-key"
    assert "farewell" not in error["message"]


@pytest.mark.usefixtures("with_a_retired_phrase", "french")
def test_a_theme_may_keep_a_retired_phrase(run):
    text = "words: {farewell: Bye, fr: {farewell: Adieu}}"
    assert run("validate", "deck.yaml", "--strict", "--theme", theme(text)).exit_code == 0
    validator = jsonschema.Draft7Validator(json.loads(run("schema", "theme").stdout))
    assert validator.is_valid({"words": {"fr": {"farewell": "Adieu"}}})
