"""A half-changed theme or language is told what it will print, and still passes a strict check."""

import json
from pathlib import Path

import pytest
import yaml

from kameleo_cards.wording.words import words_in
from tests.theming.samples import disc, theme

ENGLISH = words_in("en").phrases


@pytest.fixture
def verdict(run):
    def validate(*options):
        Path("deck.yaml").write_text("cards: [{grid: AB/CF}]")
        return json.loads(run("validate", "deck.yaml", "--strict", "--json", *options).stdout)

    return validate


@pytest.fixture
def notes(verdict):
    def messages(*options):
        found = verdict(*options)
        assert found["problems"] == []
        return [note["message"] for note in found["notes"]]

    return messages


def changed_starter(run, changes):
    run("new", "--theme", "look")
    text = Path("look/theme.yaml").read_text(encoding="utf-8")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return theme(text, own_svg=disc("black"))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"picture: crab.svg": "picture: own.svg"}, ["'crab-lines.svg' is still reef's"]),
        ({"picture: crab.svg, line_art: crab-lines.svg": "picture: own.svg"}, []),
        (
            {"picture: octopus.svg": "picture: own.svg"},
            ["'octopus-from-above.svg' is", "'octopus-lines.svg' is", "'octopus-from-above-lines.svg' is"],
        ),
        ({"# faces: left": "faces: left"}, ["faces does nothing beside a piece"]),
        ({"# faces: left": "faces: left", " piece:": " # piece:", " piece_line_art:": " # lines:"}, []),
        ({"name: crab,": "name: ghost,"}, ["the plural of 'ghost' is still reef's 'crabs'"]),
        ({"name: fish,": "name: bat,"}, ["the plural of 'bat'"]),
        ({"name: creature,": "name: snack,"}, ["the plural of 'snack'"]),
    ],
)
def test_what_is_left_of_reef_gets_a_note(run, notes, changes, expected):
    found = notes("--theme", changed_starter(run, changes))
    assert len(found) == len(expected)
    for message, beginning in zip(found, expected, strict=True):
        assert message.startswith(beginning)


def test_a_picture_written_over_reefs_counts_as_ones_own(run, notes):
    changed_starter(run, {})
    Path("look/crab.svg").write_text(disc("black"))
    (note,) = notes("--theme", "look")
    assert "instead of your 'crab.svg'" in note


@pytest.mark.parametrize(
    ("text", "language", "printed"),
    [
        ("kinds: {ant: {name: courge, gender: f}}", "fr", "'2 courge'"),
        ("prey: {name: proie, gender: f}", "fr", "'2 proie'"),
        ("kinds: {ant: {name: mouse}, fly: {name: werewolf}}", "en", "'2 mouses' and '2 werewolfs'"),
    ],
)
def test_a_doubtful_plural_is_shown(notes, text, language, printed):
    (note,) = notes("--theme", theme(text), "--language", language)
    assert f"prints {printed}" in note


@pytest.mark.parametrize(
    "text",
    [
        "kinds: {ant: {name: ghost}, fly: {name: human}}",
        "kinds: {ant: {name: mouse, plural: mice}}",
        "kinds: {ant: {name: mouse}}\nwords: {ant_plural: mice}",
        "hunter: {name: wolf}",
    ],
)
def test_a_sure_or_unprinted_plural_gets_no_note(notes, text):
    assert notes("--theme", theme(text)) == []


@pytest.mark.parametrize("options", [(), ("--language", "en")])
def test_printing_tells_of_a_plural_once(run, options):
    theme("kinds: {ant: {name: mouse}}")
    Path("deck.yaml").write_text("theme: look\ncards: [{grid: AB/CF}]")
    assert run("render", "deck.yaml", "--card", 1, "--dpi", 30, *options).stderr.count("2 mouses") == 1


def write_language(name, phrases):
    Path(name).write_text(yaml.safe_dump(phrases, sort_keys=False))
    return name


def test_a_missing_gender_is_told_at_the_name_with_what_is_printed(verdict):
    theme("kinds:\n  fly: {name: topo}\n  ant: {name: zucca}")
    file = write_language("it.yaml", {**ENGLISH, "form_the_m": "il {name}"})
    (warning,) = verdict("--theme", "look", "--language", file)["problems"]
    assert (warning["line"], warning["column"]) == (2, 15)
    assert "none for 'topo' and 'zucca', so 'the topo' is printed: add" in warning["message"]


@pytest.mark.parametrize(
    ("left", "told"),
    [
        (
            ["chapter_2", "box_blurb", "lesson_3_idea"],
            ["3 phrases are still in English, and the game prints 2 (chapter_2, box_blurb)"],
        ),
        (
            ["lesson_3_idea"],
            ["1 phrase is still in English (lesson_3_idea), but not in what the game prints"],
        ),
        (["solution", "level_expert"], []),
    ],
)
def test_phrases_that_are_still_english_are_counted(notes, left, told):
    translated = {key: f"{phrase}." if key not in left else phrase for key, phrase in ENGLISH.items()}
    translated["form_before_vowel"] = ""
    found = notes("--language", write_language("it.yaml", translated))
    assert [message.partition(": ")[0] for message in found] == told


def test_an_english_file_may_be_in_english(notes):
    assert notes("--language", write_language("en-us.yaml", dict(ENGLISH))) == []


def test_one_missing_phrase_is_named_once(verdict):
    file = write_language("it.yaml", {key: phrase for key, phrase in ENGLISH.items() if key != "glue"})
    (warning,) = verdict("--language", file)["problems"]
    assert "1 missing phrase (glue): copy it from" in warning["message"]
    assert warning["message"].count("glue") == 1
