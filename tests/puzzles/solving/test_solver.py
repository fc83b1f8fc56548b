import doctest
from collections import Counter
from fractions import Fraction
from inspect import getmodule
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kameleo_cards.catalogue.check import check
from kameleo_cards.puzzles.solving import solver
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.puzzles.solving.disguises import analyse_twins, versions
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.puzzles.solving.solver import SolvedGrid, analyse, analyse_unless_easier, winning_bites
from kameleo_cards.puzzles.solving.strategy import Outcome, Strength, choose_move, duel_values
from kameleo_cards.puzzles.solving.sweep import sweep
from kameleo_cards.puzzles.solving.twins import Variety, twin_key
from kameleo_cards.rules.duel import Player, Round
from kameleo_cards.rules.grid import Grid, Kind
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.rules.solo import Position
from tests import oracle

REFERENCE = [
    ("CFF/CAB", 24, "1.745", "right 1: F B A C", (3, 5, 2)),
    ("ABC/FBF/CBA", 84, "6.857", "right 1: A B A C B C F", (2, 0, 10)),
    ("ABA/ABC/ACF/CCB", 308, "3.966", "top 1: A A C C B F B C", (3, 7, 4)),
    ("CABA/CCBA/CBFA", 36, "17.569", "top 2: B B A F A C C", (4, 1, 9)),
    ("ABAC/ABCC/AFBC", 24, "44.173", "right 2: C C B A A A F B", (3, 0, 11)),
    ("AABC/ABFC/AFCC", 0, None, "None", (6, 0, 8)),
    ("AAAA/BCCF/FFCC/BFBB", 281, "79.044", "left 2: C B B C A F C F B F", (3, 0, 13)),
    ("AAAB/C.C./CABB", 1, "168", "bottom 3: A A B A C C B", (6, 0, 8)),
    ("ABFC/AAA./FBBC/FBC.", 1, "6912", "right 3: C C C B A A F A F F B", (6, 0, 10)),
    (".A.../.CBAF/B.FAB/FBF.A/CC..C", 1, "138240", "right 2: C A F B A B C C C A F F A B B", (8, 0, 12)),
]


@st.composite
def grids(draw, most_insects=10):
    rows, columns = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    most = min(rows * columns, most_insects)
    insects = most - draw(st.integers(0, max(0, most - max(rows, columns) - 2)))
    return oracle.random_grid(Random(draw(st.integers(0, 10**6))), rows, columns, rows * columns - insects)


def figures(grid):
    found = analyse(grid)
    bites = found.solution and len(found.solution.eat)
    return found.solutions, len(found.winning_starts), found.odds, bites, Counter(duel_values(grid).values())


@pytest.mark.parametrize(("text", "solutions", "odds", "default", "duel"), REFERENCE)
def test_reference_figures(text, solutions, odds, default, duel):
    found = analyse(parse_grid(text))
    values = Counter(duel_values(found.grid).values())
    assert found.solutions == solutions
    assert (found.odds and format_odds(found.odds)) == odds
    assert str(found.solution) == default
    assert (values[Outcome.WIN], values[Outcome.DRAW], values[Outcome.LOSS]) == duel


def test_the_worked_example_of_the_board_is_true():
    failed, attempted = doctest.testmod(getmodule(Board))
    assert attempted
    assert not failed


def assert_agrees_with_plain_search(grid):
    found = analyse(grid)
    assert (found.solutions, found.winning_starts, found.odds, found.solution) == oracle.grade(grid)
    board = Board(grid)
    if board.insects >= 3:
        assert SolvedGrid(grid, board, sweep(board, board.winnable())).analysis() == found


@given(grids())
def test_the_solver_and_the_sweep_agree_with_a_plain_search(grid):
    assert_agrees_with_plain_search(grid)


@pytest.mark.parametrize("shape", [(4, 3, 0), (4, 5, 7), (5, 5, 11)])
def test_the_solver_agrees_with_a_plain_search_on_large_grids(shape):
    assert_agrees_with_plain_search(oracle.random_grid(Random(1), *shape))


@given(grids(9), st.integers(0, 19))
def test_winning_bites_agree_with_a_plain_search(grid, start):
    position = Position.start(grid, grid.shape.clockwise(grid.shape.stops[0], start))
    while position.legal_bites:
        sequences, _ = oracle.play_out(position)
        assert set(winning_bites(position)) == {eat[0] for eat in sequences}
        position = position.bite(position.legal_bites[-1])


@given(grids(16), st.permutations(list(Kind)))
def test_rotating_and_renaming_change_no_figure(grid, order):
    twin = grid.turned().renamed(dict(zip(Kind, order, strict=True)))
    assert figures(twin) == figures(grid)
    assert twin_key(twin) == twin_key(grid)


def test_a_mirror_image_is_another_puzzle():
    grid = parse_grid("ABAC/ABCC/AFBC")
    mirrored = Grid(tuple(row[::-1] for row in grid.rows))
    assert twin_key(mirrored) != twin_key(grid)
    assert analyse(mirrored).odds != analyse(grid).odds


@given(grids(), st.floats(1, 30))
def test_giving_up_early_loses_only_easier_grids(grid, odds):
    whole = analyse(grid)
    assert analyse_unless_easier(grid, odds) == (None if whole.odds and whole.odds < odds else whole)


@pytest.mark.parametrize(
    ("boundary", "below", "level"), [(8, "easy", "medium"), (25, "medium", "hard"), (100, "hard", "expert")]
)
def test_rounding_never_decides_a_level(boundary, below, level):
    just_under = boundary - Fraction(1, 10**9)
    assert (Level.of(just_under), Level.of(Fraction(boundary))) == (below, level)
    assert float(format_odds(just_under)) < boundary


@given(st.integers(0, 10**6), st.sampled_from([(2, 3, 0), (3, 3, 0), (2, 4, 1), (3, 3, 2)]))
def test_near_copies_are_those_within_two_cells(seed, shape):
    chance = Random(seed)
    one, other = oracle.random_grid(chance, *shape), oracle.random_grid(chance, *shape).turned()
    assert Variety([one]).resembles(other) == (oracle.fewest_differences([one, other]) < 3)


@settings(max_examples=40)
@given(grids(8), st.integers(0, 10**6))
def test_duel_values_are_those_of_a_plain_search_and_the_perfect_player_attains_them(grid, seed):
    chance = Random(seed)
    values = duel_values(grid)
    assert tuple(values) == grid.shape.stops

    def worst_result(game):
        """For the second player, who plays perfectly, against every line of play."""
        if game.is_over:
            return oracle.round_value(game, Player.SECOND)
        if game.turn is Player.SECOND:
            return worst_result(game.bite(choose_move(game, Strength.PERFECT, chance)))
        return min(worst_result(game.bite(kind)) for kind in game.position.legal_bites)

    for stop, value in values.items():
        placed = Round(grid, Player.FIRST).place(stop)
        assert value == oracle.round_value(placed, Player.FIRST)
        assert worst_result(placed) >= -value
    placing = Round(grid, Player.SECOND)
    assert worst_result(placing.place(choose_move(placing, Strength.PERFECT, chance))) >= max(values.values())


@pytest.mark.parametrize("text", ["ABCF/BFAC/CAFB/FCBA", "ABCF./BFAC./CAFB./FC.AB"])
def test_a_costly_grid_is_swept_to_the_same_figures(text, monkeypatch):
    swept = Mock(wraps=sweep)
    monkeypatch.setattr("kameleo_cards.puzzles.solving.sweep.sweep", swept)
    found = analyse(parse_grid(text))
    monkeypatch.setattr(solver, "_COSTLY", 10**9)
    assert (analyse(parse_grid(text)), swept.call_count) == (found, 1)


@settings(max_examples=25)
@given(grids(12))
def test_twins_solved_together_get_what_each_would_alone(grid):
    twins = [disguise.grid(grid) for disguise in versions(grid)[::13]]
    assert analyse_twins(twins) == list(map(analyse, twins))


def test_a_catalogue_solves_its_twins_once(monkeypatch):
    filled = Mock(wraps=solver._fill)
    monkeypatch.setattr(solver, "_fill", filled)
    report = check("deck.yaml", data=b"cards: [{grid: CFF/CAB}, {grid: FBC/AAC}, {grid: AB/CF}]")
    assert (len(report.cards), report.warnings, filled.call_count) == (3, 1, 2)
