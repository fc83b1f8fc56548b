from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kameleo_cards
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.reasoning.four_rules import members, walks
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.solo import Position
from tests import oracle
from tests.puzzles.samples import sparse_grids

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


def left_by_the_rules(grid):
    """For each stop, the bites that are not crossed off."""
    cells = list(grid.insects)
    ring = grid.shape.stops
    left = {stop: set() for stop in ring}
    for walk in walks(grid):
        for bite in members(walk.settle(walk.everything)):
            eaten = frozenset(cells[insect] for insect in members(walk.candidates.insects_of[bite]))
            left[ring[walk.start]].add((ring[walk.candidates.stop_of[bite]], eaten))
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
def test_the_rules_cross_off_what_their_definition_does_and_no_bite_of_a_solution(grid):
    for start, left in left_by_the_rules(grid).items():
        assert left == plainly(grid, start)
        for game in oracle.winning_games(grid, start):
            assert {(bite.stop, bite.cells) for bite in game} <= left


@settings(max_examples=25)
@given(sparse_grids())
def test_habit_odds_are_those_of_playing_every_game(grid):
    starts = [Position.start(grid, stop) for stop in grid.shape.stops]
    games = [[oracle.play_out(start, habit) for start in starts] for habit in (None, max, min)]
    best = max(sum(chance for _, chance in played) for played in games)
    assert analyse(grid).habit_odds == (len(starts) / best if best else None)


@given(
    sparse_grids() | st.sampled_from([kameleo_cards.solve(text).grid for text, *_ in REFERENCE]),
    st.permutations(Kind),
)
def test_turning_and_renaming_change_nothing(grid, names):
    def measures(grid):
        found = ReasonedAnalysis.of(grid)
        return found.habit_odds, found.reasoning, sorted(map(len, left_by_the_rules(grid).values()))

    assert measures(grid.turned().renamed(dict(zip(Kind, names, strict=True)))) == measures(grid)


def plainly(grid, start):
    """The four rules as docs/rules.md words them, on sets."""
    insects = grid.insects
    n = len(insects)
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
            places = {j for j, others in live if cell in others}
            yield cell in lines[i] - cells and kind is insects[min(cells)] and min(places, default=n) >= i
            if len(places) == 1:
                yield (i in places and cell not in cells) or i < min(places) < i + len(cells)
            for place in places - {i} if cell in cells else ():
                own = all(cell in others for j, others in live if j == place)
                yield own and not any(j < place < j + len(others) for j, others in live)

    while gone := {bite for bite in live if any(crossed_off(*bite))}:
        live -= gone
    every_insect_has_one = set().union(*(cells for _, cells in live)) == insects.keys()
    return {(grid.shape.clockwise(start, i), cells) for i, cells in live if every_insect_has_one}
