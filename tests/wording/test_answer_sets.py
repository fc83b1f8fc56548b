"""An answer to a sheet of another set is recognised."""

import json

import pytest

from kameleo_cards.catalogue.hinted import with_start_given
from kameleo_cards.catalogue.sets import in_set


@pytest.fixture
def card(checked):
    return checked("cards: [{grid: FFC./...A/FCA.}]").deck().cards[0]


def answer(run, moves, *flags):
    return run("answer", "deck.yaml", "--card", 1, "--moves", moves, *flags)


@pytest.mark.parametrize(
    ("number", "flags", "advice"),
    [(2, [], "add --set 2"), (8, ["--set", 3], "use --set 8"), (1, ["--set", 2], "use --set 1")],
)
def test_the_set_in_which_it_wins_is_named(run, card, number, flags, advice):
    result = answer(run, in_set(number, card).solution, *flags)
    assert f"This wins in set {number}: {advice}," in result.stdout
    assert result.exit_code == 1


def test_the_json_has_it_in_the_message(run, card):
    marked = json.loads(answer(run, in_set(2, card).solution, "--json").stdout)
    assert list(marked) == ["wins", "bite", "message", "grid", "readings"]
    assert marked["wins"] is False
    assert "This wins in set 2" in marked["message"]


def test_each_set_has_its_own_given_start(run, card):
    bites = " ".join(kind.value for kind in in_set(2, with_start_given(card)).solution.eat)
    assert "add --set 2" in answer(run, bites, "--give-start").stdout


@pytest.mark.parametrize("number", [1, 9])
def test_no_set_is_named_if_it_wins_here_or_only_in_a_late_one(run, card, number):
    assert "--set" not in answer(run, in_set(number, card).solution).stdout
