from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from kameleo_cards.puzzles.reasoning.explanation import explain, length_of
from kameleo_cards.puzzles.reasoning.four_rules import reasoning_of
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.brief import Brief, ImpossibleRequest
from kameleo_cards.puzzles.searching.generator import generate
from kameleo_cards.puzzles.searching.spread import lines_of_one_kind
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.puzzles.solving.twins import Variety, most_varied
from kameleo_cards.rules.grid import Kind, Shape, Side
from tests import oracle

EASY, MEDIUM, HARD, EXPERT = Level


def assert_even(values, choices, slack=2):
    counts = Counter(values)
    assert max(counts[choice] for choice in choices) - min(counts[choice] for choice in choices) <= slack


def assert_rising(puzzles):
    odds = [puzzle.odds for puzzle in puzzles]
    assert odds == sorted(odds)


@pytest.mark.parametrize(
    "wish",
    [
        Brief(4, sizes=(Shape(4, 3),), gaps=2, seed=1),
        Brief(2, (HARD,), (Shape(3, 4),), gaps=0, seed=2),
        Brief(2, (EXPERT,), (Shape(4, 4),), gaps=7, unique=True, seed=3),
        Brief(2, (MEDIUM, EXPERT), gaps=4, seed=4),
    ],
    ids=str,
)
def test_every_card_meets_the_request(wish):
    puzzles = generate(wish)
    assert Counter(puzzle.level for puzzle in puzzles) == wish.quotas
    assert len(puzzles) == wish.count
    assert_rising(puzzles)
    assert oracle.fewest_differences([puzzle.grid for puzzle in puzzles]) >= 3
    for puzzle in puzzles:
        fresh = analyse(puzzle.grid)
        assert (puzzle.odds, puzzle.winning_starts) == (fresh.odds, fresh.winning_starts)
        assert len(puzzle.solution.replay(puzzle.grid)) == len(fresh.solution.eat)
        assert str(puzzle.grid).count(".") == wish.gaps
        assert not wish.sizes or sorted(puzzle.grid.shape) == sorted(wish.sizes[0])
        assert fresh.solutions == 1 or not wish.unique


def test_reasoned_cards_need_no_guess():
    (puzzle,) = generate(Brief(1, (HARD,), (Shape(4, 4),), reasoned=True))
    assert (reasoning_of(puzzle.grid), puzzle.level, Level.of(puzzle.habit_odds)) == ("direct", HARD, HARD)


def test_levels_that_hold_against_the_habits_are_preferred():
    puzzles = generate(Brief(8, (MEDIUM,), (Shape(3, 4),), gaps=2))
    assert {Level.of(puzzle.habit_odds) for puzzle in puzzles} == {MEDIUM}


def test_levels_are_shared_evenly():
    assert Brief(8).quotas == {EASY: 3, MEDIUM: 3, HARD: 2}
    assert Brief(1, (EXPERT, HARD, HARD)).quotas == {HARD: 1}


def test_a_seed_gives_the_same_cards_on_any_number_of_cores():
    wish = Brief(4, (EASY, MEDIUM), (Shape(3, 4),), gaps=3, seed=5)
    puzzles = generate(wish, jobs=1)
    assert generate(wish, jobs=3) == puzzles
    assert generate(replace(wish, seed=6)) != puzzles


def test_no_habit_solves_a_generated_deck():
    puzzles = generate(Brief(24, (EASY,), (Shape(3, 4),), gaps=2))
    assert_even((puzzle.solution.start.side for puzzle in puzzles), Side)
    assert_even((puzzle.solution.eat[0] for puzzle in puzzles), Kind)
    assert_even((puzzle.grid.shape for puzzle in puzzles), [(3, 4), (4, 3)], slack=4)


@pytest.mark.parametrize(
    ("wish", "cure"),
    [
        (Brief(1, (HARD,), (Shape(3, 3),), gaps=0), "none exists.*'size'"),
        (Brief(10, (HARD,), (Shape(4, 3),), gaps=0), "at most 9.*'count'"),
        (Brief(1, (EASY,), unique=True), "drop 'unique'"),
        (Brief(1, (EASY,), reasoned=True), "drop 'reasoned'"),
        (Brief(1, sizes=(Shape(5, 5),), gaps=2), "9 to 20 gaps"),
        (Brief(1, gaps=21), "9 to 20 gaps"),
        (Brief(1, (EXPERT,), (Shape(2, 2),)), "found none.*'level'"),
        (Brief(20, (EASY,), (Shape(2, 2),), gaps=0), "found only 2.*'count'"),
    ],
)
def test_an_impossible_request_says_what_to_relax(wish, cure, monkeypatch):
    monkeypatch.setattr(tuning, "EFFORT_IN_VAIN", 100)
    with pytest.raises(ImpossibleRequest, match=cure):
        generate(wish)


def test_repacking_beats_first_come_first_served():
    chance = Random(1)
    grids = list({str(grid): grid for grid in (oracle.random_grid(chance, 3, 3) for _ in range(80))}.values())
    packed = most_varied(grids, chance)
    assert len(packed) > sum(map(Variety().admit, grids))
    assert oracle.fewest_differences(packed) >= 3


def test_the_classic_deck(classic):
    cards = classic.cards
    assert not classic.warnings
    assert [card.id for card in cards] == [str(number) for number in range(1, 61)]
    assert (str(cards[0].grid), str(cards[0].solution)) == ("CFF/CAB", "bottom 3: B A C F")
    assert [card.level for card in cards] == [EASY] * 20 + [MEDIUM] * 20 + [HARD] * 20
    assert {tuple(sorted(card.grid.shape)) for card in cards[1:]} == {(3, 3), (3, 4), (4, 4)}
    assert not any("." in str(card.grid) for card in cards)
    assert_rising(cards)
    assert max(after.odds / before.odds for before, after in pairwise(cards)) < 1.25
    assert format_odds(cards[-1].odds) == "79.044"
    lines = [line for card in cards[40:] for line in lines_of_one_kind(card.grid)]
    assert_even((kind for _, kind in lines), Kind)
    assert_even(
        (place for place, _ in lines), ["first row", "last row", "first column", "last column"], slack=3
    )


def test_the_expert_deck(expert):
    cards = expert.cards
    assert not expert.warnings
    assert len(cards) == 27
    assert all("." in str(card.grid) for card in cards)
    assert {card.solutions for card in cards} == {1}
    assert 100 <= cards[0].odds < 125
    assert cards[-1].odds >= 100_000
    assert not any(card.id.isdigit() for card in cards)
    assert_rising(cards)


def test_the_logic_deck(logic):
    cards = logic.cards
    assert not logic.warnings
    assert [card.id for card in cards] == [f"L{number}" for number in range(1, 55)]
    assert [card.level for card in cards] == [MEDIUM] * 9 + [HARD] * 18 + [EXPERT] * 27
    assert {card.reasoning for card in cards} == {"direct"}
    assert all(Level.of(card.habit_odds) is card.level for card in cards)
    bites = [len(bite.cells) for card in cards for bite in card.solution.replay(card.grid)]
    assert sum(size > 1 for size in bites) >= len(bites) / 4
    assert max(card.odds for card in cards) >= 5000
    assert len({card.grid.shape for card in cards}) >= 7


@pytest.mark.slow
def test_the_explanations_of_the_logic_deck_grow(logic):
    """In each level, from its first third to its last. The deck is frozen, but the prover may improve."""
    for level in {card.level for card in logic.cards}:
        lengths = [length_of(explain(analyse(card.grid))) for card in logic.cards if card.level is level]
        third = len(lengths) // 3
        assert max(lengths[:third]) <= min(lengths[-third:]), level


def test_the_logic_deck_begins_simply(logic):
    wins = [explain(analyse(card.grid))[-1] for card in logic.cards[:9]]
    ideas = [{step.idea.name for step in win.steps} - {"WALK"} for win in wins]
    assert max(map(len, ideas)) == 1
    assert set().union(*ideas[:3]) == {"ONLY_STOP", "SURE_BITE"}
    assert all(len(card.grid.insects) <= 7 for card in logic.cards[:3])


@pytest.mark.parametrize("name", ["classic", "expert", "logic"])
def test_no_habit_solves_a_bundled_deck(name, request):
    cards = request.getfixturevalue(name).cards
    assert_even((card.solution.start.side for card in cards), Side)
    assert_even((card.solution.eat[0] for card in cards), Kind, slack=3)
    oblongs = [card.grid.shape for card in cards if card.grid.shape.rows != card.grid.shape.columns]
    assert_even((rows > columns for rows, columns in oblongs), [True, False], slack=4)
