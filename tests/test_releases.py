"""Whatever a release promised still holds. Each has a record in data/releases."""

import inspect
import json
from pathlib import Path

import pytest
import typer
import yaml

import kameleo_cards
from kameleo_cards.cli.app import app
from kameleo_cards.support.codes import Code
from tests.api.test_keywords import keywords_of
from tests.studio.print_deck import texts_of

RECORDS = sorted((Path(__file__).parent / "data/releases").iterdir())


def read(record):
    return yaml.safe_load(record.read_bytes())


def stated(key):
    """What each release that has this key says under it."""
    return [release[key] for release in map(read, RECORDS) if key in release]


@pytest.fixture(params=RECORDS, ids=lambda x: x.stem)
def release(request):
    return read(request.param)


def test_commands_and_options(release):
    for name, options in release["commands"].items():
        command = typer.main.get_command(app).get_command(None, name)
        assert set(options) <= {option for parameter in command.params for option in parameter.opts}, name


@pytest.mark.slow
def test_values_exit_statuses_and_file_names(release, run):
    for status, *arguments in map(str.split, release["runs"]):
        assert run(*arguments, input="").exit_code == int(status), arguments
    assert [name for name in release["files"] if not Path(name).is_file()] == []


def answer_to(run, line):
    return json.loads(run(*line.split(), "--json").stdout)


def test_json_keys(release, run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB, level: hard}]")
    solved, checked = answer_to(run, "solve CFF/CAB --suggest"), answer_to(run, "validate deck.yaml")
    explained = answer_to(run, "explain logic --card L1")
    marked = answer_to(run, "answer --card 1 --moves top1:C")
    objects = {
        "solve": solved,
        "solution": solved["solution"],
        "suggestion": solved["suggestions"][0],
        "change": solved["suggestions"][0]["changes"][0],
        "validate": checked,
        "card": checked["cards"][0],
        "problem": checked["problems"][0],
        "explain": explained,
        "start": explained["starts"]["top 1"],
        "step": explained["starts"]["top 1"]["steps"][0],
        "paragraph": explained["summary"][0],
        "answer": marked,
        "reading": marked["readings"][0],
    }
    for name, keys in release["json"].items():
        assert set(keys) <= objects[name].keys(), name


def test_problem_codes(release):
    """catalogue/test_readers.py holds each code to a file that causes it."""
    assert set(release["codes"]) <= set(Code)


def test_printed_worksheets_keep_their_grids(run):
    promised = {number: rows for sets in stated("sets") for number, rows in sets.items()}
    now = {
        number: answer_to(run, f"answer --card 21 --set {number} --moves top1:C")["grid"]
        for number in promised
    }
    assert promised
    assert now == promised


def test_python_names_and_parameters(release):
    assert all(name in kameleo_cards.__all__ and getattr(kameleo_cards, name) for name in release["names"])
    for name, promised in release["functions"].items():
        signature, positional = inspect.signature(getattr(kameleo_cards, name)), promised["positional"]
        assert signature.bind_partial(*positional).arguments == {name: name for name in positional}
        signature.bind(**dict.fromkeys(positional + promised["keywords"]))
        if (
            "options" in signature.parameters
        ):  # it binds any keyword, and test_keywords.py holds these to its job
            assert set(promised["keywords"]) <= keywords_of(name), name


def test_python_attributes(release, classic):
    with pytest.raises(kameleo_cards.KameleoError) as raised:
        kameleo_cards.load("absent.yaml")
    things = [classic, classic.cards[0], kameleo_cards.solve("AB/CF"), raised.value, *raised.value.problems]
    for name, attributes in release["attributes"].items():
        (thing,) = [thing for thing in things if isinstance(thing, getattr(kameleo_cards, name))]
        assert [attribute for attribute in attributes if not hasattr(thing, attribute)] == []


def test_printed_cards_keep_their_ids_grids_levels_and_solutions(release):
    for name, cards in release["decks"].items():
        assert cards == [
            f"{card.id} {card.level} {card.grid} {card.solution}".replace(":", ",")
            for card in kameleo_cards.load(name).cards
        ]


def test_the_course_keeps_its_given_starts_and_chapters(course):
    (promised,) = stated("course")
    assert [card.id for card in course.cards if card.given_start] == promised["with_start"]
    assert [card.course_chapter for card in course.cards] == promised["chapters"]


def test_ready_made_files_keep_their_names(root):
    promised = {name for names in stated("ready_made") for name in names}
    assert promised
    assert promised <= {path.name for path in (root / "docs/print").iterdir()}


def test_a_game_in_the_formats_of_1_2_still_opens(root):
    deck = kameleo_cards.load(root / "tests/data/game-1.2.0/deck.yaml")
    first = deck.cards[0]
    assert deck.warnings == ()
    assert (deck.language, deck.language_file.name) == ("oc", "oc.yaml")
    assert (str(first.grid), str(first.given_start), first.course_chapter) == ("A../BBB", "right 1", 1)
    printed = " ".join(texts_of(kameleo_cards.game(deck, "game.pdf")))
    assert "Règle du jeu" in printed
    assert "So are the words." in printed
