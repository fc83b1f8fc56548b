"""A given start and the chapters, against the reference figures and against playing every game."""

import json
from itertools import islice
from random import Random

import pytest

import kameleo_cards
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.obstacles import Obstacles
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
from kameleo_cards.puzzles.reasoning.summary import choices
from kameleo_cards.puzzles.reasoning.tries import tries
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.puzzles.solving.disguises import Disguise
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.solo import Position
from tests import oracle
from tests.puzzles.samples import small_grids

REFERENCE = [
    ("FAA/FCF/.A.", "bottom 2", "bottom 2: C F F A A", 1, 0, 1),
    ("BAB/CCC", "right 1", "right 1: B C A C C", 4, 2, 2),
    ("BC./AFF/AC.", "left 2", "left 2: A C A C F B F", 16, 4, 3),
    ("CFBF/CBAF/CBAF", "right 3", "right 3: F F B C C B C F A", 64, 7, 4),
    ("CBB/BCB/AAA", "top 3", "top 3: A C B B B A A C", 24, 5, 5),
    ("ACCF/A.BA/FC.F/C.FB", "left 2", "left 2: B F A C F C A F C B F C", 432, 10, 5),
    ("..F./CAF./C..C/CBA.", None, "right 4: B C A A C F F", 96, 3, 6),
    ("ACCF/FACA/BBCA", "left 3", "left 3: C C A B A C F C F B A", 1296, 12, None),
]


@pytest.mark.parametrize(("grid", "start", "solution", "odds", "traps", "chapter"), REFERENCE)
def test_the_reference_figures(grid, start, solution, odds, traps, chapter):
    found = kameleo_cards.solve(grid, start)
    assert (found.solutions, str(found.solution), found.odds, found.chapter) == (1, solution, odds, chapter)
    assert sum(len(choice.traps) for choice in choices(found.grid, found.solution)) == traps


def test_every_measure_is_of_the_given_start_alone():
    for grid in small_grids(8):
        for start in grid.shape.stops:
            position, found = Position.start(grid, start), kameleo_cards.solve(grid, start)
            sequences, chance = oracle.play_out(position)
            assert found.solutions == len(sequences)
            assert found.winning_starts == ((start,) if sequences else ())
            if sequences:
                best = max(oracle.play_out(position, habit)[1] for habit in (None, max, min))
                assert (found.odds, found.habit_odds) == (1 / chance, 1 / best)
                assert found.solution == (
                    start,
                    min(sequences, key=lambda eat: (len(eat), list(map(str, eat)))),
                )


def test_the_quick_count_of_tries_is_the_plain_one():
    for grid in small_grids(6):
        board = Board(grid)
        obstacles = Obstacles(board, None)
        for position, can_win in oracle.outcomes(grid).items():
            if not (can_win or position.is_lost):
                spot = board.mask(position.remaining), grid.shape.stops.index(position.stop)
                for known in range(len(ALL_SIGNS) + 1):
                    plain = len(list(islice(tries(position, ALL_SIGNS[:known]), 4)))
                    assert min(obstacles.tries(spot, known, 3), 4) == plain, position


def test_a_chapter_knows_the_signs_taught_so_far_and_its_own_first():
    reach, empty, meal = Sign
    taught = [(), (), (reach,), (empty, reach), (meal, reach, empty), (reach, empty, meal)]
    assert [chapter.signs for chapter in Chapter] == taught


def test_twins_turn_the_start_with_the_grid():
    grid = oracle.random_grid(Random(3), 3, 4)
    keys = [twin_key(grid, start) for start in grid.shape.stops]
    assert len({twin_key(grid), *keys}) == len(keys) + 1
    for disguise in map(Disguise, range(4)):
        turned = [disguise.stop(start, grid.shape) for start in grid.shape.stops]
        assert [twin_key(disguise.grid(grid), start) for start in turned] == keys


def test_solve_takes_a_start(run):
    given, free = (
        json.loads(run("solve", "BAB/CCC", "--json", *more).stdout) for more in (["--start", "r1"], [])
    )
    assert (given["given_start"], given["chapter"], given["odds"]) == ("right 1", 2, 4)
    assert (free["given_start"], free["chapter"]) == (None, None)
    assert "Chapter:         2 (look ahead)" in run("solve", "BAB/CCC", "--start", "right 1").stdout
    assert "not a stop here" in run("solve", "BAB/CCC", "--start", "right 3").stderr


def test_suggestions_keep_the_given_start(run):
    solved = json.loads(run("solve", "CFF/CAB", "--start", "r1", "--suggest", "--json").stdout)
    assert solved["suggestions"]
    for better in solved["suggestions"]:
        assert better["odds"] == float(kameleo_cards.solve(better["grid"], "r1").odds) > solved["odds"]
