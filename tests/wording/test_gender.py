"""Articles and pronouns that agree with a kind, tried with a little Italian."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from kameleo_cards.puzzles.reasoning.explanation import explain
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Kind
from kameleo_cards.wording.gender import ABOUT_ONE_KIND
from kameleo_cards.wording.telling import ProofTeller
from kameleo_cards.wording.words import words_in
from tests.theming.samples import theme

ITALIAN = """
ant: formica
ant_plural: formiche
the_ant: la formica
ant_gender: f
fly: mosca
fly_plural: mosche
the_fly: la mosca
fly_gender: f
form_the: "{name}"
form_the_m: il {name}
form_the_f: la {name}
tell_several: "{count}~{kinds}"
tell_several_m: i {count}~{kinds}
tell_several_f: le {count}~{kinds}
tell_stop_and_eat: Fermati lì e mangia.
tell_stop_and_eat_m: Fermati lì e mangialo.
tell_stop_and_eat_f: Fermati lì e mangiala.
"""
TREASURE = """
kinds:
  ant: {name: smeraldo, plural: smeraldi, gender: m, the: lo smeraldo}
  fly: {name: stella, plural: stelle, gender: f}
"""


def told(run, grid, *options):
    result = run("explain", "--grid", grid, "--json", *options)
    assert result.exit_code == 0, result.stderr
    return json.dumps(json.loads(result.stdout), ensure_ascii=False)


@pytest.fixture
def italian():
    Path("it.yaml").write_text(ITALIAN, encoding="utf-8")
    return "--language", "it.yaml"


def test_a_language_file_gives_the_genders_of_its_own_names(run, italian):
    text = told(run, "AA/FF", *italian)
    assert "le 2 formiche" in text
    assert "le 2 mosche" in text


def test_a_themes_names_bring_their_own_genders(run, italian):
    text = told(run, "AA/FF", *italian, "--theme", theme(TREASURE))
    assert "i 2 smeraldi" in text
    assert "le 2 stelle" in text


@pytest.mark.parametrize(
    ("grid", "name", "order"), [("CFF/CBA", "Lo smeraldo", "mangialo"), ("CAA/CBF", "La stella", "mangiala")]
)
def test_a_pronoun_agrees_with_what_is_eaten(run, italian, grid, name, order):
    text = told(run, grid, *italian, "--theme", theme(TREASURE))
    assert set(re.findall(rf'"{name} can only[^"]*Fermati lì e (\w+)', text)) == {order}


@pytest.mark.parametrize(
    "renaming", ["kinds: {ant: {name: rubino, plural: rubini}}", "words: {ant: rubino, ant_plural: rubini}"]
)
def test_a_new_name_does_not_inherit_a_gender(run, italian, renaming):
    text = told(run, "AA/FF", *italian, "--theme", theme(renaming))
    assert "2 rubini" in text
    assert "le 2 rubini" not in text
    assert "le 2 mosche" in text


def test_a_themes_words_may_give_a_gender_and_a_form(run, italian):
    words = "words: {it: {ant_plural: rubini, ant_gender: n, tell_several_n: 'quei {count} {kinds}'}}"
    assert "quei 2 rubini" in told(run, "AA/FF", *italian, "--theme", theme(words))


def test_a_themes_phrase_replaces_the_languages_forms_of_it_too(run):
    text = told(
        run, "AA/FF", "--language", "es", "--theme", theme("words: {tell_several: '{kinds} ×{count}'}")
    )
    assert "moscas ×2" in text


def test_spanish_has_its_articles(run):
    text = told(run, "BB/FF", "--language", "es")
    assert "las 2 moscas" in text
    assert "los 2 escarabajos" in text


def test_every_form_that_may_be_given_is_used(logic):
    marked = {f"{key}_f": f"<{key}> {words_in('en').phrases[key]}" for key in ABOUT_ONE_KIND}
    words = words_in("en").but(marked | {f"{kind}_gender": "f" for kind in Kind})
    used = set()
    for card in logic.select(["L21", "L24"]).cards:
        for passage in ProofTeller(card.grid, words).passages(explain(analyse(card.grid))):
            used.update(re.findall(r"<(\w+)>", " ".join(line.text for line in passage.lines)))
    assert used == set(ABOUT_ONE_KIND)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ant_gender: x", "'x' is not a gender: use m, f or n"),
        ("solution_f: Soluzione", "solution has no forms by gender"),
        ("tell_several_f: le {numero} {kinds}", "'{numero}' is no placeholder of tell_several_f"),
        ("ant_gendre: f", "did you mean 'ant_gender'"),
    ],
)
def test_mistakes_are_errors_in_a_language_and_in_a_theme(run, line, message):
    Path("it.yaml").write_text(line)
    for options in (("--language", "it.yaml"), ("--theme", theme(f"words:\n  {line}"))):
        result = run("explain", "--grid", "AA/FF", *options)
        assert result.exit_code == 1
        assert result.stderr.count(": error: ") == 1
        assert message in result.stderr


def test_the_schema_knows_the_optional_keys(run):
    validator = jsonschema.Draft7Validator(json.loads(run("schema", "theme").stdout))
    assert validator.is_valid({"words": {"it": {"ant_gender": "f", "tell_several_f": "le {count} {kinds}"}}})
    assert not validator.is_valid({"words": {"ant_gender": "x"}})
    assert not validator.is_valid({"words": {"solution_f": "Soluzione"}})
