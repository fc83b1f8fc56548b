from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kameleo_cards
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.reasoning.four_rules import members, walks
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.solo import Position, Solution
from tests import oracle

REFERENCE = [
    ("CFF/CAB", "1.672", None, 1),
    ("C.../CCFF/CBF.", "14", "direct", 13),
    ("FFC./...A/FCA.", "42", "direct", 13),
    ("AAAB/C.C./CABB", "84", "suppose", 9),
    ("BBF./B.../.F.F/.CA.", "64", "suppose", 15),
    ("..CC/BBFA/A.BC/F.F.", "192", "direct", 15),
    ("FBF.B/CAC.F/ACB.B/...C.", "5184", "direct", 17),
    ("C.FFB/AA..F/..C../F..AB/B..CB", "5760", "direct", 19),
    (".A.../.CBAF/B.FAB/FBF.A/CC..C", "138240", "suppose", 14),
]


@st.composite
def sparse_grids(draw):
    rows, columns = draw(st.integers(2, 4)), draw(st.integers(3, 4))
    insects = draw(st.integers(5, min(9, rows * columns)))
    return oracle.random_grid(Random(draw(st.integers(0, 10**6))), rows, columns, rows * columns - insects)


def left_by_the_rules(grid):
    """For each stop, the bites that are not crossed off."""
    cells, left = list(grid.insects), {}
    for walk in walks(grid):
        bites = (walk.candidates.bites[it] for it in members(walk.settle(walk.everything)))
        left[grid.shape.stops[walk.start]] = {
            (grid.shape.stops[stop], frozenset(cells[it] for it in members(eaten))) for stop, eaten in bites
        }
    return left


@pytest.mark.parametrize(("grid", "habit_odds", "reasoning", "ruled_out"), REFERENCE)
def test_the_reference_table(grid, habit_odds, reasoning, ruled_out):
    found = kameleo_cards.solve(grid)
    assert (format_odds(found.habit_odds), found.reasoning) == (habit_odds, reasoning)
    assert list(left_by_the_rules(found.grid).values()).count(set()) == ruled_out


def test_the_figures_of_the_bundled_decks(classic, expert):
    assert classic.card("43").habit_odds == 7.875
    assert sum(card.habit_odds < 25 for card in classic.cards[40:]) == 7
    assert {card.reasoning for card in expert.cards} == {"suppose"}
    assert kameleo_cards.solve("AABC/ABFC/AFCC").habit_odds is None


@given(sparse_grids())
def test_no_rule_crosses_off_a_bite_of_a_real_solution(grid):
    for start, left in left_by_the_rules(grid).items():
        for eat in oracle.play_out(Position.start(grid, start))[0]:
            assert {(bite.stop, bite.cells) for bite in Solution(start, eat).replay(grid)} <= left


@given(sparse_grids())
def test_the_rules_cross_off_what_their_definition_does(grid):
    assert left_by_the_rules(grid) == {stop: plainly(grid, stop) for stop in grid.shape.stops}


@given(sparse_grids())
def test_habit_odds_are_those_of_playing_every_game(grid):
    chances = [
        sum(oracle.play_out(Position.start(grid, stop), habit)[1] for stop in grid.shape.stops)
        for habit in (None, max, min)
    ]
    assert analyse(grid).habit_odds == (len(grid.shape.stops) / max(chances) if any(chances) else None)


@given(
    sparse_grids() | st.sampled_from([kameleo_cards.solve(row[0]).grid for row in REFERENCE]),
    st.permutations(Kind),
)
def test_turning_and_renaming_change_nothing(grid, names):
    def measures(grid):
        found = ReasonedAnalysis.of(grid)
        return found.habit_odds, found.reasoning, sorted(map(len, left_by_the_rules(grid).values()))

    assert measures(grid.turned().renamed(dict(zip(Kind, names, strict=True)))) == measures(grid)


def plainly(grid, start):
    """The four rules as docs/rules.md words them, on sets."""
    insects, n = grid.insects, len(grid.insects)
    lines = [set(grid.shape.line(grid.shape.clockwise(start, i))) & insects.keys() for i in range(n)]
    live = {
        (i, frozenset(cells))
        for i, line in enumerate(lines)
        for k in range(1, n - i + 1)
        for cells in combinations(line, k)
        if len({insects[cell] for cell in cells}) == 1
    }

    def crossed_off(i, cells):
        reached, finishing = {0}, {n}
        for j, others in sorted(live, key=lambda bite: bite[0]):
            reached |= {j + len(others)} if j in reached else set()
        for j, others in sorted(live, key=lambda bite: -bite[0]):
            finishing |= {j} if j + len(others) in finishing else set()
        yield i not in reached or i + len(cells) not in finishing
        for cell, kind in insects.items():
            steps = {j for j, others in live if cell in others}
            yield cell in lines[i] - cells and kind is insects[min(cells)] and min(steps, default=n) >= i
            if len(steps) == 1:
                yield (i in steps and cell not in cells) or i < min(steps) < i + len(cells)
            for step in steps - {i} if cell in cells else ():
                own = all(cell in others for j, others in live if j == step)
                yield own and not any(j < step < j + len(others) for j, others in live)

    while gone := {bite for bite in live if any(crossed_off(*bite))}:
        live -= gone
    every_insect_has_one = set().union(*(cells for _, cells in live)) == insects.keys()
    return {(grid.shape.clockwise(start, i), cells) for i, cells in live if every_insect_has_one}
