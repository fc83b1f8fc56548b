"""Numbers can give the order of the bites, and a start can be written in several ways."""

from itertools import permutations

import pytest

from kameleo_cards.jobs.answer import Answer
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.wording.answers.readings import read_answer
from kameleo_cards.wording.typed_names import read_stop

BITES = [
    (1, "first", "beetle", 1),
    (2, "second", "ant", 1),
    (3, "third", "caterpillar", 2),
    (4, "fourth", "fly", 2),
]
STYLES = [
    "{0}. {2}",
    "{0}) {3} {2}",
    "{0}th {2}",
    "{1} {2}",
    "{2} {1},",
    "{0} {2}",
    "{2} {0},",
    "({0}) {2}",
    "{0}: {2} x{3}",
    "{0} {2} ({3})",
]


def wins(deck, moves):
    return Answer(deck=deck, card=1, moves=moves).run(QUIET).wins


@pytest.mark.parametrize("style", STYLES)
def test_numbered_bites_win_in_whatever_order_they_are_listed(classic, style):
    for bites in permutations(BITES):
        moves = "b3 " + " ".join(style.format(*bite) for bite in bites)
        assert wins(classic, moves), moves


@pytest.mark.parametrize("style", STYLES)
def test_the_right_order_with_the_wrong_numbers_does_not_win(classic, style):
    bites = [BITES[0], (3, "third", "ant", 1), (2, "second", "caterpillar", 2), BITES[3]]
    assert not wins(classic, "b3 " + " ".join(style.format(*bite) for bite in bites))


@pytest.mark.parametrize(
    "moves",
    [
        "b3 3 C 4 F 4 F 3 C 2 A 1 B",
        "b3 3. C 4. F 4. F 3. C 2. A 1. B",
        "1. b3 2. B 4. C 3. A 5. F",
        "b3 1. B 2. A 2. C 1. F",
        "b3 first B then A C F",
        "3 bottom: bacf",
        "3 bottom 1 beetle 2 ant 3 caterpillar 4 fly",
        "1 bottom 3 2 beetle 3 ant 4 caterpillar 5 fly",
        "start at bottom three B1 A1 C2 F2",
        "unten drei bacf",
        "u3 bacf",
    ],
)
def test_other_ways_to_write_the_solution_win(classic, moves):
    assert wins(classic, moves)


def test_a_colon_after_the_side_ends_the_stop():
    assert {str(reading.start) for reading in read_answer("2 bottom: 3 C 1 B", {})} == {"bottom 2"}


@pytest.mark.parametrize("typed", ["2 top", "Top two", "o2", "haut deux"])
def test_a_stop_is_read_alike_outside_an_answer(typed):
    assert str(read_stop(typed)) == "top 2"


@pytest.mark.parametrize("moves", ["3 b a c f", "b two a c f", "bas un scarabée"])
def test_a_count_or_an_article_is_not_taken_for_a_stop(moves):
    with pytest.raises(NotationError, match="does not begin with a stop"):
        read_answer(moves, {})
