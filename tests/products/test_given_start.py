"""A start that is marked on a sheet is the key's, and never makes the puzzle harder."""

import re

import pytest

from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.notation import parse_stop
from kameleo_cards.rules.solo import Position
from tests.paper import read_pages
from tests.products.test_worksheets import read_key, sheets
from tests.wording.test_hints import chance


def starts_on(data):
    """The start that each puzzle's heading gives, by its set and its id."""
    starts = {}
    for page in read_pages(data)[1:]:
        text = " ".join(page.texts)
        for name, stop in re.findall(r"(\w+) (?:Easy|Medium|Hard|Expert) · Start at (\w+ \d)", text):
            starts[re.search(r"Set \d", text)[0], name] = parse_stop(stop)
    return starts


def test_a_card_that_is_given_its_start_no_longer_says_to_find_it(course):
    text = " ".join(read_pages(sheets(course.select("C1,C61"), give_start=True))[1].texts)
    assert text.count("Start at ") == 3  # once in the instructions
    assert "Count and move" in text
    assert "Find the start" not in text


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("classic", "1,4,6,7,18,20,25,33,35"),  # their printed starts are worse than a random one
        *(pytest.param(name, None, marks=pytest.mark.slow) for name in ("classic", "logic", "expert")),
    ],
)
def test_a_given_start_is_the_keys_and_never_lowers_the_chance_of_winning(name, cards, request):
    deck = request.getfixturevalue(name).select(cards)
    starts = starts_on(sheets(deck, give_start=True, sets=2))
    key = read_key()
    assert len(starts) == 2 * len(deck.cards)
    for (label, card_id), start in starts.items():
        card = in_set(int(label[-1]), deck.card(card_id))
        count, solution, other_starts = key[label, card_id]
        assert not other_starts
        assert count == analyse(card.grid, start).solutions
        assert solution.start == start
        assert solution.replay(card.grid)
        assert chance(Position.start(card.grid, start)) >= 1 / card.odds, card_id


def test_without_a_given_start_the_key_has_the_solution_on_the_cards_back(classic):
    sheets(classic, cards="1", sets=2)
    _, solution, _ = read_key()["Set 1", "1"]
    assert solution == classic.card("1").solution
