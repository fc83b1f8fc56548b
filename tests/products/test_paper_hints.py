"""Hints are looked up on the finished pages as a child would, and followed on the rules engine."""

import re
from itertools import pairwise

import pytest

from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.rules.grid import Grid, Kind
from kameleo_cards.rules.notation import parse_stop
from kameleo_cards.rules.solo import Solution
from kameleo_cards.wording.paper_hints import paper_hints
from kameleo_cards.wording.words import languages, words_in
from tests.hint_reader import boxes_on, follow, hints_in
from tests.making import PLAIN, kit_of, press_for, style_for
from tests.paper import overlapping, read_pages


def hint_pages(deck, style=PLAIN, paper="a4"):
    return read_pages(kit_of(deck, press_for(paper, layout="fold"), style, [Part.HINTS]).data)


def read_hints(deck, pages):
    return hints_in([page.labels for page in pages], deck)


@pytest.fixture(scope="module")
def classic_pages(classic):
    return hint_pages(classic)


def assert_hints_lead_along_the_hinted_route(deck, pages):
    hints = read_hints(deck, pages)
    assert list(hints) == [card.id for card in deck.cards]
    for card in deck.cards:
        start, eaten = follow(card.grid, hints[card.id])
        route = hinted_route(card.grid, card.solution)
        assert (start, eaten) == (route.start, route.eat[: len(eaten)]), card.id


def test_each_classic_card_has_three_true_hints_under_its_id(classic, classic_pages):
    assert_hints_lead_along_the_hinted_route(classic, classic_pages)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["logic", "expert", "worst"])
def test_so_has_every_other_card(name, request):
    deck = request.getfixturevalue(name)
    assert_hints_lead_along_the_hinted_route(deck, hint_pages(deck))


def test_a_sign_is_asked_about_before_anything_is_given_away(logic):
    deck = logic.select("L30")
    question, reason, move = read_hints(deck, hint_pages(deck))["L30"]
    assert re.fullmatch(r"From which starts would (top 3|bottom 3) and .* share one meal\?", question)
    assert reason.startswith("From top 2, top 3, bottom 4 or bottom 3, you must land on both")
    assert move.startswith(f"Start at {deck.cards[0].solution.start}, and eat")


def test_with_a_given_start_a_bite_that_gets_stuck_is_asked_about_before_any_is_told(logic):
    card = logic.card("L3")
    hints = paper_hints(card.grid, card.solution, words_in("en"), start_is_given=True)
    assert hints[0].endswith("?")
    assert "nothing is left to eat" in hints[1]
    assert follow(card.grid, hints, card.solution.start).eat == card.solution.eat[:3]


def test_a_card_with_too_few_bites_for_three_hints_ends_with_the_whole_way():
    grid = Grid(("AA", "B."))
    route = Solution(parse_stop("left 2"), (Kind.BEETLE, Kind.ANT))
    hints = paper_hints(grid, route, words_in("en"), start_is_given=True)
    assert " ".join(hints[-1].split()) == "The whole way from left 2: eat the beetle, then the 2 ants."
    assert follow(grid, hints, route.start) == route


def test_the_next_cards_hint_is_never_the_next_thing_down_the_page(classic, classic_pages):
    columns = {}
    for page in classic_pages:
        boxes = boxes_on(page.labels, classic)
        for (name, _), (following, _) in pairwise(boxes):
            assert abs(name.x - following.x) > 35
        for name, _ in boxes:
            assert columns.setdefault(name.text, name.x) == pytest.approx(name.x), "it changed its column"


def test_a_reader_is_told_when_hints_leave_the_way_on_the_back(classic, logic):
    for deck, is_told in ((classic.select("1"), True), (logic.select("L1"), False)):
        assert ("another way" in " ".join(hint_pages(deck)[-1].texts)) == is_told


def test_the_classic_hints_take_five_pages_in_type_of_8_points(classic, classic_pages):
    assert len(classic_pages) == 5
    boxes = [box for page in classic_pages for box in boxes_on(page.labels, classic)]
    assert min(line.size for _, lines in boxes for line in lines) > 7.99


@pytest.mark.parametrize("paper", ["a4", pytest.param("a6", marks=pytest.mark.slow)])
@pytest.mark.parametrize("language", languages())
def test_hints_are_large_enough_and_never_collide(logic, language, paper):
    deck = logic.select("L47-L54")
    for page in hint_pages(deck, style_for(language=language), paper):
        assert not overlapping(page.labels)
        assert min(line.size for _, lines in boxes_on(page.labels, deck) for line in lines) > 7.99
