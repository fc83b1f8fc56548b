"""Whatever a release promised still holds. Each has a record in data/releases."""

import inspect
import json
from pathlib import Path

import pytest
import typer
import yaml

import kameleo_cards
from kameleo_cards.cli.app import app
from tests.catalogue.test_problems import ERRORS, LIMITS, WARNINGS


@pytest.fixture(params=sorted((Path(__file__).parent / "data/releases").iterdir()), ids=lambda x: x.stem)
def release(request):
    return yaml.safe_load(request.param.read_bytes())


def test_commands_and_options(release):
    for name, options in release["commands"].items():
        command = typer.main.get_command(app).get_command(None, name)
        assert set(options) <= {option for parameter in command.params for option in parameter.opts}, name


def test_values_exit_statuses_and_file_names(release, run):
    for status, *arguments in map(str.split, release["runs"]):
        assert run(*arguments, input="").exit_code == int(status), arguments
    assert [name for name in release["files"] if not Path(name).is_file()] == []


def test_json_keys(release, run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB, level: hard}]")
    solved, checked = (
        json.loads(run(*arguments, "--json").stdout)
        for arguments in (["solve", "CFF/CAB"], ["validate", "deck.yaml"])
    )
    objects = {
        "solve": solved,
        "solution": solved["solution"],
        "validate": checked,
        "card": checked["cards"][0],
        "problem": checked["problems"][0],
    }
    for name, keys in release["json"].items():
        assert set(keys) <= objects[name].keys(), name


def test_problem_codes(release):
    """test_problems.py holds each code to a file that causes it."""
    caused = {case[1] for case in ERRORS + WARNINGS + LIMITS}
    with pytest.raises(kameleo_cards.CatalogueError) as absent:
        kameleo_cards.load("absent.yaml")
    assert set(release["codes"]) <= caused | {absent.value.problems[0].code}


def test_python_names_and_parameters(release):
    assert all(name in kameleo_cards.__all__ and getattr(kameleo_cards, name) for name in release["names"])
    for name, promised in release["functions"].items():
        signature, positional = inspect.signature(getattr(kameleo_cards, name)), promised["positional"]
        assert signature.bind(*positional).arguments == {name: name for name in positional}
        signature.bind(**dict.fromkeys(positional + promised["keywords"]))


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
