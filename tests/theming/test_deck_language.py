"""A deck keeps a language of one's own wherever it is used, and the terminal takes a theme's names."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import kameleo_cards
from kameleo_cards.jobs.export import Export
from kameleo_cards.studio.desk import Desk
from kameleo_cards.wording.words import words_in
from tests.studio.print_deck import texts_of

ITALIAN_NAMES = """
kinds:
  ant: {name: {it: {name: mucca, plural: mucche, gender: f}}}
  fly: {name: {it: {name: pecora, plural: pecore, gender: f}}}
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def write_language(name, easy="Facile"):
    phrases = {**words_in("en").phrases, "level_easy": easy}
    write(name, yaml.safe_dump(phrases))


def write_deck(head, name="game/deck.yaml"):
    write(name, f"{head}\ncards:\n  - {{grid: CFF/CAB, level: easy}}\n")
    return name


def printed(deck, **options):
    return " ".join(texts_of(kameleo_cards.export(deck, "cards.pdf", **options))).lower()


def problems(run, *arguments):
    return json.loads(run("validate", *arguments, "--json").stdout)["problems"]


@pytest.fixture(autouse=True)
def game():
    write("game/farm/theme.yaml", ITALIAN_NAMES)
    write_language("game/farm/it.yaml")
    write_language("game/words/eo.yaml", easy="Facila")


@pytest.mark.parametrize(
    ("head", "options", "word"),
    [
        ("language: words/eo.yaml", {}, "facila"),
        ("theme: farm\nlanguage: IT-ch", {}, "facile"),
        ("theme: farm", {"language": "it"}, "facile"),
        ("language: gone.yaml", {"language": "de"}, "leicht"),
    ],
)
def test_the_language_is_printed(head, options, word):
    assert word in printed(write_deck(head), **options)


def test_another_theme_leaves_the_deck_its_language():
    deck = kameleo_cards.load(write_deck("theme: farm\nlanguage: it"), theme="reef")
    assert (deck.language, deck.language_file) == ("it", Path("game/farm/it.yaml"))


@pytest.mark.parametrize(("stated", "advice"), [("gone.yaml", "from where"), ("pt", "put pt.yaml in")])
def test_a_language_that_is_not_there_is_an_error_at_its_key(run, stated, advice):
    (problem,) = problems(run, write_deck(f"language: {stated}"))
    assert (problem["code"], problem["line"]) == ("unknown-language", 1)
    assert advice in problem["message"]


def test_the_files_problems_are_told_once(run):
    write("game/eo.yaml", "level_easy: Facila")
    deck = write_deck("language: eo.yaml")
    assert [problem["file"] for problem in problems(run, deck)] == [str(Path("game/eo.yaml"))]
    assert run("render", deck, "--card", 1, "--dpi", 30).output.count("English is used for") == 1


@pytest.mark.parametrize("head", ["language: words/eo.yaml", "theme: farm\nlanguage: it"])
@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".xlsx"])
def test_it_is_carried_into_another_folder(run, head, suffix):
    deck = write_deck(head)
    converted, longer = f"one/deck{suffix}", f"two/deep/deck{suffix}"
    assert run("convert", deck, "-o", converted).exit_code == 0
    more = ["--count", 1, "--size", "2x3", "--level", "easy", "--seed", 1]
    assert run("generate", "--extend", converted, *more, "-o", longer).exit_code == 0
    assert kameleo_cards.load(longer).language_file == kameleo_cards.load(deck).language_file


@pytest.mark.parametrize(("stated", "is_valid"), [("it", True), ("../it.YML", True), ("italiano", False)])
def test_the_schema_takes_codes_and_files(run, stated, is_valid):
    validator = jsonschema.Draft7Validator(json.loads(run("schema").stdout))
    assert validator.is_valid({"language": stated, "cards": [{"grid": "CFF/CAB"}]}) is is_valid


@pytest.mark.parametrize(
    ("head", "file"),
    [("language: words/eo.yaml", "words/eo.yaml"), ("theme: farm\nlanguage: pt", "farm/pt.yaml")],
)
def test_the_file_is_watched(head, file):
    assert Path("game", file) in Export(deck=write_deck(head)).catalogue.files_read(None)


def test_a_forgotten_language_gets_a_warning(run):
    deck = write_deck("theme: farm")
    assert "write 'language: it'" in problems(run, deck)[0]["message"]
    assert run("validate", deck, "--strict", "--language", "it").exit_code == 0
    with pytest.warns(UserWarning, match="such as 'mucca'"):
        kameleo_cards.render(deck, 1, dpi=30)


@pytest.mark.parametrize("name", ["mucca", "{en: cow}"])
@pytest.mark.parametrize("language", ["", "language: fr"])
def test_plain_or_english_names_pass_a_strict_check(run, name, language):
    write("game/farm/theme.yaml", f"kinds: {{ant: {{name: {name}}}}}")
    assert run("validate", write_deck(f"theme: farm\n{language}"), "--strict").exit_code == 0


def test_the_studio_follows_the_file_and_stays_in_its_folder():
    write_language("pt.yaml")
    write_deck("language: ../pt.yaml", "game/outside.yaml")
    write_deck("language: words/eo.yaml")
    desk = Desk(Path("game"), None)

    def outcome(name):
        deck = desk.answer("open", {"name": name})["deck"]
        return desk.answer("print", {"deck": deck, "product": "cards", "options": {}, "ignoresSaved": True})

    def text():
        made = outcome("deck.yaml")["print"]
        file = {"print": made["key"], "name": made["files"][0]["name"], "isDownload": True}
        return " ".join(texts_of(desk.answer("print_file", file).data)).lower()

    try:
        assert "facila" in text()
        write_language("game/words/eo.yaml", easy="Simpla!")
        assert "simpla" in text()
        assert "outside the folder" in outcome("outside.yaml")["problems"][0]["message"]
    finally:
        desk.close()


def test_solve_takes_and_shows_the_themes_names(run):
    shown = run("solve", "C Pecore pecora/C mucca B", "--theme", "game/farm").stdout
    assert "A mucca" in shown
    assert "eat 1 mucca" in shown
    assert "Odds" in shown
    as_named = run("solve", "C pecora pecora/C mucca B", "--theme", "game/farm", "--json")
    assert as_named.stdout == run("solve", "CFF/CAB", "--json").stdout


def test_play_takes_and_shows_the_themes_names(run):
    write("game/deck.yaml", "theme: farm\nlanguage: it\ncards: [{grid: AA/FF}]")
    played = run("play", "game/deck.yaml", input="left 1\nMucche\nundo\nmucca\n").stdout
    assert "bite mucca" in played
    assert "Try again" not in played
